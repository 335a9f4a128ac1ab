package io.flipbatch.batch;

import static java.util.stream.Collectors.joining;

import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.ExampleRecord;
import io.flipbatch.batch.stats.ExampleRecords;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.io.Release;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.Marker;
import org.slf4j.MarkerFactory;
import org.slf4j.event.Level;

/**
 * Logs the course of a run, for an operator who reads only {@code flipbatch.log} the next morning. Whatever needs
 * attention is a WARN, and whatever failed is an ERROR.
 */
public final class RunLog {
    /**
     * Tags a log line that goes to the log file but not to the terminal. For example, the line with a run's totals has
     * this tag, because the terminal already shows the totals as a table.
     */
    public static final Marker NOT_FOR_TERMINAL = MarkerFactory.getMarker("NOT_FOR_TERMINAL");

    private static final Logger LOG = LoggerFactory.getLogger(RunLog.class);
    private static final int MOST_EXAMPLES = 3;
    private static final int MOST_LISTED = 20;
    private static final int LONGEST_ITEM = 200;

    private RunLog() {}

    /** Logs the first line of a run. Each option is given as the user would type it, as in {@code --threads=2}. */
    public static void started(List<String> inputs, List<String> options) {
        LOG.info(
                NOT_FOR_TERMINAL,
                "run started: flipbatch {}; inputs: {}; options: {}",
                Release.VERSION,
                list(inputs, ", "),
                options.isEmpty() ? "none" : list(options, " "));
    }

    /** Puts the input's name into this thread's MDC (SLF4J's logging context), until the result is closed. */
    public static MDC.MDCCloseable about(String input) {
        return MDC.putCloseable("input", SafeText.text(input));
    }

    /**
     * Logs the outcome of an input that did not fail, with a warning if the input needs attention, for example because
     * it has too many rejected records. If an earlier run has already given the warning and the input was skipped as
     * unchanged, nothing is logged.
     */
    static void finished(InputResult input, Tally tally, Thresholds thresholds, OutputOptions output) {
        String name = SafeText.text(input.name());
        if (input.state() == InputState.DONE) {
            logColumns(name, input.columns(), output);
            LOG.info("{}: done, {} in {}{}", name, describe(input.counts()), time(input.wallSeconds()), rates(input));
        }
        List<String> concerns = thresholds.exceededBy(input);
        if (!input.isNew() || concerns.isEmpty()) {
            return;
        }
        LOG.warn(NOT_FOR_TERMINAL, "{}: needs attention: {}", name, String.join("; ", concerns));
        logExamples(name, "wrong expected answer", List.of(tally.mismatches()), "results");
        if (input.counts().rejected() > thresholds.maxRejects()) {
            logExamples(name, "rejected", tally.rejects().values(), "rejects");
        }
    }

    private static void logColumns(String name, ColumnUse columns, OutputOptions output) {
        if (LOG.isDebugEnabled() && !columns.isEmpty()) {
            List<String> used = columns.used().entrySet().stream()
                    .map(role -> role.getKey() + "=" + String.join(" or ", role.getValue()))
                    .toList();
            List<String> ignored = columns.ignored().stream()
                    .filter(column -> !output.keeps(column))
                    .toList();
            LOG.debug(
                    "{}: columns read: {}; ignored: {}",
                    name,
                    list(used, ", "),
                    ignored.isEmpty() ? "none" : list(ignored, ", "));
        }
    }

    /**
     * Logs the first few faulty records of an input, and then how many more there are.
     *
     * @param file the output file that lists all of these records: "results" or "rejects"
     */
    private static void logExamples(String name, String fault, Collection<ExampleRecords> kinds, String file) {
        kinds.stream()
                .flatMap(kind -> kind.first().stream())
                .sorted(Comparator.comparingLong(ExampleRecord::line))
                .limit(MOST_EXAMPLES)
                .forEach(record ->
                        LOG.warn(NOT_FOR_TERMINAL, "{}:{}: {}: {}", name, record.line(), fault, cut(record.detail())));
        long omitted = kinds.stream().mapToLong(ExampleRecords::count).sum() - MOST_EXAMPLES;
        if (omitted > 0) {
            LOG.warn(NOT_FOR_TERMINAL, "{}: and {} more, which its {} file lists", name, Phrases.number(omitted), file);
        }
    }

