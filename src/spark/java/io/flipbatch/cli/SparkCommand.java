package io.flipbatch.cli;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.cli.common.Action;
import io.flipbatch.cli.common.CommonOptions;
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

/** The command line of the Spark job. It knows nothing of Spark, and is given the job to run. */
@Command(
        name = "flipbatch-spark",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Solve data sets on Spark; write results/ and summary.json.",
        footer = {"%nExample:", "  spark-submit --master yarn flipbatch-spark.jar hdfs:///puzzles -o hdfs:///solved"})
public final class SparkCommand implements Action {
    /** What runs the command. */
    public interface Job {
        Ended run(SparkCommand command) throws IOException, Refusal;
    }

    /** A finished job, and whether its driver ran inside the cluster. */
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

    @Mixin
    CommonOptions common = new CommonOptions();

    private SparkCommand(Job job) {
        this.job = job;
    }

    /** Runs a job as the whole of a program. */
    public static void launch(Job job, String[] args) {
        int exit = execute(job, Console.system(), args);
        // Cluster managers take any call of exit for a failure.
        if (exit != Exit.OK.code()) {
            System.exit(exit);
        }
    }

    static int execute(Job job, Console console, String... args) {
        return FailureHandler.run(
                same -> Main.execute(Main.configure(new CommandLine(new SparkCommand(job))), same, args), console);
    }

    @Override
    public int run(Console console) throws IOException, Refusal {
        Ended ended = job.run(this);
        console.out().print(new RunText(ended.result, console.out().palette()).closing(common.quiet, ""));
        // A driver inside the cluster that exits 1 has failed, and is run again. Its summary still has the counts.
        return Exit.attentionIf(!ended.inCluster && !ended.result.concerns().isEmpty());
    }

    public FileSelection selection() throws Refusal {
        return data.selection.toSelection();
    }

    public Thresholds thresholds() {
        return data.toThresholds();
    }

    /** The options that were given for reading and solving, as {@link #parse} takes them. */
    public List<String> dataWords() {
        return requireNonNull(spec.mixins().get("data")).options().stream()
                .flatMap(option -> option.originalStringValues().stream()
                        .map(value -> option.longestName() + "="
                                + (option.typeInfo().isBoolean() ? option.<Boolean>getValue() : value)))
                .toList();
    }

    /**
     * Reads options for data as they are spelt on the command line. Where one takes a single value, the last counts.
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
