package io.flipbatch.report.run;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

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
     * The report points out a share of unsolvable boards that is unusually high or low. Unusual means this many
     * standard deviations away from the share expected among random boards.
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
        return previousRunNote().isEmpty()
                ? "Nothing needs attention"
                : "This run is fine, but the previous run was killed";
    }

    /** Returns the CSS class that colours the top of the page. */
    public String tone() {
        if (run.exit() != 0) {
            return "bad";
        }
        return jumps().isEmpty() && previousRunNote().isEmpty() ? "good" : "warn";
    }

    private List<PastRun> earlierRuns() {
        return history.subList(0, Math.max(0, history.size() - 1));
    }

    public List<RateComparison> comparisons() {
        return RateComparison.of(run, earlierRuns());
    }

    public List<RateComparison> jumps() {
        return comparisons().stream()
                .filter(RateComparison::isJump)
                .limit(MOST_CONCERNS)
                .toList();
    }

    /**
     * Returns a note if the previous run was killed, since that run could not write a report. Otherwise it is empty.
     */
    public String previousRunNote() {
        List<PastRun> earlier = earlierRuns();
        if (earlier.isEmpty() || earlier.get(earlier.size() - 1).ending() != PastRun.Ending.KILLED) {
            return "";
        }
        long inherited = run.newPart().count(InputState.SKIPPED);
        return "The run of " + Charts.startOf(earlier.get(earlier.size() - 1))
                + " UTC was killed before it finished."
                + (inherited == 0
                        ? ""
                        : " It had solved " + Phrases.count(inherited, "input") + ", which this report counts as new.");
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
     * Returns line charts that show how the share of unsolvable boards changed over recent runs. Each kind of puzzle
     * gets a chart, starting with the puzzles in this run. A last chart covers all puzzles together, unless it would
     * repeat another chart.
     */
    public List<Chart> trends() {
        List<Chart> charts = new ArrayList<>(Stream.concat(
                        comparisons().stream().map(RateComparison::puzzle),
                        history.stream().flatMap(past -> past.newByPuzzle().keySet().stream()))
                .distinct()
                .map(puzzle -> Charts.rateTrend(puzzle, history, past -> past.newCountsOf(puzzle)))
                .filter(chart -> !chart.isEmpty())
                .limit(MOST_TRENDS)
                .toList());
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

    /** Returns a table of the latest runs, newest first. The first row is the heading. */
    public List<List<String>> recentRuns() {
        List<List<String>> rows = new ArrayList<>();
        for (PastRun past : history.subList(Math.max(0, history.size() - LISTED_RUNS), history.size())) {
            Counts counts = past.newCounts();
            boolean hasCounts = past.ending() != PastRun.Ending.KILLED && past.ending() != PastRun.Ending.STOPPED;
            rows.add(List.of(
                    Charts.startOf(past),
                    describe(past.ending()),
                    hasCounts ? Phrases.number(counts.records()) : Phrases.NONE,
                    Phrases.percent(counts.unsolvableRate()),
                    hasCounts ? Phrases.number(counts.rejected()) : Phrases.NONE));
        }
        rows.add(List.of("started (UTC)", "outcome", "new records", "unsolvable", "rejected"));
        Collections.reverse(rows);
        return rows;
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

    /** Returns a table of each puzzle's counts over all inputs, including the unchanged inputs. */
    public List<List<String>> totals() {
        return RunText.figures("puzzle", run.tally());
    }

    /** Returns tables that show how well players' attempts scored in each input file of {@code part}. */
    public static List<List<List<String>>> attempts(RunResult part) {
        return AttemptTables.ofInputs(part);
    }

    /** Returns the inputs to list on the page. The most urgent come first, because a long list is cut off. */
    public List<InputResult> inputs() {
        return run.inputsByUrgency().stream().limit(MOST_INPUTS).toList();
    }

    /** Returns what happened to an input that did not fail. */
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
