package io.flipbatch.spark;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.CellReader;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Entry;
import io.flipbatch.input.FirstRows;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.NumericType;

/** A data frame read as a table, by the rules of a CSV file's header and first rows. */
record FrameTable(List<String> names, SparkOptions options) implements Serializable {
    /**
     * Checks a data frame's columns and first rows.
     *
     * @throws BadInput if it cannot be read, or would be misread
     */
    static FrameTable of(Dataset<Row> frame, SparkOptions options) throws BadInput {
        FrameTable table = new FrameTable(List.of(frame.columns()), options);
        Columns columns = table.columns();
        for (Role role : List.of(Role.START, Role.TARGET)) {
            if (columns.has(role)
                    && !columns.has(Role.SIZE)
                    && frame.schema().fields()[columns.of(role)].dataType() instanceof NumericType) {
                throw new BadInput("the " + role + " column holds numbers, which have no leading zeros; "
                        + "read it as strings, without inferSchema");
            }
        }
        List<List<Span>> first = frame.takeAsList(FirstRows.COUNT).stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> cell(row, column))
                        .toList())
                .toList();
        FirstRows.check(columns, options.read(), first);
        return table;
    }

    private Columns columns() throws BadInput {
        return Columns.of(names, options.read());
    }

    /** Reads rows as records, to be used by one task. */
    Function<Row, Entry> reader() throws BadInput {
        Columns columns = columns();
        CellReader reader = options.read().cellReader();
        return row -> reader.read(0, columns.cells(column -> cell(row, column)), Span.EMPTY);
    }

    private static Span cell(Row row, int column) {
        Object value = row.get(column);
        return value instanceof byte[] bytes ? Span.of(bytes) : Span.of(Objects.toString(value, ""));
    }
}
