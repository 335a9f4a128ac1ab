package io.flipbatch.cli.option;

import io.flipbatch.batch.run.Thresholds;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.problem.catalog.Choice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the jobs that solve data sets, on one machine or on many. */
public final class DataOptions {
    @Option(
            names = "--puzzle",
            paramLabel = "P",
            description = "The puzzle of records that name none: bulbs, rgb, lights-out, othello, a variant such as"
                    + " lights-out+mod3, or a problem's name or file.")
    @Nullable
    Choice choice;

    @Mixin
    TableOptions table = new TableOptions();

    @Option(
            names = "--effort",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "The steps of search that one board's proof may take. Default: 1e9.")
    public long effort = Instance.DEFAULT_EFFORT;

    @Option(
            names = "--max-rejects",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Exit 1 if an input has more rejected records. Default: 0.")
    long maxRejects;

    @Option(
            names = "--max-unsolvable-rate",
            paramLabel = "R",
            converter = Converters.Rate.class,
            description = "Exit 1 if a greater share of an input is unsolvable, from 0 to 1. Default: 1.")
    double maxUnsolvableRate = 1;

    public ReadOptions toReadOptions() throws Refusal {
        return table.toReadOptions(choice);
    }

    public Thresholds toThresholds() {
        return new Thresholds(maxRejects, maxUnsolvableRate);
    }
}
