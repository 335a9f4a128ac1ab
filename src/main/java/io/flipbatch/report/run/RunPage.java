package io.flipbatch.report.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.InputState;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.batch.stats.PuzzleTally;
import io.flipbatch.batch.stats.SizeGroup;
import io.flipbatch.report.Templates;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.net.URLEncoder;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Supplies the data for {@code report.html}, the report of one run of {@code solve}. Long lists are shortened, so that
 * the page stays small enough to open.
 */
public record RunPage(RunResult run, List<PastRun> history, OutputFile results) {
    public static final int MOST_CONCERNS = 12;
    public static final int OPEN_INPUTS = 20;
    public static final int MOST_INPUTS = 1000;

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
        return concerns == 0
                ? "Nothing needs attention"
                : Phrases.count(concerns, "input") + (concerns == 1 ? " needs" : " need") + " attention";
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

    public List<List<List<String>>> attempts() {
        return AttemptTables.ofInputs(run);
    }

    public Optional<GroupTables> groups() {
        return GroupTables.of(run);
    }

    public static List<Chart> charts(PuzzleTally puzzle) {
        List<Chart> charts = new ArrayList<>();
        if (puzzle.counts().valid() > 0) {
            charts.add(Charts.rateBySize(puzzle));
        }
        if (!puzzle.answers().isEmpty()) {
            charts.add(Charts.answers(puzzle.answers()));
        }
        return charts;
    }

    /**
     * Returns a sentence that compares a puzzle's unsolvable rate with that of random instances. It is empty if chance
     * could explain the difference.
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

    public List<Chart> trends() {
        return Stream.of(Charts.rateTrend(history), Charts.throughputTrend(history))
                .filter(chart -> !chart.points().isEmpty())
                .toList();
    }

    /**
     * Returns the input files to list on the page. Files that need the user's attention come first, because the end of
     * a long list is cut off.
     */
    public List<InputResult> inputs() {
        return run.inputs().stream()
                .sorted(Comparator.comparing(input -> !needsAttention(input)))
                .limit(MOST_INPUTS)
                .toList();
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
