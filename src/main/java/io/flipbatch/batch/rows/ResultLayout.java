package io.flipbatch.batch.rows;

import io.flipbatch.batch.result.Result;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.FormatReader;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one input's results: flipbatch's own columns, and then the input columns that {@code --keep} copies.
 * Thread-safe.
 */
public final class ResultLayout {
    private final @Nullable Span input;
    private final ResultColumn[] columns;
    private final boolean startsWithStandardColumns;
    private final KeptColumns kept;
    private final MoveStyle style;

    /**
     * Creates a layout with {@code columns} first, followed by the input columns that {@code --keep} names.
     *
     * @param reserved the names of any columns that the caller adds itself. A copied input column with such a name is
     *     renamed
     */
    public ResultLayout(
            List<ResultColumn> columns,
            List<String> reserved,
            FormatReader format,
            OutputOptions options,
            MoveStyle style)
            throws BadInput {
        this(null, columns, new KeptColumns(reservedNames(columns, reserved), format, options), style);
    }

    /**
     * Creates a layout. If {@code input} is not null, each row starts with an extra column that holds this input name.
     */
    ResultLayout(@Nullable String input, List<ResultColumn> columns, KeptColumns kept, MoveStyle style) {
        this.input = input == null ? null : Span.of(input);
        this.kept = kept;
        this.style = style;
        this.columns = columns.toArray(ResultColumn[]::new);
        startsWithStandardColumns = Collections.indexOfSubList(columns, ResultColumn.FIRST) == 0;
    }

    private static List<String> reservedNames(List<ResultColumn> columns, List<String> reserved) {
        return Stream.concat(columns.stream().map(ResultColumn::toString), reserved.stream())
                .toList();
    }

    /**
     * Returns the result columns that flipbatch computes. They depend on the options, and on whether the input has
     * expected answers to check or players' attempts to grade.
     */
    public static List<ResultColumn> columns(boolean hasExpected, boolean hasAttempts, OutputOptions output) {
        List<ResultColumn> columns = new ArrayList<>(ResultColumn.FIRST);
        columns.addAll(hasExpected ? List.of(ResultColumn.EXPECTED, ResultColumn.CHECK) : List.of());
        columns.addAll(hasAttempts ? List.of(ResultColumn.VERDICT, ResultColumn.EXTRA) : List.of());
        columns.addAll(output.moves() ? List.of(ResultColumn.MOVES) : List.of());
        columns.addAll(output.explain() ? List.of(ResultColumn.SOLUTIONS, ResultColumn.PROOF) : List.of());
        columns.addAll(output.explain() && hasAttempts ? List.of(ResultColumn.LEFT, ResultColumn.WHY) : List.of());
        return columns;
    }

    public KeptColumns kept() {
        return kept;
    }

    public List<String> names() {
        return Stream.concat(Arrays.stream(columns).map(ResultColumn::toString), kept.names().stream())
                .toList();
    }

    public void write(Result result, RowWriter out) {
        if (input != null) {
            out.column(SharedTable.INPUT);
            out.text(input);
        }
        if (startsWithStandardColumns) {
            ResultColumn.writeFirst(result.parsedRecord(), result.outcome(), out);
        }
        for (int i = startsWithStandardColumns ? ResultColumn.FIRST.size() : 0; i < columns.length; i++) {
            out.column(columns[i].toString());
            columns[i].write(result, style, out);
        }
        kept.write(result.parsedRecord(), out);
        out.endRow();
    }
}
