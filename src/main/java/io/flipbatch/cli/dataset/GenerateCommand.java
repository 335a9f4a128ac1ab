package io.flipbatch.cli.dataset;

import io.flipbatch.cli.common.BaseCommand;
import io.flipbatch.cli.common.Console;
import io.flipbatch.cli.common.Converters;
import io.flipbatch.cli.common.Exit;
import io.flipbatch.cli.common.Logging;
import io.flipbatch.cli.common.SeedOption;
import io.flipbatch.fault.Refusal;
import io.flipbatch.generate.AnswerRange;
import io.flipbatch.generate.AvoidedLevels;
import io.flipbatch.generate.GenerateRequest;
import io.flipbatch.generate.Generator;
import io.flipbatch.generate.GivenMoves;
import io.flipbatch.generate.LevelWriter;
import io.flipbatch.generate.LevelWriter.Form;
import io.flipbatch.generate.SizeChoice;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.files.Compression;
import io.flipbatch.input.files.FileNames;
import io.flipbatch.input.files.FileSelection;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Folders;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The command {@code flipbatch generate}, which writes a data set of random levels with their answers. This class
 * checks the options and opens the output. {@link Generator} makes the levels.
 */
@Command(
        description = "Write a seeded data set, with a proven answer for each level.",
        footer = {
            "%nExamples:",
            "  flipbatch generate --puzzle bulbs,rgb --count 1000 --size 3..100 -o input/rows.csv",
            "  flipbatch generate --puzzle lights-out --count 1e6 --size 5x5 --unsolvable-rate 0.1",
            "  flipbatch generate --puzzle lights-out --count 50 --size 5 --answer 6..15 --distinct -o a.jsonl"
        })
public final class GenerateCommand extends BaseCommand {
    @Option(
            names = "--puzzle",
            paramLabel = "P",
            split = ",",
            required = true,
            description = "One or more of bulbs, rgb, othello, lights-out, window, switches, and variants such as"
                    + " lights-out+mod3. Windows and switches are random, unless --value gives them.")
    List<PuzzleChoice> choices = new ArrayList<>();

