package io.flipbatch.cli;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.FailureHandler;
import io.flipbatch.cli.dataset.DataOptions;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.files.FileSelection;
import io.flipbatch.report.run.RunText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The command line of the Spark job. This class parses the options and does not use Spark itself. {@code SparkMain}
 * passes in the code that does.
 */
@Command(
        name = "flipbatch-spark",
        description = "Solve data sets on Spark; write results/ and summary.json.",
        footer = {"%nExample:", "  spark-submit --master yarn flipbatch-spark.jar hdfs:///puzzles -o hdfs:///solved"})
public final class SparkCommand extends BaseCommand {
    /** Runs the Spark job with the parsed options. */
    public interface Job {
        Ended run(SparkCommand command) throws IOException, Refusal;
    }

    /**
     * The result of a finished job, and whether Spark's driver ran inside the cluster and not on the user's machine.
     */
    public record Ended(RunResult result, boolean inCluster) {}

    private final Job job;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "Files, folders or globs, of tables, JSON, line files or Parquet.")
    public List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            required = true,
            description = "Where the output goes.")
    public String output = "";

    @Mixin
    DataOptions data = new DataOptions();

    @Option(
            names = "--split",
            description = "Cut large files at line ends, for many tasks. No field may hold a line break.")
    public boolean split;

    @Option(names = "--force", description = "Replace earlier results.")
    public boolean force;

    private SparkCommand(Job job) {
        this.job = job;
    }

    /** Parses the arguments, runs the job, and ends the process with the job's exit code if that is not 0. */
    public static void launch(Job job, String[] args) {
        int exit = execute(job, Console.system(), args);
        // A cluster manager treats any call of System.exit as a failure, even with code 0.
        if (exit != Exit.OK) {
            System.exit(exit);
        }
    }

    static int execute(Job job, Console console, String... args) {
        return FailureHandler.run(
                streams -> Main.execute(Main.configure(new CommandLine(new SparkCommand(job))), streams, args),
                console);
    }

    @Override
    public int run(Console console) throws IOException, Refusal {
        Ended ended = job.run(this);
        console.out().print(new RunText(ended.result, console.out().palette()).closing(quiet, ""));
        // Inside a cluster, exit 1 would make the cluster manager run the whole job again. So a job there exits 0 even
        // if some data needs attention, and its summary has the counts.
        return Exit.attentionIf(
                !ended.inCluster && !ended.result.inputsNeedingAttention().isEmpty());
    }

    public FileSelection selection() throws Refusal {
        return data.selection.toSelection();
    }

    public Thresholds thresholds() {
        return data.toThresholds();
    }

    /**
     * Returns the options for reading and solving as command-line arguments, which {@link #parse} can read again on an
     * executor.
     */
    public List<String> dataWords() {
        return requireNonNull(spec.mixins().get("data")).options().stream()
                .flatMap(option -> option.originalStringValues().stream()
                        .map(value -> option.longestName() + "="
                                + (option.typeInfo().isBoolean() ? option.<Boolean>getValue() : value)))
                .toList();
    }

    /**
     * Parses the options for reading and solving from command-line arguments. If an option with a single value is given
     * twice, the last value counts.
     */
    public static SolveOptions parse(List<String> words) throws Refusal {
        DataOptions data = new DataOptions();
        try {
            Main.configure(new CommandLine(data))
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(words.toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
        return data.toSolveOptions(false);
    }
}
