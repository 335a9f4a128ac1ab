package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.batch.InputState;
import io.flipbatch.batch.stats.Counts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The totals of one run, added up from its rows in {@code history.csv}. The HTML report draws its trend charts from
 * them.
 *
 * @param run the time at which the run started
 * @param counts the record counts of all inputs, including inputs that were skipped as unchanged
 * @param solvedCounts the record counts of only the inputs that the run solved
 * @param solvingSeconds the time spent on the inputs that the run solved
 */
public record PastRun(String run, Counts counts, Counts solvedCounts, double solvingSeconds) {
    /** The report's charts show at most this many runs, which is two months of a nightly job. */
    private static final int MOST_RUNS = 60;

    /** Only this many bytes at the end of the history file are read, so that years of history do not slow a run. */
    private static final int TAIL_BYTES = 1 << 20;

    private static final CSVFormat ROW =
            CSVFormat.RFC4180.builder().setHeader(History.HEADER.split(",")).get();

    /** Returns the latest runs in a history file, oldest first. Damaged rows are skipped. */
    public static List<PastRun> read(Path history) throws IOException {
        if (!OutputFile.HISTORY.matchesStartOf(history)) {
            return List.of();
        }
        long skipped = Math.max(0, Files.size(history) - TAIL_BYTES);
        Map<String, PastRun> runs = new LinkedHashMap<>();
        try (InputStream in = Files.newInputStream(history)) {
            in.skipNBytes(skipped);
            new String(in.readAllBytes(), ISO_8859_1)
                    .lines()
                    .skip(1)
                    .forEach(line -> parse(line).ifPresent(row -> runs.merge(row.run, row, PastRun::plus)));
        }
        List<PastRun> all = List.copyOf(runs.values());
        // If only the end of the file was read, some rows of the oldest run may be missing, so that run is left out.
        int firstComplete = skipped > 0 && !all.isEmpty() ? 1 : 0;
        return all.subList(Math.max(firstComplete, all.size() - MOST_RUNS), all.size());
    }

    /**
     * Parses one line of the history, or returns empty if the line is damaged. Lines are parsed separately, so that an
     * unclosed quote in one line cannot swallow the lines after it.
     */
    private static Optional<PastRun> parse(String line) {
        try (CSVParser parser = CSVParser.parse(line, ROW)) {
            return parser.stream().filter(CSVRecord::isConsistent).findFirst().map(PastRun::of);
        } catch (IOException | UncheckedIOException | NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private static PastRun of(CSVRecord row) {
        Counts counts = new Counts(
                Long.parseLong(row.get("solved")),
                Long.parseLong(row.get("unsolvable")),
                Long.parseLong(row.get("unproven")),
                Long.parseLong(row.get("rejected")),
                Long.parseLong(row.get("mismatched")));
        return row.get("state").equals(InputState.DONE.toString())
                ? new PastRun(row.get("run"), counts, counts, Double.parseDouble(row.get("wallSeconds")))
                : new PastRun(row.get("run"), counts, Counts.NONE, 0);
    }

    private PastRun plus(PastRun other) {
        return new PastRun(
                run,
                counts.plus(other.counts),
                solvedCounts.plus(other.solvedCounts),
                solvingSeconds + other.solvingSeconds);
    }

    /** Returns the speed of the run, not counting skipped inputs, or null if the run solved no records. */
    public @Nullable Double recordsPerSecond() {
        return solvedCounts.records() > 0 && solvingSeconds > 0 ? solvedCounts.records() / solvingSeconds : null;
    }
}
