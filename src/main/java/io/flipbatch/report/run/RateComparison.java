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
 * Compares the unsolvable rate of one puzzle's new records with the rate that is usual for that puzzle.
 *
 * @param now the counts of the new records
 * @param usual the counts of the earlier run with the median rate, so that one bad night does not change what is usual.
 *     They are {@link Counts#NONE} if there is nothing to compare with
 * @param basis where the usual counts come from, such as "7 earlier runs"
 */
public record RateComparison(String puzzle, Counts now, Counts usual, String basis) {
    /** A jump is a change of at least ten percentage points. */
    private static final double LEAST_JUMP = 0.1;

    /** A jump must also be this many standard errors, so that 1 of 2 boards after 0 of 2 boards is not a jump. */
    private static final double STANDARD_ERRORS = 3;

    /** Returns a comparison for each puzzle that has new records. The puzzles whose rate jumped come first. */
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
                // The stored runs may be lost, as in a folder that was copied without its hidden files. The summaries
                // of the unchanged inputs still have counts by puzzle.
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

    /** Returns whether the rate rose or fell by much, and by more than chance explains (a two-proportion z-test). */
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

    /** Returns a sentence that gives both rates. */
    public String sentence() {
        return Phrases.percent(now.unsolvableRate()) + " of " + Phrases.count(now.valid(), "new record")
                + " are unsolvable. The usual rate is " + Phrases.percent(usual.unsolvableRate()) + ", from " + basis
                + ".";
    }
}
