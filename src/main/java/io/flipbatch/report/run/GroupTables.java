package io.flipbatch.report.run;

import io.flipbatch.batch.RunResult;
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

/** Compares the groups of {@code --group-by} in tables and in a bar chart. */
public record GroupTables(RunResult run, GroupTally tally) {
    /**
     * The bar for one group in the chart.
     *
     * @param share the bar's length, as a share of the chart's width
     * @param figure the text beside the bar, such as {@code 62.5% of 8}
     */
    public record Bar(String label, double share, String figure) {}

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
     * grades come first. The last table counts each group's solved, unsolvable and rejected records.
     */
    public List<Table> tables() {
        Table table = new Table(column());
        Map<String, VerdictCounts> attempts = new LinkedHashMap<>();
        tally.figures().forEach((value, group) -> {
            attempts.put(value, group.attempts());
            if (table.rows().size() < AttemptTables.MOST_ROWS) {
                table.row(label(value))
                        .count("records", group.counts().records())
                        .count("solved", group.counts().solved())
                        .count("unsolvable", group.counts().unsolvable())
                        .percent("rate", group.counts().unsolvableRate())
                        .count("rejected", group.counts().rejected());
            }
        });
        List<Table> tables = new ArrayList<>(AttemptTables.of(run, column(), attempts));
        tables.add(table);
        return attempts.isEmpty() ? List.of() : tables;
    }

    /** Returns a sentence that says where to find the groups that are not shown. It is empty if all are shown. */
    public String omitted() {
        if (tally.hasOverflowed()) {
            return "The inputs together have more than " + Phrases.count(GroupTally.MOST_VALUES, "group")
                    + ", so only each input's own summary has them.";
        }
        int groups = tally.figures().size();
        return groups <= AttemptTables.MOST_ROWS
                ? ""
                : "These are " + AttemptTables.MOST_ROWS + " of " + Phrases.count(groups, "group")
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
        List<Bar> bars = new ArrayList<>();
        tally.figures().forEach((value, group) -> {
            Double unsolvable = group.counts().unsolvableRate();
            if (unsolvable != null) {
                double share = graded ? group.attempts().passRate() : unsolvable;
                String figure = Phrases.percent(share) + " of "
                        + Phrases.number(group.counts().valid());
                if (group.attempts().unreadable() > 0) {
                    figure += "; unreadable: " + AttemptTables.unreadableShare(group.attempts());
                }
                bars.add(new Bar(label(value), share, figure));
            }
        });
        if (graded) {
            bars.sort(Comparator.comparingDouble(Bar::share).reversed());
        }
        boolean wouldBeBlank = bars.stream().allMatch(bar -> bar.share == 0);
        return wouldBeBlank ? List.of() : bars.subList(0, Math.min(bars.size(), AttemptTables.MOST_ROWS));
    }
}