    /**
     * Logs one line that lists the inputs that were skipped as unchanged. If skipped inputs still have problems that an
     * earlier run reported, such as too many rejected records, also logs one warning as a reminder.
     */
    static void skipped(RunResult run) {
        List<String> names = run.inputs().stream()
                .filter(input -> input.state() == InputState.SKIPPED)
                .map(InputResult::name)
                .toList();
        if (!names.isEmpty()) {
            LOG.info("{}: skipped as unchanged", SafeText.firstOf(names));
        }
        List<String> concerns = run.inputs().stream()
                .filter(input -> !input.isNew())
                .flatMap(input -> run.thresholds().exceededBy(input).stream().map(what -> input.name() + ": " + what))
                .toList();
        if (!concerns.isEmpty()) {
            LOG.warn(NOT_FOR_TERMINAL, "unchanged inputs still need attention: {}", list(concerns, "; "));
        }
    }

    /** Logs the last line of a run, at the level that fits its exit code. */
    public static void ended(RunResult run) {
        Level level = switch (run.exit()) {
            case 0 -> Level.INFO;
            case 1 -> Level.WARN;
            default -> Level.ERROR;
        };
        RunResult.Stop stop = run.stop();
        String outcome = stop == null ? totals(run) : SafeText.text(stop.reason());
        String duration = time(run.wallSeconds());
        LOG.atLevel(level)
                .addMarker(NOT_FOR_TERMINAL)
                .log("run ended with exit {} ({}) after {}: {}", run.exit(), run.status(), duration, outcome);
    }

    private static String totals(RunResult run) {
        long carriedOver = run.inputs().stream()
                .filter(input -> input.isNew() && input.state() == InputState.SKIPPED)
                .count();
        int deferred = run.unread().deferred().size();
        return Phrases.count(run.count(InputState.DONE), "input") + " solved, "
                + Phrases.number(run.count(InputState.SKIPPED)) + " skipped, "
                + Phrases.number(run.count(InputState.FAILED)) + " failed"
                + unlessZero(deferred, "left to a later run")
                + "; new: " + describe(run.newCounts())
                + (carriedOver == 0
                        ? ""
                        : ", including " + Phrases.count(carriedOver, "input") + " that an unfinished run solved");
    }

    /** Returns a text such as {@code 4 records (2 solved, 1 unsolvable = 33.3%, 1 rejected)}. */
    private static String describe(Counts counts) {
        String records = Phrases.count(counts.records(), "record");
        return counts.records() == 0
                ? records
                : records + " (" + Phrases.number(counts.solved()) + " solved, "
                        + Phrases.number(counts.unsolvable()) + " unsolvable"
                        + (counts.valid() == 0 ? "" : " = " + Phrases.percent(counts.unsolvableRate()))
                        + unlessZero(counts.unproven(), "unproven")
                        + unlessZero(counts.rejected(), "rejected")
                        + unlessZero(counts.mismatched(), "with a wrong expected answer") + ")";
    }

    /**
     * Returns text that gives the share of unsolvable boards for each puzzle, if the input has several puzzles. The
     * overall share alone could hide a sharp rise in one puzzle.
     */
    private static String rates(InputResult input) {
        List<String> rates = input.puzzles().entrySet().stream()
                .map(puzzle -> puzzle.getKey() + " "
                        + Phrases.percent(puzzle.getValue().counts().unsolvableRate()))
                .toList();
        return rates.size() < 2 ? "" : "; unsolvable: " + list(rates, ", ");
    }

    private static String unlessZero(long count, String what) {
        return count == 0 ? "" : ", " + Phrases.number(count) + " " + what;
    }

    private static String time(double seconds) {
        return Phrases.duration(seconds * 1e9);
    }

    /**
     * Joins items such as column names for a log line. The items come from the user's data, so the result is shortened
     * if there are many items or if an item is long.
     */
    private static String list(List<String> items, String separator) {
        int omitted = items.size() - MOST_LISTED;
        return items.stream().limit(MOST_LISTED).map(RunLog::cut).collect(joining(separator))
                + (omitted > 0 ? " and " + Phrases.number(omitted) + " more" : "");
    }

    private static String cut(String text) {
        String head = Span.of(text).head(LONGEST_ITEM);
        return SafeText.text(head) + (head.length() < text.length() ? "..." : "");
    }
}
