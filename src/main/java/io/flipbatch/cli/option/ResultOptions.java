package io.flipbatch.cli.option;

import io.flipbatch.batch.output.OutputOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that shape the results of a data set, on one machine or on many. */
public final class ResultOptions {
    @Option(
            names = "--keep",
            paramLabel = "COLUMN",
            split = ",",
            description = "Copy these columns of the input to the results, or all of them with 'all'.")
    List<String> keep = new ArrayList<>();

    @Option(names = "--results-format", paramLabel = "F", description = "csv or jsonl. Default: csv.")
    OutputOptions.Format format = OutputOptions.Format.CSV;

    public OutputOptions toOutputOptions(boolean moves) {
        return new OutputOptions(
                format,
                moves,
                keep.stream().map(String::strip).filter(name -> !name.isEmpty()).toList());
    }
}
