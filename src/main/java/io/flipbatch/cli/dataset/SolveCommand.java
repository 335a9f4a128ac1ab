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
import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.ClosedPipe;
import io.flipbatch.cli.common.CommonOptions;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.cli.common.Logging;
import io.flipbatch.cli.common.StatusLine;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.report.run.RateComparison;
import io.flipbatch.report.run.RunPage;
import io.flipbatch.report.run.RunText;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The command {@code flipbatch solve}, which solves every record of some data sets. This class holds the options and
 * does the printing. {@link FolderRun} does the work on the output folder.
 */
@Command(
        name = "solve",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Solve data sets; write results and summaries.",
        footer = {
            "%nAny option can also be set in config/flipbatch.conf. The command line wins.",
            "%nExamples:",
            "  flipbatch solve                                   input/ into output/",
            "  flipbatch solve data/ -o results --skip-unchanged --quiet",
            "  flipbatch solve levels.csv --puzzle lights-out --column expected=moves",
            "  echo 'bulbs 000 010' | flipbatch solve - -o - --moves"
        })
public final class SolveCommand implements Action {
    @Parameters(
            paramLabel = "INPUT",
            description = "Files (also .gz or .zst), folders, or - for standard input. Default: input.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Where files go; - sends the results to standard output. Default: output.")
    Path output = Path.of("output");

    @Mixin
    DataOptions data = new DataOptions();

    @Option(names = "--moves", description = "Add one shortest sequence of moves to each result.")
    boolean moves;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "How many threads solve records. Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--skip-unchanged", description = "Skip inputs whose results are intact and up to date.")
    boolean skipUnchanged;

    @Option(
            names = "--attention",
            paramLabel = "all|new",
            description = "With new, inputs that an earlier run has reported no longer count for exit 1. Default: all.")
    Thresholds.Scope attention = Thresholds.Scope.ALL;

    @Option(
            names = "--force",
            description = "Overwrite files that flipbatch would otherwise refuse to replace, or rename to *.kept.")
    boolean force;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Read options from FILE. Default: config/flipbatch.conf, if it exists.")
    public @Nullable Path config;

    @Mixin
    CommonOptions common = new CommonOptions();

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public int run(Console console) throws IOException, Refusal {
        RunResult result;
        StatusLine stderr = new StatusLine(console.err());
        try (Logging logging = new Logging(stderr, common)) {
            RunLog.started(arguments(), givenOptions());
            SolveOptions options = solveOptions(logging);
            result = isToStream() ? toStream(options, console, stderr) : toFolder(options, console, stderr, logging);
        }
        return result.exit();
    }

    private boolean isToStream() {
        return output.toString().equals("-");
    }

    /**
     * Checks the options, and throws if they are invalid. The error is also written to the log in the output folder, if
     * the last run in that folder had the same inputs. An operator can then see why a scheduled job stopped working.
     */
    private SolveOptions solveOptions(Logging logging) throws Refusal {
        try {
            return data.toSolveOptions(moves);
        } catch (Refusal refusal) {
            if (!isToStream()) {
                FolderRun.logOfJob(output, arguments()).ifPresent(logging::keepIn);
            }
            RunLog.ended(RunResult.stopped(Instant.now(), 0, stopFor(refusal)));
            throw refusal;
        }
    }

    private static RunResult.Stop stopFor(Throwable failure) {
        Exit exit = failure instanceof Refusal ? Exit.USAGE : Exit.FAILED;
        return new RunResult.Stop(FailureHandler.describe(failure), exit.code());
    }

    /** Handles {@code -o -}: writes the results to standard output, and the summary to standard error. */
    private RunResult toStream(SolveOptions options, Console console, StatusLine stderr) throws IOException, Refusal {
        InputFinder found = find(console, path -> false);
        OutputStream out = console.out().bytes();
        Destination destination =
                found.list().size() > 1 ? new StreamTable(out, found.list(), options) : new StreamDestination(out);
        RunResult result = solveAll(found, options, destination, stderr);
        summarise(result, console.err(), "");
        RunLog.ended(result);
        return result;
    }

    private RunResult toFolder(SolveOptions options, Console console, StatusLine stderr, Logging logging)
            throws IOException, Refusal {
        FolderRun.Command command = new FolderRun.Command() {
            @Override
            public InputFinder findInputs(Predicate<Path> isOutput) throws IOException, Refusal {
                return find(console, isOutput);
            }

            @Override
            public void logTo(Path file) {
                logging.keepIn(file);
            }

            @Override
            public RunResult solve(InputFinder found, Destination destination) throws IOException {
                return solveAll(found, options, destination, stderr);
            }

            @Override
            public byte[] reportPage(RunResult run, List<PastRun> history, OutputFile results) {
                RunPage page = new RunPage(run, history, results);
                page.jumps().forEach(SolveCommand::logJump);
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
                return stopFor(failure);
            }
        };
        return new FolderRun(command, arguments(), options).writeTo(output, force, skipUnchanged);
    }

    private static void logJump(RateComparison jump) {
        LoggerFactory.getLogger(SolveCommand.class)
                .warn(RunLog.NOT_FOR_TERMINAL, "{}: the unsolvable rate jumped: {}", jump.puzzle(), jump.sentence());
    }

    /** Returns the options from the command line and the configuration file, each as in {@code --threads=2}. */
    private List<String> givenOptions() {
        return spec.commandLine().getParseResult().matchedOptions().stream()
                .distinct()
                .map(option -> {
                    String values = String.join(",", option.originalStringValues());
                    boolean isBare = option.typeInfo().isBoolean() && Boolean.TRUE.equals(option.getValue());
                    return option.longestName() + (isBare ? "" : "=" + values);
                })
                .toList();
    }

    private List<String> arguments() {
        return inputs.isEmpty() ? List.of("input") : inputs;
    }

    private InputFinder find(Console console, Predicate<Path> isOutput) throws IOException, Refusal {
        return InputFinder.find(arguments(), console.in(), data.selection.toSelection(), isOutput);
    }

    private RunResult solveAll(InputFinder found, SolveOptions options, Destination destination, StatusLine stderr)
            throws IOException {
        Progress progress = new Progress(found.list());
        ProgressDisplay display = new ProgressDisplay(progress, stderr, common.quiet);
        try (Batch batch = new Batch(options, threads)) {
            return new Run(batch, destination, progress)
                    .solveAll(found, data.toThresholds().withScope(attention));
        } finally {
            display.stop();
        }
    }

    private void summarise(RunResult result, Console.Channel channel, String lastLine) throws IOException {
        channel.print(new RunText(result, channel.palette()).closing(common.quiet, lastLine));
    }
}
