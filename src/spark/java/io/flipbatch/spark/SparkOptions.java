package io.flipbatch.spark;

import io.flipbatch.input.InputFormat;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.problem.catalog.Choice;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Refusal;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How to read and solve records, in a form that can travel to executors. Each part is spelt as on the command line,
 * and an empty one is not given.
 */
public record SparkOptions(
        String puzzle, String size, String format, Map<Role, String> columns, String encoding, long effort)
        implements Serializable {
    public static final SparkOptions DEFAULTS = of(ReadOptions.DEFAULTS, Instance.DEFAULT_EFFORT);

    public SparkOptions {
        columns = Map.copyOf(columns);
    }

    public static SparkOptions of(ReadOptions read, long effort) {
        return new SparkOptions(
                Objects.toString(read.choice(), ""),
                Objects.toString(read.flatShape(), ""),
                Objects.toString(read.format(), ""),
                read.columns(),
                read.encoding().name(),
                effort);
    }

    /** The same, with the puzzle of records that name none. */
    public SparkOptions withPuzzle(String name) {
        return new SparkOptions(name, size, format, columns, encoding, effort);
    }

    /** The same, with the column for a role. */
    public SparkOptions withColumn(Role role, String header) {
        Map<Role, String> more = new HashMap<>(columns);
        more.put(role, header);
        return new SparkOptions(puzzle, size, format, more, encoding, effort);
    }

    SparkOptions withFormat(InputFormat known) {
        return new SparkOptions(puzzle, size, known.name(), columns, encoding, effort);
    }

    ReadOptions read() {
        return new ReadOptions(
                choice(),
                size.isEmpty() ? null : Size.parse(size).orElseThrow().asGrid(),
                format.isEmpty() ? null : InputFormat.valueOf(format.toUpperCase(Locale.ROOT)),
                columns,
                Charset.forName(encoding));
    }

    private @Nullable Choice choice() {
        try {
            return puzzle.isEmpty() ? null : Catalog.named(puzzle);
        } catch (Refusal e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
