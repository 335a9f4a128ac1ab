package io.flipbatch.cli.dataset;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.Destination;
import io.flipbatch.batch.Progress;
import io.flipbatch.batch.Run;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.StreamDestination;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.folder.FolderDestination;
import io.flipbatch.batch.folder.History;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.folder.OutputFolder;
import io.flipbatch.batch.folder.Ownership;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.CommonOptions;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Logging;
import io.flipbatch.cli.common.StatusLine;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.report.run.RunText;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code flipbatch solve}. */
@Command(
        name = "solve",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Solve data sets; write results and summaries.",
        footer = {
            "%nAny option can also stand in config/flipbatch.conf. The command line wins.",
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
            description = "Where files go; - sends one input's results to standard output. Default: output.")
    Path output = Path.of("output");

    @Mixin
    DataOptions data = new DataOptions();

    @Option(names = "--moves", description = "Add one shortest sequence of moves to each result.")
    boolean moves;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "How many solve at once. Default: one for each processor.")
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
            description = "Replace whatever is in the way, where it would be refused or moved aside.")
    boolean force;

    @Option(names = "--config", paramLabel = "FILE", description = "Default: config/flipbatch.conf, if there is one.")
    public @Nullable Path config;

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    public int run(Console console) throws IOException, Refusal {
        SolveOptions options = data.toSolveOptions(moves);
        RunResult result;
        StatusLine stderr = new StatusLine(console.err());
        try (Logging logging = new Logging(stderr, common)) {
            result = output.toString().equals("-")
                    ? toStream(options, console, stderr)
                    : toFolder(options, console, stderr, logging);
        }
        return result.exit();
    }

    private RunResult toStream(SolveOptions options, Console console, StatusLine stderr) throws IOException, Refusal {
        InputFinder found = findInputs(console, path -> false);
        if (found.list().size() > 1) {
            throw new Refusal("-o - takes one input, and there are "
                    + Phrases.number(found.list().size()));
        }
        RunResult result =
                solve(found, options, new StreamDestination(console.out().bytes()), stderr);
        summarise(result, console.err(), "");
        return result;
    }

    private RunResult toFolder(SolveOptions options, Console console, StatusLine stderr, Logging logging)
            throws IOException, Refusal {

        OutputFile results = options.output().format() == OutputOptions.Format.CSV
                ? OutputFile.CSV_RESULTS
                : OutputFile.JSON_RESULTS;
        RunFiles files = new RunFiles(arguments(), results);
        InputFinder found;
        try {
            found = findInputs(console, path -> OutputFolder.isOutput(output, path));
        } catch (IOException | Refusal fault) {
            if (fault instanceof IOException || Files.isDirectory(output)) {
                try (OutputFolder folder = OutputFolder.lock(output, force)) {
                    files.writeFailure(folder, fault);
                } catch (IOException notOurs) {
                    fault.addSuppressed(notOurs);
                }
            }
            throw fault;
        }
        try (OutputFolder folder = OutputFolder.lock(output, force)) {
            try {
                new Ownership(folder).check(found.list(), results);
                logging.keepIn(folder.startLog());
                RunResult result;
                try (History history = new History(folder)) {
                    Destination destination = new FolderDestination(folder, history, options, results, skipUnchanged);
                    result = solve(found, options, destination, stderr);
                }
                files.write(folder, result);
                String report = SafeText.text(folder.file(OutputFile.REPORT).toString());
                summarise(result, console.out(), "Report: " + report + "\n");
                folder.unreported().reported(result);
                return result;
            } catch (IOException | Refusal | RuntimeException | Error fault) {
                files.writeFailure(folder, fault);
                throw fault;
            }
        }
    }

    private List<String> arguments() {
        return inputs.isEmpty() ? List.of("input") : inputs;
    }

    private InputFinder findInputs(Console console, Predicate<Path> isOutput) throws IOException, Refusal {
        return InputFinder.find(arguments(), console.in(), data.selection.toSelection(), isOutput);
    }

    private RunResult solve(InputFinder found, SolveOptions options, Destination destination, StatusLine stderr)
            throws IOException {
        Progress progress = new Progress(found.list());
        ProgressDisplay display = new ProgressDisplay(progress, stderr, common.quiet);
        try (Batch batch = new Batch(options, threads)) {
            return new Run(batch, destination, progress)
                    .over(found, data.toThresholds().within(attention));
        } finally {
            display.stop();
        }
    }

    private void summarise(RunResult result, Console.Channel channel, String lastLine) throws IOException {
        channel.print(new RunText(result, channel.palette()).closing(common.quiet, lastLine));
    }
}
