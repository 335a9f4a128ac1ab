package io.flipbatch.cli.command;

import io.flipbatch.cli.option.CommonOptions;
import io.flipbatch.cli.option.Converters;
import io.flipbatch.cli.option.SeedOption;
import io.flipbatch.cli.terminal.Console;
import io.flipbatch.generate.Generator;
import io.flipbatch.generate.SizeChoice;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.problem.catalog.Choice;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code flipbatch generate}. */
@Command(
        name = "generate",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Write a seeded data set.",
        footer = {
            "%nExamples:",
            "  flipbatch generate --puzzle bulbs,rgb --count 1000 --size 3..100 -o input/rows.csv",
            "  flipbatch generate --puzzle lights-out --count 1e6 --size 5x5 --unsolvable-rate 0.1"
        })
public final class GenerateCommand implements Action {
    @Option(
            names = "--puzzle",
            paramLabel = "P",
            split = ",",
            required = true,
            description = "One or more of bulbs, rgb, lights-out and othello.")
    List<Choice> choices = new ArrayList<>();

    @Option(
            names = "--count",
            paramLabel = "N",
            required = true,
            converter = Converters.Count.class,
            description = "How many records.")
    long count;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            required = true,
            description = "N, A..B or RxC. For a grid, N means NxN.")
    String size = "";

    @Mixin
    SeedOption seed = new SeedOption();

    @Option(
            names = "--unsolvable-rate",
            paramLabel = "R",
            converter = Converters.Rate.class,
            description = "The exact share without a solution, from 0 to 1. Default: that of random instances.")
    @Nullable
    Double rate;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    Path output = Path.of("-");

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    public int run(Console console) throws IOException, Refusal {
        SizeChoice sizes = SizeChoice.parse(size)
                .orElseThrow(() ->
                        new Refusal("--size " + Visible.quote(size) + " is not N, A..B with A at most B, or RxC"));
        List<Puzzle> puzzles = choices.stream().map(Choice::puzzle).distinct().toList();
        if (puzzles.isEmpty()) {
            throw new Refusal("--puzzle names no puzzle");
        }
        Generator generator = new Generator(puzzles, sizes, count, rate, seed.value);
        if (output.toString().equals("-")) {
            generator.write(console.out().bytes());
        } else if (Files.exists(output) && !Files.isRegularFile(output)) {
            // A device or a pipe must be written to, not replaced.
            try (OutputStream out = Files.newOutputStream(output)) {
                generator.write(out);
            }
        } else {
            try (AtomicFile file = AtomicFile.beside(output)) {
                generator.write(file.stream());
                file.publish();
            }
        }
        return Exit.OK.code();
    }
}
