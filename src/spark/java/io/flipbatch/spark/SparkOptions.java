package io.flipbatch.spark;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.cli.SparkCommand;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.format.FormatChooser;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Role;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to read and solve records. It holds the words of a command line, which can travel to executors as they are. */
public final class SparkOptions implements Serializable {
    public static final SparkOptions DEFAULTS = new SparkOptions(List.of());

    private final List<String> words;
    private transient @Nullable SolveOptions parsed;

    private SparkOptions(List<String> words) {
        this.words = words;
    }

    /** The same, with more options as {@code solve} takes them: {@code with("--cells", "mask", "--size", "5x5")}. */
    public SparkOptions with(String... more) {
        return with(List.of(more));
    }

    SparkOptions with(List<String> more) {
        return new SparkOptions(Stream.concat(words.stream(), more.stream()).toList());
    }

    /** The same, with the puzzle of records that name none. */
    public SparkOptions withPuzzle(String name) {
        return with("--puzzle=" + name);
    }

    /** The same, with the column for a role. */
    public SparkOptions withColumn(Role role, String header) {
        return with("--column=" + role + "=" + header);
    }

    /** The same, with the symbols of cells from dark upward, and that of a hole. Either may be empty. */
    public SparkOptions withSymbols(String symbols, String hole) {
        return with("--symbols=" + symbols, "--hole=" + hole);
    }

    /** The same, with the number at which attempts and wirings start counting. */
    public SparkOptions withOrigin(int first) {
        return with("--origin=" + first);
    }

    /** Checks the options on the driver, and puts the content of a problem's file for its name: executors lack it. */
    SparkOptions checked() throws Refusal {
        PuzzleChoice choice = SparkCommand.parse(words).read().choice();
        if (choice == null) {
            return this;
        }
        return new SparkOptions(IntStream.range(0, words.size())
                        .filter(i -> !words.get(i).matches("(?s)--puzzle(=.*)?")
                                && (i == 0 || !words.get(i - 1).equals("--puzzle")))
                        .mapToObj(words::get)
                        .toList())
                .withPuzzle(choice.toString());
    }

    /** The first of these options that was given. */
    Optional<String> anyOf(List<String> names) {
        return words.stream()
                .map(word -> word.split("=", 2)[0])
                .filter(names::contains)
                .findFirst();
    }

    /** Opens the bytes of the file called {@code name}, as {@code solve} does. */
    BlockReader open(String name, InputStream bytes) throws BadInput {
        return FormatChooser.open(name, bytes, read(), output().namedColumns(), BlockLimits.DEFAULT);
    }

    private SolveOptions parsed() {
        try {
            if (parsed == null) {
                parsed = SparkCommand.parse(words);
            }
            return parsed;
        } catch (Refusal e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    ReadOptions read() {
        return parsed().read();
    }

    OutputOptions output() {
        return parsed().output();
    }

    long effort() {
        return parsed().effort();
    }
}
