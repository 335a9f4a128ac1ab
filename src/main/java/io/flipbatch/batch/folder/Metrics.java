package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;

import io.flipbatch.batch.InputState;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Distribution;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.text.SafeText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Writes {@code metrics.prom}, which describes a run to monitoring tools in Prometheus's text format. Every metric is a
 * gauge and not a counter, because it describes only the last run.
 */
final class Metrics {
    static final String PREFIX = "flipbatch_";

    /**
     * At most this many puzzles get metrics under their own name. Prometheus stores a separate time series for each
     * name, and a data set can contain any number of puzzle variants.
     */
    private static final int MOST_PUZZLES = 50;

    private static final String OTHER = "(other)";

    private final StringBuilder text = new StringBuilder();

    /** Every series has this label, so that Prometheus can tell apart two jobs that run on one host. */
    private final String outputLabel;

    private Metrics(Path output) {
        outputLabel = label("output", output.toAbsolutePath().normalize().toString());
    }

    /** Returns the metrics of a run that wrote to the folder {@code output}. */
    static byte[] of(RunResult run, Path output) {
        Metrics metrics = new Metrics(output);
        metrics.gauge("last_run_timestamp_seconds", "When the last run ended.")
                .sample(run.started().getEpochSecond() + Math.round(run.wallSeconds()));
        metrics.gauge("last_run_exit_code", "0 fine, 1 the data needs attention, 2 refused, 3 could not finish.")
                .sample(run.exit());
        metrics.gauge("last_run_duration_seconds", "How long the last run took.")
                .sample(run.wallSeconds());
        Gauge inputs = metrics.gauge("inputs", "Inputs, by what the run did with them.");
        for (InputState state : InputState.values()) {
            inputs.sample(run.count(state), label("state", state.toString()));
        }
        metrics.addCountGauges("", "all inputs", run.tally());
        metrics.addCountGauges("new_", "the new inputs", run.newTally());
        Gauge times = metrics.gauge("solve_seconds", "The solver's time for one record.");
        for (String puzzle : mostCommon(run.tally())) {
            Distribution nanos = run.tally().forPuzzle(puzzle).solveNanos().distribution();
            if (nanos != null) {
                times.sample(nanos.p50() / 1e9, puzzleLabel(puzzle), label("percentile", "50"));
                times.sample(nanos.p99() / 1e9, puzzleLabel(puzzle), label("percentile", "99"));
            }
        }
        return metrics.text.toString().getBytes(UTF_8);
    }

    /** Returns the names of the puzzles with the most records, up to {@link #MOST_PUZZLES} names. */
    private static List<String> mostCommon(Tally tally) {
        List<String> names = new ArrayList<>(tally.puzzles().keySet());
        names.sort(comparingLong(name -> -tally.forPuzzle(name).counts().records()));
        return names.subList(0, Math.min(MOST_PUZZLES, names.size()));
    }

    /**
     * Writes the record counts of each puzzle. Rare puzzles, and rejected records whose puzzle is unknown, are counted
     * under the label "(other)", so that the values still add up to the total.
     */
    private void addCountGauges(String prefix, String inputsDescription, Tally tally) {
        Counts total = tally.counts();
        Map<String, Counts> shown = tally.countsByPuzzle();
        shown.keySet().retainAll(mostCommon(tally));
        Counts rest = shown.values().stream().reduce(total, Counts::minus);
        if (rest.records() > 0) {
            shown.put(OTHER, rest);
        }
        Gauge records = gauge(prefix + "records", "The records of " + inputsDescription + ".");
        shown.forEach((name, counts) -> {
            String puzzle = puzzleLabel(name);
            records.sample(counts.solved(), puzzle, label("status", "solved"));
            records.sample(counts.unsolvable(), puzzle, label("status", "unsolvable"));
            records.sample(counts.unproven(), puzzle, label("status", "unproven"));
            records.sample(counts.rejected(), puzzle, label("status", "rejected"));
        });
        gauge(prefix + "mismatched_records", "The wrong expected answers in " + inputsDescription + ".")
                .sample(total.mismatched());
        Gauge rates = gauge(
                prefix + "unsolvable_ratio", "The unsolvable share of the valid records of " + inputsDescription + ".");
        shown.forEach((name, counts) -> {
            Double rate = counts.unsolvableRate();
            if (rate != null) {
                rates.sample(rate, puzzleLabel(name));
            }
        });
    }

    /**
     * Writes the value lines of one metric. Prometheus requires them to come directly after the metric's HELP and TYPE
     * lines, so write all of them before starting the next metric.
     */
    private interface Gauge {
        void sample(Number value, String... labels);
    }

    private Gauge gauge(String shortName, String help) {
        String name = PREFIX + shortName;
        text.append("# HELP " + name + " " + help + "\n# TYPE " + name + " gauge\n");
        return (value, labels) -> {
            StringJoiner allLabels = new StringJoiner(",", "{", "}").add(outputLabel);
            List.of(labels).forEach(allLabels::add);
            text.append(name + allLabels + " " + value + "\n");
        };
    }

    private static String puzzleLabel(String puzzle) {
        return label("puzzle", SafeText.text(puzzle));
    }

    /** Escapes the three characters that are special in a label's value: backslash, double quote and line feed. */
    private static String label(String name, String value) {
        return name + "=\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
    }
}
