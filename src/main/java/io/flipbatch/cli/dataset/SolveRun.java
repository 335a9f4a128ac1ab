package io.flipbatch.cli.dataset;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.Destination;
import io.flipbatch.batch.Progress;
import io.flipbatch.batch.Run;
import io.flipbatch.batch.RunLog;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.StreamDestination;
import io.flipbatch.batch.StreamTable;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.folder.FolderRun;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.cli.common.ClosedPipe;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.cli.common.Logging;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.report.run.RateComparison;
import io.flipbatch.report.run.RunPage;
import io.flipbatch.report.run.RunText;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries out one run of {@code flipbatch solve}, and prints its summary. If the results go to a folder, {@link
 * FolderRun} decides the order of the steps, and calls the methods of this class.
 */
record SolveRun(SolveCommand command, SolveOptions options, Console console, Logging logging)
        implements FolderRun.Command {
    private static final Logger LOG = LoggerFactory.getLogger(SolveRun.class);

    RunResult toFolder() throws IOException, Refusal {
        return new FolderRun(this, command.arguments(), options)
                .writeTo(command.output, command.force, command.skipUnchanged);
    }

    /** Handles {@code -o -}: writes the results to standard output, and the summary to standard error. */
    RunResult toStream() throws IOException, Refusal {
        InputFinder found = findInputs(path -> false);
        OutputStream out = console.out().bytes();
        Destination destination =
                found.list().size() > 1 ? new StreamTable(out, found.list(), options) : new StreamDestination(out);
        RunResult result = solve(found, destination);
        summarise(result, console.err(), "");
        RunLog.ended(result);
        return result;
    }

    @Override
    public InputFinder findInputs(Predicate<Path> isOutput) throws IOException, Refusal {
        return InputFinder.find(command.arguments(), console.in(), command.data.selection.toSelection(), isOutput);
    }

    @Override
    public void logTo(Path file) {
        logging.keepIn(file);
    }

    @Override
    public RunResult solve(InputFinder found, Destination destination) throws IOException {
        Thresholds thresholds = command.data.toThresholds().withScope(command.attention);
        Progress progress = new Progress(found.list());
        ProgressDisplay display = new ProgressDisplay(progress, logging.statusLine(), command.quiet);
        try (Batch batch = new Batch(options, command.threads)) {
            return new Run(batch, destination, progress).solveAll(found, thresholds);
        } finally {
            display.stop();
        }
    }

    /**
     * Returns the HTML report. Also logs a warning for each puzzle whose share of unsolvable boards is much higher or
     * lower than usual.
     */
    @Override
    public byte[] reportPage(RunResult run, List<PastRun> history, OutputFile results) {
        RunPage page = new RunPage(run, history, results);
        for (RateComparison jump : page.jumps()) {
            LOG.warn(RunLog.NOT_FOR_TERMINAL, "{}: the unsolvable rate jumped: {}", jump.puzzle(), jump.sentence());
        }
        return page.render();
    }

    @Override
    public void printSummary(RunResult run, Path report) throws IOException {
        try {
            summarise(run, console.out(), "Report: " + SafeText.text(report.toString()) + "\n");
        } catch (ClosedPipe nobodyIsReading) {
            // Standard output was closed, so the summary cannot be printed. Ignore that: all output files are
            // already written, and the exit code must match the code recorded in summary.json.
        }
    }

    @Override
    public RunResult.Stop describe(Throwable failure) {
        return new RunResult.Stop(FailureHandler.describe(failure), FailureHandler.exitCode(failure));
    }

    private void summarise(RunResult result, Console.Channel channel, String lastLine) throws IOException {
        channel.print(new RunText(result, channel.palette()).closing(command.quiet, lastLine));
    }
}
