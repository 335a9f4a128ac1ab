package io.flipbatch.cli.dataset;

import io.flipbatch.batch.RunLog;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.folder.FolderRun;
import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.cli.common.Logging;
import io.flipbatch.fault.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The command {@code flipbatch solve}, which solves every record of some data sets. This class holds the options, and
 * {@link SolveRun} does the work.
 */
@Command(
        description = "Solve data sets; write results and summaries.",
        footer = {
            "%nAny option can also be set in config/flipbatch.conf. The command line wins.",
            "%nExamples:",
            "  flipbatch solve                                   input/ into output/",
            "  flipbatch solve data/ -o results --skip-unchanged --quiet",
            "  flipbatch solve levels.csv --puzzle lights-out --column expected=moves",
            "  echo 'bulbs 000 010' | flipbatch solve - -o - --moves"
        })
public final class SolveCommand extends BaseCommand {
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

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public int run(Console console) throws IOException, Refusal {
        try (Logging logging = new Logging(console.err(), this)) {
            RunLog.started(arguments(), givenOptions());
            SolveRun run = new SolveRun(this, solveOptions(logging), console, logging);
            RunResult result = isToStream() ? run.toStream() : run.toFolder();
            return result.exit();
        }
    }

    private boolean isToStream() {
        return output.toString().equals("-");
    }

    /** Returns the options for solving, or throws if they are invalid. */
    private SolveOptions solveOptions(Logging logging) throws Refusal {
        try {
            return data.toSolveOptions(moves);
        } catch (Refusal refusal) {
            if (!isToStream()) {
                // If the last run in this output folder had the same inputs, write the error to that folder's log too.
                // An operator can then see there why a nightly job stopped working.
                FolderRun.logOfJob(output, arguments()).ifPresent(logging::keepIn);
            }
            RunLog.ended(RunResult.stopped(
                    Instant.now(), 0, new RunResult.Stop(FailureHandler.describe(refusal), Exit.USAGE)));
            throw refusal;
        }
    }

    /**
     * Returns every option that the user set, on the command line or in the configuration file. Each is written like
     * {@code --threads=2} or {@code --moves}.
     */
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

    List<String> arguments() {
        return inputs.isEmpty() ? List.of("input") : inputs;
    }
}
