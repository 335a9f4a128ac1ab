package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNull;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Json;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the figures of the last 60 runs in a small hidden file of the output folder, for the HTML report. The report
 * cannot use {@code history.csv} alone. That file has no counts by puzzle, it has no row for a run without input, and
 * it grows by thousands of rows a night if there are thousands of inputs.
 *
 * <p>A run saves itself twice: as {@linkplain PastRun#killed killed} when it starts, and with its real figures when it
 * ends. So the next run can tell the user about a run that never ended.
 *
 * <p>The runs are read from {@code history.csv} if the hidden file is missing or damaged, as in a folder of release
 * 3.0. They are also read from there if something else has changed the history, such as a user who deleted it to start
 * anew.
 */
final class RecentRuns {
    private static final Logger LOG = LoggerFactory.getLogger(RecentRuns.class);
    private static final int FORMAT = 1;

    /**
     * The content of the hidden file.
     *
     * @param historyBytes the size of {@code history.csv} when the hidden file was written
     */
    record Stored(long historyBytes, List<PastRun> runs) {
        Stored {
            runs.forEach(run -> requireNonNull(run));
        }
    }

    /** The runs before the current run, or null until they have been read. */
    private @Nullable List<PastRun> earlier;

    /**
     * Saves the current run, in place of what an earlier call saved. Returns the recent runs, with the current last.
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
        try (AtomicFile next = folder.staging().start(file)) {
            next.stream()
                    .write(Json.document(FORMAT, new Stored(history.toFile().length(), runs)));
            folder.staging().run(next::publish);
        }
        return runs;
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
        // A killed run adds rows to the history after it has saved itself, so then the sizes are expected to differ.
        if (lastWasKilled(runs) || stored.historyBytes() == history.toFile().length()) {
            return runs;
        }
        Map<String, PastRun> storedByStart = new HashMap<>();
        runs.forEach(run -> storedByStart.put(run.run(), run));
        return PastRun.read(history).stream()
                .map(run -> storedByStart.getOrDefault(run.run(), run))
                .toList();
    }
}
