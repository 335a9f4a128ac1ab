package io.flipbatch.report.run;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.puzzle.attempt.UnreadableReason;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Builds two tables that compare graded attempts between inputs or groups, for the terminal and for {@code
 * report.html}. The first table counts the verdicts. The second gives the pass rates by difficulty, which is the
 * puzzle's minimum number of moves. Both show the share of unreadable attempts, so that nobody mistakes a formatting
 * problem for a low score.
 */
final class AttemptTables {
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

    private final String kind;
    private final Map<String, VerdictCounts> graded = new LinkedHashMap<>();
    private final List<Band> bands;

    /**
     * Creates tables with one row for each entry of {@code parts}. The {@code kind} is the heading of the first column,
     * such as "input" or "model".
     */
    AttemptTables(RunResult run, String kind, Map<String, VerdictCounts> parts) {
        this.kind = kind;
        parts.forEach((name, attempts) -> {
            if (attempts.count() > 0) {
                graded.put(name, attempts);
            }
        });
        bands = bands(run.tally().attempts().counts());
    }

    /**
     * Returns the tables that compare the grades of the input files. Returns no tables for a single file with {@code
     * --group-by}, because the report then compares the groups instead.
     */
    static List<List<List<String>>> ofInputs(RunResult run) {
        Map<String, VerdictCounts> inputs = new LinkedHashMap<>();
        run.inputs().forEach(input -> inputs.put(input.name(), input.attempts()));
        return inputs.size() == 1 && run.tally().groups() != null
                ? List.of()
                : new AttemptTables(run, "input", inputs).tables();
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
            bands.add(new Band(
                    minima[from], VerdictCounts.Level.greatest(minima[Math.min(from + width, minima.length) - 1])));
        }
        if (minima.length < all.byMinimum().size()) {
            bands.add(new Band(-1, -1));
        }
        return bands;
    }

    /** Returns both tables, or none if nothing was graded. The first row of a table is its heading. */
    List<List<List<String>>> tables() {
        return graded.isEmpty() ? List.of() : List.of(verdicts(), passRates());
    }

    private List<List<String>> verdicts() {
        List<String> heading = List.of(
                kind,
                "attempts",
                "ok",
                "pass",
                "shortest",
                "wrong",
                "illegal",
                "unreadable",
                "share",
                "commonest reason");
        return table(
                heading,
                attempts -> Stream.of(
                        Phrases.number(attempts.count()),
                        Phrases.number(attempts.ok()),
                        Phrases.percent(attempts.passRate()),
                        Phrases.number(attempts.shortest()),
                        Phrases.number(attempts.wrong()),
                        Phrases.number(attempts.illegal()),
                        Phrases.number(attempts.unreadable()),
                        Phrases.percent(attempts.unreadableRate()),
                        commonestReason(attempts)));
    }

    private List<List<String>> passRates() {
        return table(
                Stream.of(Stream.of("pass by minimum"), bands.stream().map(Band::toString), Stream.of("unreadable"))
                        .flatMap(Function.identity())
                        .toList(),
                attempts -> Stream.concat(
                        bands.stream().map(band -> Phrases.percent(attempts.passRate(band.least, band.most))),
                        Stream.of(unreadableShare(attempts))));
    }

    private static String commonestReason(VerdictCounts attempts) {
        return attempts.commonestUnreadableReason().map(UnreadableReason::words).orElse(Phrases.NONE);
    }

    /** Returns the share of unreadable attempts with its commonest reason, as in {@code 25.0% (stray number)}. */
    static String unreadableShare(VerdictCounts attempts) {
        return Phrases.percent(attempts.unreadableRate())
                + attempts.commonestUnreadableReason()
                        .map(reason -> " (" + reason.words() + ")")
                        .orElse("");
    }

    private List<List<String>> table(List<String> heading, Function<VerdictCounts, Stream<String>> figures) {
        Stream<List<String>> rows = graded.entrySet().stream()
                .limit(MOST_ROWS)
                .map(part -> Stream.concat(Stream.of(GroupTables.label(part.getKey())), figures.apply(part.getValue()))
                        .toList());
        return Stream.concat(Stream.of(heading), rows).toList();
    }
}
