package io.flipbatch.cli.dataset;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command-line options shared by {@code flipbatch solve} and its Spark version. */
public final class DataOptions {
    @Option(
            names = "--puzzle",
            paramLabel = "P",
            description =
                    "The puzzle for records that do not name one: bulbs, rgb, lights-out, othello, window, switches,"
                            + " a variant such as lights-out+mod3, or a problem's name or file.")
    @Nullable
    PuzzleChoice choice;

    @Option(names = "--size", paramLabel = "RxC", description = ReadingOptions.SIZE)
    Size.@Nullable Grid size;

    @Mixin
    ReadingOptions table = new ReadingOptions();

    @Option(
            names = "--effort",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "How many search steps may be spent on proving one board's minimum. Default: 1e9.")
    long effort = Instance.DEFAULT_EFFORT;

    @Option(
            names = "--max-rejects",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Exit 1 if an input has more than N rejected records. Default: 0.")
    long maxRejects;

    @Option(
            names = "--max-unsolvable-rate",
            paramLabel = "R",
            converter = Converters.Rate.class,
            description = "Exit 1 if an input's unsolvable rate is above R, which is from 0 to 1. Default: 1.")
    double maxUnsolvableRate = 1;

    @Mixin
    public SelectionOptions selection = new SelectionOptions();

    @Option(
            names = "--keep",
            paramLabel = "COLUMN",
            split = ",",
            description = "Copy these columns of the input to the results, or all of them with 'all'.")
    List<String> keep = new ArrayList<>();

    @Option(
            names = "--group-by",
            paramLabel = "COLUMN",
            description = "Also count by each value of this column, such as a difficulty or a model.")
    @Nullable
    String groupBy;

    @Option(
            names = "--explain",
            description = "Add columns with the number of solutions, and a proof for each unsolvable board. For an"
                    + " attempt, also add how many moves are still needed and why it fails.")
    boolean explain;

    @Option(names = "--results-format", paramLabel = "F", description = "csv or jsonl. Default: csv.")
    OutputOptions.Format format = OutputOptions.Format.CSV;

    public SolveOptions toSolveOptions(boolean moves) throws Refusal {
        if (groupBy != null && groupBy.isBlank()) {
            throw new Refusal("--group-by needs the name of a column");
        }
        List<String> kept =
                keep.stream().map(String::strip).filter(name -> !name.isEmpty()).toList();
        OutputOptions output = new OutputOptions(format, moves, explain, kept, groupBy);
        return new SolveOptions(table.toReadOptions(choice, size), output, effort);
    }

    public Thresholds toThresholds() {
        return new Thresholds(maxRejects, maxUnsolvableRate);
    }
}
