package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNull;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Json;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the figures of the last 60 runs for the HTML report, in the file {@code .flipbatch.runs} of the output folder.
 * The report cannot use {@code history.csv} alone. That file has no counts by puzzle, it has no row for a run without
 * input, and it grows by thousands of rows a night if there are thousands of inputs.
 *
 * <p>Each run is saved twice. At its start it is saved as "killed", and at its end that entry is replaced with the real
 * figures. If the next run still finds "killed", it warns the user that the previous run never ended.
 *
 * <p>The runs are read from {@code history.csv} instead if {@code .flipbatch.runs} is damaged or missing. (Release 3.0
 * did not write it.) The same happens if someone has changed {@code history.csv}, for example by deleting it to start
 * again.
 */
final class RecentRuns {
    private static final Logger LOG = LoggerFactory.getLogger(RecentRuns.class);
    private static final int FORMAT = 1;

    /**
     * The content of {@code .flipbatch.runs}, the file that lists the recent runs.
     *
     * @param historyBytes the size of {@code history.csv} when the list was saved. A different size later shows that
     *     {@code history.csv} has changed since then
     */
    record Stored(long historyBytes, List<PastRun> runs) {
        Stored {
            runs.forEach(run -> requireNonNull(run));
        }
    }

    /** The runs before the current run, or null until they have been read. */
    private @Nullable List<PastRun> earlier;

    /**
     * Adds the current run to the stored list of recent runs, and returns that list, oldest first. A second call
     * replaces the current run's entry instead of adding another.
     */
    List<PastRun> save(OutputFolder folder, PastRun current) throws IOException {
        Path history = folder.file(OutputFile.HISTORY);
        Path file = history.resolveSibling(".flipbatch.runs");
        if (earlier == null) {
            earlier = read(file, history);
            if (lastWasKilled(earlier)) {
                LOG.warn(
                        "the previous run, started at {}, did not finish: it was killed, or the machine went down",
                        SafeText.text(earlier.get(earlier.size() - 1).run()));
            }
        }
        List<PastRun> runs =
                new ArrayList<>(earlier.subList(Math.max(0, earlier.size() + 1 - PastRun.MOST_RUNS), earlier.size()));
        runs.add(current);
        Stored stored = new Stored(history.toFile().length(), runs);
        folder.staging().write(file, Json.document(FORMAT, stored), AtomicFile::publish);
        return runs;
    }

    /** Returns the start of the previous run if that run was killed, or else null. Call {@link #save} first. */
    @Nullable
    Instant killedRun() {
        List<PastRun> runs = requireNonNull(earlier);
        try {
            return lastWasKilled(runs) ? Instant.parse(runs.get(runs.size() - 1).run()) : null;
        } catch (DateTimeParseException damaged) {
            return null;
        }
    }

    private static boolean lastWasKilled(List<PastRun> runs) {
        return !runs.isEmpty() && runs.get(runs.size() - 1).ending() == PastRun.Ending.KILLED;
    }

    private static List<PastRun> read(Path file, Path history) throws IOException {
        Stored none = new Stored(0, List.of());
        Stored stored = Files.isRegularFile(file)
                ? Json.read(Stored.class, Files.newInputStream(file)).orElse(none)
                : none;
        List<PastRun> runs = stored.runs();
        // Trust the saved list of runs unless someone has edited history.csv, which shows as a change in the file's
        // size. If the last run was killed, trust the list anyway: that run probably changed the size itself, by adding
        // rows.
        boolean historyHasSameSize = stored.historyBytes() == history.toFile().length();
        if (historyHasSameSize || lastWasKilled(runs)) {
            return runs;
        }
        Map<String, PastRun> storedByStart = new HashMap<>();
        runs.forEach(run -> storedByStart.put(run.run(), run));
        return PastRun.read(history).stream()
                .map(run -> storedByStart.getOrDefault(run.run(), run))
                .toList();
    }
}
