package io.flipbatch.report.run;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.puzzle.attempt.UnreadableReason;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds two tables that compare how players' attempts scored in each input or group. The first table counts the
 * verdicts, such as "wrong". The second gives the pass rates by difficulty, which is a puzzle's minimum number of
 * moves.
 *
 * <p>Both tables show the share of unreadable attempts, so that nobody mistakes a formatting problem for a low score.
 */
public final class AttemptTables {
    static final int MOST_ROWS = 50;
    private static final int MOST_BANDS = 8;

    /**
     * A range of puzzle difficulties that forms one column in the table of pass rates, such as puzzles that need 4 to 6
     * moves. The column for unsolvable puzzles has the bounds -1.
     */
    private record Band(int least, int most) {
        @Override
        public String toString() {
            if (least < 0) {
                return "none";
            }
            return least == most ? Phrases.number(least) : least + "-" + most;
        }
    }

    private AttemptTables() {}

    /**
     * Returns a table of verdicts and a table of pass rates, each with one row per input file. If the run has only one
     * file and uses {@code --group-by}, the list is empty, because the report compares the groups instead.
     */
    public static List<Table> ofInputs(RunResult run) {
        Map<String, VerdictCounts> inputs = new LinkedHashMap<>();
        run.inputs().forEach(input -> inputs.put(input.name(), input.attempts()));
        return inputs.size() == 1 && run.tally().groups() != null ? List.of() : of(run, "input", inputs);
    }

    /**
     * Returns a table of verdict counts and a table of pass rates, or an empty list if nothing was graded. Each table
     * has a row for each name in {@code attemptsByName} that has attempts, up to {@link #MOST_ROWS} rows.
     *
     * @param firstHeading the heading above the names, such as "input" or "model"
     */
    static List<Table> of(RunResult run, String firstHeading, Map<String, VerdictCounts> attemptsByName) {
        List<Band> bands = bands(run.tally().attempts().counts());
        Table verdicts = new Table(firstHeading);
        Table passRates = new Table("pass by minimum");
        attemptsByName.forEach((name, attempts) -> {
            if (attempts.count() > 0 && verdicts.rows().size() < MOST_ROWS) {
                addVerdicts(verdicts.row(GroupTables.label(name)), attempts);
                passRates.row(GroupTables.label(name));
                bands.forEach(band -> passRates.percent(band.toString(), attempts.passRate(band.least, band.most)));
                passRates.cell("unreadable", unreadableShare(attempts));
            }
        });
        return verdicts.rows().isEmpty() ? List.of() : List.of(verdicts, passRates);
    }

    private static void addVerdicts(Table table, VerdictCounts attempts) {
        table.count("attempts", attempts.count())
                .count("ok", attempts.ok())
                .percent("pass", attempts.passRate())
                .count("shortest", attempts.shortest())
                .count("wrong", attempts.wrong())
                .count("illegal", attempts.illegal())
                .count("unreadable", attempts.unreadable())
                .percent("share", attempts.unreadableRate())
                .cell("commonest reason", commonestReason(attempts));
    }

    /**
     * Chooses the columns for the table of pass rates. Each column is a range of shortest solution lengths, such as 4
     * to 6 moves. Unsolvable puzzles get the last column.
     */
    private static List<Band> bands(VerdictCounts all) {
        int[] minima = all.byMinimum().stream()
                .mapToInt(VerdictCounts.Level::minimum)
                .filter(minimum -> minimum >= 0)
                .toArray();
        int width = (minima.length + MOST_BANDS - 1) / MOST_BANDS;
        List<Band> bands = new ArrayList<>();
        for (int from = 0; from < minima.length; from += width) {
            int last = minima[Math.min(from + width, minima.length) - 1];
            bands.add(new Band(minima[from], VerdictCounts.Level.greatest(last)));
        }
        if (minima.length < all.byMinimum().size()) {
            bands.add(new Band(-1, -1));
        }
        return bands;
    }

    private static String commonestReason(VerdictCounts attempts) {
        return attempts.commonestUnreadableReason().map(UnreadableReason::words).orElse(Phrases.NONE);
    }

    /**
     * Returns the percentage of attempts that could not be parsed, followed by the most common reason. An example is
     * {@code 25.0% (stray number)}.
     */
    static String unreadableShare(VerdictCounts attempts) {
        String share = Phrases.percent(attempts.unreadableRate());
        return attempts.commonestUnreadableReason().isEmpty() ? share : share + " (" + commonestReason(attempts) + ")";
    }
}
