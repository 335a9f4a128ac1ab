package io.flipbatch.report.run;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.GroupFigures;
import io.flipbatch.batch.stats.GroupTally;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares the groups of {@code --group-by} in tables and in a bar chart. */
public final class GroupTables {
    /**
     * The bar for one group in the chart.
     *
     * @param length the bar's share of the chart's width, such as {@code 62.5%}
     */
    public record Bar(String label, String length, String figure) {}

    private record Rate(String value, double share, long among, String remark) {}

    private final RunResult run;
    private final GroupTally tally;
    private final Map<String, GroupFigures> groups;

    private GroupTables(RunResult run, GroupTally tally) {
        this.run = run;
        this.tally = tally;
        groups = tally.figures();
    }

    /** Returns the tables of a run, or nothing if the run has no {@code --group-by}. */
    public static Optional<GroupTables> of(RunResult run) {
        return Optional.ofNullable(run.tally().groups()).map(tally -> new GroupTables(run, tally));
    }

    static String label(String value) {
        return value.isEmpty() ? "(empty)" : SafeText.text(value);
    }

    public String column() {
        return SafeText.text(tally.column());
    }

    /**
     * Returns the tables that compare the groups of {@code --group-by}. If players' attempts were graded, the tables of
     * grades come first. The last table counts each group's solved, unsolvable and rejected records. The first row of
     * each table is its heading.
     */
    public List<List<List<String>>> tables() {
        if (groups.isEmpty()) {
            return List.of();
        }
        List<List<String>> counts = new ArrayList<>();
        counts.add(List.of(column(), "records", "solved", "unsolvable", "rate", "rejected"));
        groups.entrySet().stream()
                .limit(AttemptTables.MOST_ROWS)
                .forEach(
                        group -> counts.add(row(group.getKey(), group.getValue().counts())));
        Map<String, VerdictCounts> attempts = new LinkedHashMap<>();
        groups.forEach((value, group) -> attempts.put(value, group.attempts()));
        return Stream.concat(new AttemptTables(run, column(), attempts).tables().stream(), Stream.of(counts))
                .toList();
    }

    private static List<String> row(String value, Counts counts) {
        return List.of(
                label(value),
                Phrases.number(counts.records()),
                Phrases.number(counts.solved()),
                Phrases.number(counts.unsolvable()),
                Phrases.percent(counts.unsolvableRate()),
                Phrases.number(counts.rejected()));
    }

    /** Returns a sentence that says where to find the groups that are not shown. It is empty if all are shown. */
    public String omitted() {
        if (tally.hasOverflowed()) {
            return "The inputs together have more than " + Phrases.count(GroupTally.MOST_VALUES, "group")
                    + ", so only each input's own summary has them.";
        }
        return groups.size() <= AttemptTables.MOST_ROWS
                ? ""
                : "These are " + AttemptTables.MOST_ROWS + " of " + Phrases.count(groups.size(), "group")
                        + "; summary.json has them all.";
    }

    private boolean isGraded() {
        return run.tally().attempts().counts().count() > 0;
    }

    public String chartTitle() {
        return (isGraded() ? "Pass rate by " : "Unsolvable rate by ") + column();
    }

    /**
     * Returns one bar for each group. If attempts were graded, the bars show pass rates, best first. If not, they show
     * the share of unsolvable puzzles, and the groups keep their order.
     */
    public List<Bar> bars() {
        boolean graded = isGraded();
        List<Rate> rates = new ArrayList<>();
        groups.forEach((value, group) -> {
            Double unsolvable = group.counts().unsolvableRate();
            if (unsolvable != null) {
                rates.add(new Rate(
                        value,
                        graded ? group.attempts().passRate() : unsolvable,
                        group.counts().valid(),
                        graded && group.attempts().unreadable() > 0
                                ? "; unreadable: " + AttemptTables.unreadableShare(group.attempts())
                                : ""));
            }
        });
        if (rates.stream().allMatch(rate -> rate.share == 0)) {
            // All the rates are zero, so the chart would be blank. Leave it out.
            return List.of();
        }
        if (graded) {
            rates.sort(Comparator.comparingDouble(Rate::share).reversed());
        }
        return rates.stream()
                .limit(AttemptTables.MOST_ROWS)
                .map(rate -> new Bar(
                        label(rate.value),
                        Phrases.decimal(100 * rate.share, 1) + "%",
                        Phrases.percent(rate.share) + " of " + Phrases.number(rate.among) + rate.remark))
                .toList();
    }
}
