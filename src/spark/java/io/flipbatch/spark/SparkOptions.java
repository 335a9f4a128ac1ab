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

/**
 * The options for reading and solving records on Spark. They are stored as command-line arguments, because strings can
 * be sent to the executors, where they are parsed again.
 */
public final class SparkOptions implements Serializable {
    public static final SparkOptions DEFAULTS = new SparkOptions(List.of());

    private final List<String> words;
    private transient @Nullable SolveOptions parsed;

    private SparkOptions(List<String> words) {
        this.words = words;
    }

    /**
     * Returns a copy with more options, written as for {@code solve}: {@code with("--cells", "mask", "--size", "5x5")}.
     */
    public SparkOptions with(String... more) {
        return with(List.of(more));
    }

    SparkOptions with(List<String> more) {
        return new SparkOptions(Stream.concat(words.stream(), more.stream()).toList());
    }

    /** Returns a copy that gives this puzzle to every record that does not name one. */
    public SparkOptions withPuzzle(String name) {
        return with("--puzzle=" + name);
    }

    /** Returns a copy that reads a role, such as the start, from the column with this header. */
    public SparkOptions withColumn(Role role, String header) {
        return with("--column=" + role + "=" + header);
    }

    /**
     * Returns a copy with these symbols for cells and holes. The cell symbols are in order, starting with the symbol
     * for "off". Either argument may be empty.
     */
    public SparkOptions withSymbols(String symbols, String hole) {
        return with("--symbols=" + symbols, "--hole=" + hole);
    }

    /** Returns a copy in which the numbers in attempts and wirings start at {@code first}, which is 0 or 1. */
    public SparkOptions withOrigin(int first) {
        return with("--origin=" + first);
    }

    /**
     * Checks the options on the driver. If {@code --puzzle} names a problem file, the returned copy has the file's
     * content in place of its path, because the executors cannot read that file.
     */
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

    /** Returns the first option that was given and is among {@code names}. */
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

    SolveOptions parsed() {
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
}
