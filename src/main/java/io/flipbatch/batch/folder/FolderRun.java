package io.flipbatch.batch.folder;

import io.flipbatch.batch.Destination;
import io.flipbatch.batch.RunLog;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Stopwatch;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.io.FileErrors;
import io.flipbatch.text.SafeText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run of {@code flipbatch solve} that writes to an output folder. The order of its steps is what makes it safe for
 * the run to fail or be killed at any moment:
 *
 * <ol>
 *   <li>Find the inputs. This comes first, so that a usage error does not create an output folder.
 *   <li>Lock the folder, so that no other run changes it until this run ends.
 *   <li>Check that no output would overwrite a file that the user needs ({@link ReplacePolicy}). Do this before opening
 *       the log and {@code history.csv}, so that a run with the wrong folder changes none of the user's files.
 *   <li>Solve each input, save its results ({@link Publisher}), and only then add it to the log and to {@code
 *       history.csv}. So if the log says "done", the results exist. If the process dies just after saving the results,
 *       the next run adds the missing row to {@code history.csv}.
 *   <li>Write the files that describe the whole run. By now {@code history.csv} is complete, so the report's charts
 *       include this run.
 *   <li>Print the summary.
 *   <li>Remove the inputs from the {@link UnreportedInputs}. This comes last, so that if the run is killed earlier, the
 *       next run still reports these inputs as new.
 * </ol>
 *
 * <p>If a step throws, the files that describe the whole run are rewritten to say that the run failed. Otherwise a
 * monitor would read the previous run's {@code summary.json}, and believe that all is well.
 */
public final class FolderRun {
    /**
     * The steps of a run that the command-line code supplies, such as printing to the console and building the HTML
     * page.
     */
    public interface Command {
        /** Finds the inputs, and skips the files and folders for which {@code isOutput} is true. */
        InputFinder findInputs(Predicate<Path> isOutput) throws IOException, Refusal;

        /** Starts copying log messages to this file. */
        void logTo(Path file);

        /** Solves all inputs, and sends their results to the destination. */
        RunResult solve(InputFinder inputs, Destination destination) throws IOException;

        /**
         * Returns the content of {@code report.html}.
         *
         * @param results whether the page links to CSV results ({@code CSV_RESULTS}) or to JSON Lines results ({@code
         *     JSON_RESULTS})
         */
        byte[] reportPage(RunResult run, List<PastRun> history, OutputFile results);

        /** Prints the run's summary for the user, with the path of the HTML report. */
        void printSummary(RunResult run, Path report) throws IOException;

        /** Returns the message and the exit code for an exception that stops the run. */
        RunResult.Stop describe(Throwable failure);
    }

    private static final Logger LOG = LoggerFactory.getLogger(FolderRun.class);

    /**
     * The reports about the whole run, in the order in which they are written. Monitoring tools read the JSON summary
     * and the metrics, so these two come last. If the run is killed while it writes the HTML report, those tools are
     * not told that it succeeded.
     */
    private static final List<OutputFile> RUN_FILES =
            List.of(OutputFile.RUN_TABLE, OutputFile.REPORT, OutputFile.RUN_SUMMARY, OutputFile.METRICS);

    private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final Stopwatch stopwatch = new Stopwatch();
    private final RecentRuns recentRuns = new RecentRuns();
    private final Command command;
    private final RunSummary.Job job;
    private final SolveOptions options;
    private final OutputFile results;
    private boolean isLogOpen;

    /**
     * Prepares a run, without touching any file yet.
     *
     * @param inputArguments the input files and folders as the user named them
     */
    public FolderRun(Command command, List<String> inputArguments, SolveOptions options) {
        this.command = command;
        this.options = options;
        job = jobOf(inputArguments);
        results = options.output().isCsv() ? OutputFile.CSV_RESULTS : OutputFile.JSON_RESULTS;
    }

    /** Performs the whole run, and writes its files to the folder {@code output}. */
    public RunResult writeTo(Path output, boolean force, boolean skipUnchanged) throws IOException, Refusal {
        InputFinder inputs = findInputs(output, force);
        try (OutputFolder folder = lock(output, force)) {
            try {
                folder.policy().checkBeforeRun(inputs.list(), results);
                startLog(folder);
                recentRuns.save(folder, PastRun.killed(started));
                RunResult run;
                try (History history = new History(folder)) {
                    Instant killedRun = recentRuns.killedRun();
                    if (killedRun != null) {
                        history.addMissingRows(killedRun);
                    }
                    run = command.solve(
                            inputs, new FolderDestination(folder, history, options, results, skipUnchanged, started));
                }
                for (OutputFile kind : RUN_FILES) {
                    folder.write(kind, content(kind, folder, run));
                }
                command.printSummary(run, folder.file(OutputFile.REPORT));
                folder.unreported().markReported(run);
                RunLog.ended(run);
                return run;
            } catch (IOException | Refusal | RuntimeException | Error failure) {
                recordFailure(folder, failure);
                throw failure;
            }
        }
    }

