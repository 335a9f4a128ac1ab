package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.run.InputResult;
import io.flipbatch.batch.run.InputState;
import io.flipbatch.batch.run.RunResult;
import io.flipbatch.batch.run.Thresholds;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.summary.RunSummary;
import io.flipbatch.cli.terminal.Logging;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.source.Unread;
import io.flipbatch.report.run.RunPage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;

/** Loads on a second core what {@code solve} is about to need, while the first is busy with the command line. */
final class Preload {
    private static final String SAMPLE = "id,puzzle,start\na,rgb,RGGB\n";

    private Preload() {}

    static void start() {
        Thread thread = new Thread(Preload::solveASample, "preload");
        thread.setDaemon(true);
        thread.start();
    }

    private static void solveASample() {
        Logging.context();
        try (Batch batch = new Batch(new SolveOptions(ReadOptions.DEFAULTS, false, 0), 1)) {
            InputStream sample = new ByteArrayInputStream(SAMPLE.getBytes(UTF_8));
            Tally tally = batch.solve("", sample, OutputStream.nullOutputStream(), none -> {});
            InputResult input = InputResult.of("", InputState.DONE, tally, 1);
            RunResult run = new RunResult(Instant.EPOCH, 1, List.of(input), Unread.NONE, tally, new Thresholds(0, 1));
            RunSummary.json(run);
            new RunPage(run, List.of(), OutputFile.CSV_RESULTS).render();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
