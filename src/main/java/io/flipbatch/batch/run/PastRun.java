package io.flipbatch.batch.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flipbatch.batch.stats.Counts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One past run, added up from its rows in the history. */
public record PastRun(String run, Counts counts, long worked, double workedSeconds) {
    private static final int MOST_RUNS = 60;

    /** Only the end of the history is read, so that years of it do not slow a run. */
    private static final int TAIL_BYTES = 1 << 20;

    /** The cells after the input's name, which alone can hold a comma. */
    private static final int LAST_CELLS = 10;

    /** The latest runs in a history, oldest first. Rows that someone has damaged are left out. */
    public static List<PastRun> read(Path history) throws IOException {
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
        // The oldest run in a tail may have lost some of its rows.
        return all.subList(Math.min(all.size(), Math.max(skipped > 0 ? 1 : 0, all.size() - MOST_RUNS)), all.size());
    }

    private static Optional<PastRun> parse(String line) {
        String[] cells = line.split(",", -1);
        int state = cells.length - LAST_CELLS;
        try {
            if (state < 2) {
                return Optional.empty();
            }
            Counts counts = new Counts(
                    Long.parseLong(cells[state + 2]),
                    Long.parseLong(cells[state + 3]),
                    Long.parseLong(cells[state + 4]),
                    Long.parseLong(cells[state + 5]),
                    Long.parseLong(cells[state + 6]));
            boolean worked = cells[state].equals(InputState.DONE.toString());
            return Optional.of(new PastRun(
                    cells[0],
                    counts,
                    worked ? counts.records() : 0,
                    worked ? Double.parseDouble(cells[state + 8]) : 0));
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private PastRun plus(PastRun other) {
        return new PastRun(run, counts.plus(other.counts), worked + other.worked, workedSeconds + other.workedSeconds);
    }

    /** The throughput of the inputs that the run solved itself, or null if it solved none. */
    public @Nullable Double recordsPerSecond() {
        return worked > 0 && workedSeconds > 0 ? worked / workedSeconds : null;
    }
}
