package io.flipbatch.report.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Compares the share of unsolvable boards in this run with the usual share, for one kind of puzzle. The report uses it
 * to point out a sudden change.
 *
 * @param now the counts of the records that are new in this run
 * @param usual the counts to compare with, or {@link Counts#NONE} if there are none. They normally come from the
 *     earlier run with the median share, so that one abnormal run does not distort the comparison
 * @param basis where the usual counts come from, such as "7 earlier runs"
 */
public record RateComparison(String puzzle, Counts now, Counts usual, String basis) {
    /** A change in the share of unsolvable boards is reported as a jump only if it is at least 10 percentage points. */
    private static final double LEAST_JUMP = 0.1;

    /**
     * A change in the share of unsolvable boards is reported as a jump only if it is at least this many standard
     * errors. This prevents false alarms on tiny samples, such as a rise from 0 of 2 boards to 1 of 2 boards.
     */
    private static final double STANDARD_ERRORS = 3;

    /**
     * Compares this run's share of unsolvable boards with the usual share, for each kind of puzzle that has new
     * records. Puzzles with a significant change come first in the list.
     */
    static List<RateComparison> of(RunResult run, List<PastRun> earlierRuns) {
        List<RateComparison> comparisons = new ArrayList<>();
        run.newTally().puzzles().forEach((puzzle, tally) -> {
            Counts now = tally.counts();
            List<Counts> earlier = earlierRuns.stream()
                    .map(past -> past.newCountsOf(puzzle))
                    .filter(counts -> counts.valid() > 0)
                    .sorted(Comparator.comparingDouble(RateComparison::rate))
                    .toList();
            if (earlier.isEmpty()) {
                // No earlier run is on record for this puzzle, perhaps because the run history was lost. Compare the
                // new records with the records of the input files that have not changed since they were last solved.
                Counts all = requireNonNull(run.tally().puzzles().get(puzzle)).counts();
                comparisons.add(new RateComparison(puzzle, now, all.minus(now), "the unchanged inputs"));
            } else {
                Counts median = earlier.get((earlier.size() - 1) / 2);
                comparisons.add(new RateComparison(puzzle, now, median, Phrases.count(earlier.size(), "earlier run")));
            }
        });
        comparisons.sort(Comparator.comparing(comparison -> !comparison.isJump()));
        return comparisons;
    }

    private static double rate(Counts counts) {
        return requireNonNullElse(counts.unsolvableRate(), 0.0);
    }

    public boolean isPossible() {
        return now.valid() > 0 && usual.valid() > 0;
    }

    /**
     * Returns whether the share of unsolvable boards differs significantly from the usual share. The difference must be
     * large, and must also be more than chance can explain (by a two-proportion z-test).
     */
    public boolean isJump() {
        if (!isPossible()) {
            return false;
        }
        double pooled = rate(now.plus(usual));
        double standardError = Math.sqrt(pooled * (1 - pooled) * (1.0 / now.valid() + 1.0 / usual.valid()));
        return Math.abs(rate(now) - rate(usual)) >= Math.max(LEAST_JUMP, STANDARD_ERRORS * standardError);
    }

    /** Returns the change in percentage points, such as {@code +92.5 points}. */
    public String change() {
        double points = 100 * (rate(now) - rate(usual));
        return (points > 0 ? "+" : "") + Phrases.decimal(points, 1) + " points";
    }

    /** Returns text for the report that states the share of unsolvable boards in this run, and the usual share. */
    public String sentence() {
        return Phrases.percent(now.unsolvableRate()) + " of " + Phrases.count(now.valid(), "new record")
                + " are unsolvable. The usual rate is " + Phrases.percent(usual.unsolvableRate()) + ", from " + basis
                + ".";
    }
}
