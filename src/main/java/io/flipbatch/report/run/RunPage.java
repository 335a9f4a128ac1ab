package io.flipbatch.report.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.InputState;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.report.Templates;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.net.URLEncoder;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Supplies the data for {@code report.html}, the report of one run of {@code solve}. Long lists are shortened, so that
 * the page stays small enough to open.
 *
 * @param history the recent runs, oldest first. The last of them is this run
 */
public record RunPage(RunResult run, List<PastRun> history, OutputFile results) {
    public static final int MOST_CONCERNS = 12;
    public static final int OPEN_INPUTS = 20;
    public static final int MOST_INPUTS = 1000;
    private static final int MOST_TRENDS = 12;
    private static final int LISTED_RUNS = 14;

    /**
     * The report notes if the number of unsolvable boards is more than this many standard deviations away from the
     * number expected for random boards.
     */
    private static final double DEVIATIONS = 4;

    public byte[] render() {
        return Templates.render("report.jte", this);
    }

    public String verdict() {
        if (run.stop() != null) {
            return "The run failed";
        }
        int concerns = run.inputsNeedingAttention().size();
        if (concerns > 0) {
            return Phrases.count(concerns, "input") + (concerns == 1 ? " needs" : " need") + " attention";
        }
        if (!jumps().isEmpty()) {
            return "The unsolvable rate jumped";
        }
        return killedRunNote().isEmpty()
                ? "Nothing needs attention"
                : "This run is fine, but the previous run was killed";
    }

    /** Returns the CSS class that colours the top of the page. */
    public String tone() {
        if (run.exit() != 0) {
            return "bad";
        }
        return jumps().isEmpty() && killedRunNote().isEmpty() ? "good" : "warn";
    }

    public List<RateComparison> comparisons() {
        return RateComparison.of(run, history.subList(0, Math.max(0, history.size() - 1)));
    }

    public List<RateComparison> jumps() {
        return comparisons().stream()
                .filter(RateComparison::isJump)
                .limit(MOST_CONCERNS)
                .toList();
    }

    /**
     * Returns a sentence that tells the user that the previous run was killed, or "" if it was not killed. A killed run
     * cannot write a report of its own.
     */
    public String killedRunNote() {
        PastRun previous = history.size() < 2 ? null : history.get(history.size() - 2);
        if (previous == null || previous.ending() != PastRun.Ending.KILLED) {
            return "";
        }
        long inherited = run.newPart().count(InputState.SKIPPED);
        String work = " It had solved " + Phrases.count(inherited, "input") + ", which this report counts as new.";
        return "The run of " + Charts.startOf(previous) + " UTC was killed before it finished."
                + (inherited == 0 ? "" : work);
    }

    public String headline() {
        RunResult.Stop stop = run.stop();
        return stop == null
                ? RunText.headline(run)
                : "It stopped with exit " + stop.exit() + ": " + SafeText.text(stop.reason()) + ".";
    }

    public String started() {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'")
                .format(run.started().atOffset(ZoneOffset.UTC));
    }

    public static List<Chart> charts(PuzzleTally puzzle) {
        List<Chart> charts = new ArrayList<>();
        if (puzzle.counts().valid() > 0) {
            charts.add(Charts.rateBySize(puzzle));
        }
        if (!puzzle.answers().isEmpty()) {
            charts.add(Charts.answers(puzzle.answers()));
        }
        charts.removeIf(Chart::isEmpty);
        return charts;
    }

    /**
     * Returns a sentence that points out an unusual share of unsolvable boards, compared with the share expected among
     * random boards. Returns an empty string if chance could explain the difference.
     */
    public static String gap(PuzzleTally puzzle) {
        double expected = 0;
        double variance = 0;
        for (SizeGroup group : puzzle.sizes()) {
            expected += group.randomUnsolvable().doubleValue();
            variance += group.randomUnsolvable().doubleValue() * (1 - group.randomUnsolvableRate());
        }
        double excess = (double) puzzle.counts().unsolvable() - expected;
        if (Math.abs(excess) <= 1 + DEVIATIONS * Math.sqrt(variance)) {
            return "";
        }
        return excess < 0
                ? "Fewer are unsolvable than among random instances, as is usual for levels that were designed."
                : "More are unsolvable than among random instances.";
    }

    /**
     * Returns one line chart for each puzzle, which shows the share of unsolvable boards in recent runs. A chart for
     * all puzzles together is added at the end, unless it is identical to one of the other charts.
     */
    public List<Chart> trends() {
        Set<String> puzzles = new LinkedHashSet<>();
        comparisons().forEach(comparison -> puzzles.add(comparison.puzzle()));
        history.forEach(past -> puzzles.addAll(past.newByPuzzle().keySet()));
        List<Chart> charts = puzzles.stream()
                .map(puzzle -> Charts.rateTrend(puzzle, history, past -> past.newCountsOf(puzzle)))
                .filter(chart -> !chart.isEmpty())
                .limit(MOST_TRENDS)
                .collect(toCollection(ArrayList::new));
        Chart all = Charts.rateTrend("All puzzles", history, PastRun::newCounts);
        if (!all.isEmpty() && charts.stream().noneMatch(chart -> chart.points().equals(all.points()))) {
            charts.add(all);
        }
        return charts;
    }

    /** Returns the chart of the recent runs' speed, or no chart if there is too little to show. */
    public List<Chart> throughput() {
        Chart chart = Charts.throughputTrend(history);
        return chart.isEmpty() ? List.of() : List.of(chart);
    }

    /** Returns a table of the latest runs, newest first. */
    public Table recentRuns() {
        Table table = new Table("started (UTC)");
        for (int i = history.size() - 1; i >= Math.max(0, history.size() - LISTED_RUNS); i--) {
            PastRun past = history.get(i);
            Counts counts = past.newCounts();
            boolean hasCounts = past.ending() != PastRun.Ending.KILLED && past.ending() != PastRun.Ending.STOPPED;
            table.row(Charts.startOf(past))
                    .cell("outcome", describe(past.ending()))
                    .cell("new records", hasCounts ? Phrases.number(counts.records()) : Phrases.NONE)
                    .percent("unsolvable", counts.unsolvableRate())
                    .cell("rejected", hasCounts ? Phrases.number(counts.rejected()) : Phrases.NONE);
        }
        return table;
    }

    private static String describe(PastRun.Ending ending) {
        return switch (ending) {
            case OK -> "ok";
            case ATTENTION -> "needed attention";
            case INPUT_FAILED -> "an input failed";
            case STOPPED -> "the run failed";
            case KILLED -> "killed";
            case UNKNOWN -> "not recorded";
        };
    }

    /** Returns the inputs to list on the page. The most urgent come first, because a long list is cut off. */
    public List<InputResult> inputs() {
        return run.inputsByUrgency().stream().limit(MOST_INPUTS).toList();
    }

    /** Returns the status text for an input file, such as "done". Do not call this for an input that failed. */
    public static String state(InputResult input) {
        if (input.state() == InputState.DONE) {
            return "done";
        }
        return input.isNew() ? "done by an unfinished run" : "skipped, unchanged";
    }

    public boolean needsAttention(InputResult input) {
        return input.state() == InputState.FAILED
                || !run.thresholds().exceededBy(input).isEmpty();
    }

    /**
     * Returns a relative link to an output file. The name is escaped, so that a character such as # stays part of it.
     */
    public static String link(OutputFile kind, InputResult input) {
        String encoded = URLEncoder.encode(kind.fileName(input.name()), UTF_8);
        return "./" + encoded.replace("+", "%20").replace("%2F", "/");
    }
}
