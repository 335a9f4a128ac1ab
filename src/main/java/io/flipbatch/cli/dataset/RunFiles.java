package io.flipbatch.cli.dataset;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.Stopwatch;
import io.flipbatch.batch.folder.Metrics;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.folder.OutputFolder;
import io.flipbatch.batch.folder.Ownership;
import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.batch.folder.RunSummary;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.fault.Refusal;
import io.flipbatch.io.FileErrors;
import io.flipbatch.report.run.RunPage;
import io.flipbatch.text.SafeText;
import java.io.File;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The files that tell of a run as a whole. They are written however it ends, lest an earlier run's pass for its own.
 */
final class RunFiles {
    private static final Logger LOG = LoggerFactory.getLogger(RunFiles.class);

    /** Those that a monitor reads come last, so that they never speak for a run that is then killed over the report. */
    private static final List<OutputFile> KINDS =
            List.of(OutputFile.RUN_TABLE, OutputFile.REPORT, OutputFile.RUN_SUMMARY, OutputFile.METRICS);

    private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final Stopwatch stopwatch = new Stopwatch();
    private final RunSummary.Job job;
    private final OutputFile results;

    RunFiles(List<String> inputs, OutputFile results) {
        // A file, unlike a path, takes any name: one that Java cannot open fails later, as an input.
        job = new RunSummary.Job(
                inputs.stream().map(input -> new File(input).getAbsolutePath()).toList());
        this.results = results;
    }

    void write(OutputFolder folder, RunResult run) throws IOException {
        for (OutputFile kind : KINDS) {
            folder.write(kind, content(kind, folder, run));
        }
    }

    private byte[] content(OutputFile kind, OutputFolder folder, RunResult run) throws IOException {
        return switch (kind) {
            case RUN_TABLE -> RunSummary.table(run);
            case RUN_SUMMARY -> RunSummary.json(run, job);
            case METRICS -> Metrics.of(run);
            case REPORT -> new RunPage(run, PastRun.read(folder.file(OutputFile.HISTORY)), results).render();
            default -> throw new IllegalArgumentException(kind.name());
        };
    }

    /**
     * Says that the run could not finish. A refused run has probably been given another job's folder, so it writes only
     * where its own job ran last. Nothing is thrown, since the user must hear of the first fault.
     */
    void writeFailure(OutputFolder folder, Throwable fault) {
        boolean refused = fault instanceof Refusal;
        RunResult run = RunResult.stopped(
                started,
                stopwatch.seconds(),
                new RunResult.Stop(FailureHandler.describe(fault), (refused ? Exit.USAGE : Exit.FAILED).code()));
        try {
            if ((!refused || job.ranLastIn(folder)) && new Ownership(folder).ownsRunFiles()) {
                for (OutputFile kind : KINDS) {
                    replaceOrRemove(kind, folder, run);
                }
            }
        } catch (IOException e) {
            LOG.warn("an earlier run's summary may still be in place: {}", SafeText.text(FileErrors.describe(e)));
        }
    }

    private void replaceOrRemove(OutputFile kind, OutputFolder folder, RunResult run) throws IOException {
        try {
            folder.write(kind, content(kind, folder, run));
        } catch (IOException diskIsFull) {
            folder.remove(kind);
        }
    }
}