    @Option(
            names = "--count",
            paramLabel = "N",
            required = true,
            converter = Converters.Count.class,
            description = "The number of levels to write.")
    long count;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            required = true,
            description = "N, A..B or RxC. For a grid, N means NxN.")
    String size = "";

    @Option(
            names = "--answer",
            paramLabel = "K|A..B",
            description = "The minimum number of moves of each solvable level. A range is covered evenly.")
    @Nullable
    String answer;

    @Option(names = "--distinct", description = "Make every level different, even when rotated or mirrored.")
    boolean distinct;

    @Option(
            names = "--moves",
            description = "Add one shortest sequence of moves to each level. --notation and --origin set its format.")
    boolean moves;

    @Mixin
    SeedOption seed = new SeedOption();

    @Option(
            names = "--unsolvable-rate",
            paramLabel = "R",
            converter = Converters.Rate.class,
            description = "The exact share of levels that have no solution, from 0 to 1. Default: as for random boards,"
                    + " or 0 with --answer.")
    @Nullable
    Double rate;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write. It is CSV, unless its name ends in .tsv or .jsonl."
                    + " Default: CSV on standard output.")
    Path output = Path.of("-");

    @Option(names = "--force", description = "Replace the output file if it exists with other contents.")
    boolean force;

    @Option(
            names = "--avoid",
            paramLabel = "PATH",
            description = "Do not repeat any level of this file or folder, even rotated or mirrored. Repeatable."
                    + " The options below say how it is read.")
    List<String> avoid = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Skip these files and subfolders of an --avoid folder. Repeatable.")
    List<String> excludes = new ArrayList<>();

    @Mixin
    ReadingOptions table = new ReadingOptions();

    private AvoidedLevels avoided = AvoidedLevels.NONE;

    @Override
    public int run(Console console) throws IOException, Refusal {
        Logging logging = new Logging(console.err(), this);
        try (logging) {
            if (FileNames.isParquet(output.toString())) {
                throw new Refusal("Parquet is read, but not written; name a .csv or .jsonl file");
            }
            GenerateRequest request = request();
            avoided = avoided(request.sizes(), console);
            Optional<String> remark = generate(request, console);
            if (remark.isPresent() && !quiet) {
                console.err().print("flipbatch: " + remark.get() + "\n");
            }
            return Exit.OK;
        }
    }

    /** Writes the levels, and returns the generator's remark for the user, if it has one. */
    private Optional<String> generate(GenerateRequest request, Console console) throws IOException, Refusal {
        if (output.toString().equals("-")) {
            return toStream(request, console.out().bytes());
        }
        if (Files.exists(output) && !Files.isRegularFile(output)) {
            // A device or a pipe, such as /dev/stdout, must be written to, and not replaced with a new file.
            try (OutputStream out = Files.newOutputStream(output)) {
                return toStream(request, out);
            }
        }
        return toFile(request);
    }

    /** Checks the options, and returns the data set that they describe. */
    private GenerateRequest request() throws Refusal {
        SizeChoice sizes = SizeChoice.parse(size)
                .orElseThrow(() ->
                        new Refusal("--size " + SafeText.quote(size) + " is not N, A..B with A at most B, or RxC"));
        AnswerRange answers = answer == null ? null : AnswerRange.parse(answer).orElse(null);
        if (answer != null && answers == null) {
            throw new Refusal("--answer " + SafeText.quote(answer) + " is not K, or A..B with A at most B, from 0;"
                    + " for levels without a solution, use --unsolvable-rate");
        }
        Set<Puzzle> puzzles = new LinkedHashSet<>();
        for (PuzzleChoice choice : choices) {
            Problem problem = choice.problem();
            if (problem != null && problem.answers().mostMoves().isPresent()) {
                throw new Refusal("a data set cannot state the most-moves of problem " + SafeText.text(choice.name())
                        + "; for levels within it, use --puzzle " + choice.puzzle() + " --answer 0.."
                        + problem.answers().mostMoves().getAsInt() + ", and for the judge's tests, strengthen");
            }
            puzzles.add(GivenMoves.bind(choice.puzzle(), table.toReadOptions(null, null), sizes));
        }
        if (puzzles.isEmpty()) {
            throw new Refusal("--puzzle names no puzzle");
        }
        return new GenerateRequest(List.copyOf(puzzles), sizes, count, rate, answers, distinct, seed.value);
    }

    /** Returns the data sets that {@code --avoid} names. Their levels must not be generated again. */
    private AvoidedLevels avoided(SizeChoice sizes, Console console) throws IOException, Refusal {
        if (avoid.isEmpty()) {
            refuseReadingOptions();
            return AvoidedLevels.NONE;
        }
        // Do not read the output file, even if it is in a folder that --avoid names. Otherwise a second run of the same
        // command would avoid the levels of the first run, and give different levels.
        Path outputFile = output.toAbsolutePath().normalize();
        Predicate<Path> isOutput = file -> file.toAbsolutePath().normalize().equals(outputFile);
        FileSelection selection = new FileSelection(excludes, Duration.ZERO);
        List<InputFinder> sets = new ArrayList<>();
        for (String path : avoid) {
            sets.add(InputFinder.find(List.of(path), console.in(), selection, isOutput));
        }
        ReadOptions options = table.toReadOptions(choices.size() == 1 ? choices.get(0) : null, null);
        return new AvoidedLevels(sets, options.withDefaultSize(sizes.onlyShape()));
    }

    /**
     * Throws if the user said how to read files, but named no file to read with {@code --avoid}. For example, a user
     * may expect {@code --format json} to choose the output format, but that option only describes input files.
     */
    private void refuseReadingOptions() throws Refusal {
        // Three of the options for reading files also affect the generated levels, so they are allowed: --origin,
        // --notation and --value. Copy these three into a fresh set of options. If the copy differs from the user's
        // options, the user gave an option that would have no effect.
        ReadingOptions forWriting = new ReadingOptions();
        forWriting.origin = table.origin;
        forWriting.notation = moves ? table.notation : null;
        forWriting.values.putAll(table.values);
        forWriting.values.keySet().removeIf(role -> !declaresMoves(role));
        if (!table.toReadOptions(null, null).equals(forWriting.toReadOptions(null, null))) {
            throw new Refusal("--format, --cells and the like say how the files of --avoid are read, and there are"
                    + " none; the name after -o says how levels are written");
        }
    }

    private boolean declaresMoves(Role role) {
        return choices.stream()
                .anyMatch(choice -> choice.puzzle().declaredMoveRoles().contains(role));
    }

    /**
     * Writes the levels to the output file. An existing file with other contents is replaced only with {@code --force}.
     */
    private Optional<String> toFile(GenerateRequest request) throws IOException, Refusal {
        try (AtomicFile file = AtomicFile.beside(output)) {
            Optional<String> remark = write(request, file.stream());
            if (!force && output.toFile().length() > 0 && !file.finish().matches(output)) {
                throw new Refusal(output + " exists, and differs; choose another name, or replace it with --force");
            }
            file.publish();
            return remark;
        }
    }

    /**
     * Writes the levels to a stream. Some requests may run out of different boards halfway. For such a request, the
     * levels are first collected in a temporary file, so that the stream never gets a partial data set.
     */
    private Optional<String> toStream(GenerateRequest request, OutputStream out) throws IOException, Refusal {
        if (!request.mayRunOut() && avoid.isEmpty()) {
            return write(request, out);
        }
        try (FileChannel buffer = Folders.temporaryFile()) {
            Optional<String> remark = write(request, Channels.newOutputStream(buffer));
            Channels.newInputStream(buffer.position(0)).transferTo(out);
            return remark;
        }
    }

    /** Writes the levels in the format and compression that the output's name implies. The stream is left open. */
    private Optional<String> write(GenerateRequest request, OutputStream out) throws IOException, Refusal {
        String name = Compression.withoutEnding(output.toString()).toLowerCase(Locale.ROOT);
        Form tableForm = name.endsWith(".tsv") ? Form.TSV : Form.CSV;
        Form form = name.matches(".*\\.(jsonl?|ndjson)") ? Form.JSON_LINES : tableForm;
        OutputStream open = CloseShieldOutputStream.wrap(out);
        try (OutputStream bytes = Compression.compress(output.toString(), open)) {
            return Generator.write(
                    request, avoided, new LevelWriter(bytes, form, moves, new MoveStyle(table.notation, table.origin)));
        }
    }
}