    /**
     * Locks the output folder. If locking fails, for example because last night's run is still going, this method logs
     * the error and throws. It changes no file except an existing log, because the other run may be using the folder.
     */
    private OutputFolder lock(Path output, boolean force) throws IOException {
        try {
            return OutputFolder.lock(output, force);
        } catch (IOException failure) {
            if (Files.isRegularFile(output.resolve(OutputFolder.LOG_NAME))) {
                command.logTo(output.resolve(OutputFolder.LOG_NAME));
            }
            RunLog.ended(stoppedBy(failure));
            throw failure;
        }
    }

    private void startLog(OutputFolder folder) throws IOException {
        if (!isLogOpen) {
            command.logTo(folder.startLog());
            isLogOpen = true;
        }
    }

    /**
     * Returns the log file in which to record an early error, such as a missing problem file. Returns empty if the
     * output folder has no log, or cannot be locked. Also returns empty if the previous run in the folder had different
     * input paths, because the user may then have named the wrong folder.
     */
    public static Optional<Path> logOfJob(Path output, List<String> inputArguments) {
        if (!Files.isRegularFile(output.resolve(OutputFolder.LOG_NAME))) {
            return Optional.empty();
        }
        try (OutputFolder folder = OutputFolder.lock(output, false)) {
            return jobOf(inputArguments).ranLastIn(folder) ? Optional.of(folder.startLog()) : Optional.empty();
        } catch (IOException theRefusalMattersMore) {
            return Optional.empty();
        }
    }

    private static RunSummary.Job jobOf(List<String> inputArguments) {
        // This uses File, because Path.of throws for some names, such as a non-ASCII name in an ASCII locale. A bad
        // name should fail only that one input, later, when flipbatch tries to read it.
        return new RunSummary.Job(inputArguments.stream()
                .map(name -> new File(name).getAbsolutePath())
                .toList());
    }

    private RunResult stoppedBy(Throwable failure) {
        return RunResult.stopped(started, stopwatch.seconds(), command.describe(failure));
    }

    /**
     * Finds the input files. If the search fails, for example because an input folder is missing, this method records
     * the failure in the output folder and then throws. It creates the output folder for an I/O error, but not for a
     * mistake on the command line ({@link Refusal}).
     */
    private InputFinder findInputs(Path output, boolean force) throws IOException, Refusal {
        try {
            return command.findInputs(path -> OutputFolder.isOutput(output, path));
        } catch (IOException | Refusal failure) {
            if (failure instanceof IOException || Files.isDirectory(output)) {
                try (OutputFolder folder = lock(output, force)) {
                    recordFailure(folder, failure);
                } catch (IOException cannotLock) {
                    failure.addSuppressed(cannotLock);
                }
            }
            throw failure;
        }
    }

    private byte[] content(OutputFile kind, OutputFolder folder, RunResult run) throws IOException {
        return switch (kind) {
            case RUN_TABLE -> RunSummary.table(run);
            case RUN_SUMMARY -> RunSummary.json(run, job);
            case METRICS -> Metrics.of(run, folder.path());
            case REPORT -> command.reportPage(run, recentRuns.save(folder, PastRun.of(run)), results);
            default -> throw new IllegalArgumentException(kind.name());
        };
    }

    /**
     * Makes the summaries, the report, the metrics and the log say that the run could not finish. An I/O error here is
     * only logged, because the user must see the original failure.
     */
    private void recordFailure(OutputFolder folder, Throwable failure) {
        RunResult run = stoppedBy(failure);
        try {
            // A command line with a usage error may also have the wrong output folder, whose summary.json must not be
            // replaced with a failure report. So after a usage error, write only if the previous run in this folder had
            // the same input paths, which suggests that the folder is right.
            boolean mayBeAnotherJobsFolder = failure instanceof Refusal && !job.ranLastIn(folder);
            if (mayBeAnotherJobsFolder) {
                return;
            }
            if (folder.policy().hasForeignRunFile()) {
                // Writing the failure reports would overwrite someone else's file, such as a summary.json from another
                // program. So only log why the run stopped, and only if the folder already has a log.
                if (Files.exists(folder.log(0))) {
                    startLog(folder);
                }
                return;
            }
            for (OutputFile kind : RUN_FILES) {
                try {
                    folder.write(kind, content(kind, folder, run));
                } catch (IOException diskIsFull) {
                    folder.remove(kind);
                }
            }
            startLog(folder);
        } catch (IOException e) {
            LOG.warn("an earlier run's summary may still be in place: {}", SafeText.text(FileErrors.describe(e)));
        } finally {
            RunLog.ended(run);
        }
    }
}
