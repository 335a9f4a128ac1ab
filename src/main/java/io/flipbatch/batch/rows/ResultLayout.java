package io.flipbatch.batch.rows;

import io.flipbatch.batch.result.Result;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.attempt.MoveStyle;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one input's results. The columns that flipbatch computes come first, followed by the input columns
 * that {@code --keep} copies. Thread-safe.
 */
public final class ResultLayout {
    /** The name of the column that says which input a row came from, in a table that several inputs share. */
    public static final String INPUT = "input";

    private final @Nullable Span input;
    private final ResultColumn[] columns;
    private final List<String> computedNames;
    private final KeptColumns kept;
    private final MoveStyle style;
    private final boolean isCsv;

    /**
     * Creates a layout.
     *
     * @param input the input's name, which is then the first field of each row, or null for no such field
     * @param columns the columns that flipbatch computes. They must start with {@link ResultColumn#FIRST}
     */
    public ResultLayout(
            @Nullable String input,
            List<ResultColumn> columns,
            FormatReader reader,
            MoveStyle style,
            OutputOptions output)
            throws BadInput {
        this.input = input == null ? null : Span.of(input);
        this.columns = columns.toArray(ResultColumn[]::new);
        this.style = style;
        computedNames = names(input != null, columns);
        kept = new KeptColumns(computedNames, reader, output);
        isCsv = output.isCsv();
    }

    /** Returns the layout for a results file that holds the rows of only one input, and so needs no "input" column. */
    public static ResultLayout of(FormatReader reader, ReadOptions read, OutputOptions output) throws BadInput {
        List<ResultColumn> columns = columns(reader.hasExpected(), read.hasAttempts(), output);
        return new ResultLayout(null, columns, reader, read.moves(), output);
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

    static List<String> names(boolean hasInputColumn, List<ResultColumn> columns) {
        List<String> names = new ArrayList<>(hasInputColumn ? List.of(INPUT) : List.of());
        columns.forEach(column -> names.add(column.toString()));
        return names;
    }

    public KeptColumns kept() {
        return kept;
    }

    public boolean isCsv() {
        return isCsv;
    }

    /** Returns the header row, which is empty for JSON Lines. */
    public byte[] header() {
        return isCsv ? Csv.header(computedNames, kept.names()) : new byte[0];
    }

    /** Writes the row of one result. */
    public void write(Result result, RowWriter out) {
        if (input != null) {
            out.column(INPUT);
            out.text(input);
        }
        ResultColumn.writeFirst(result.parsedRecord(), result.outcome(), out);
        for (int i = ResultColumn.FIRST.size(); i < columns.length; i++) {
            columns[i].write(result, style, out);
        }
        kept.write(result.parsedRecord(), out);
        out.endRow();
    }
}
