package io.flipbatch.batch.rows;

import io.flipbatch.batch.result.Result;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.FormatReader;
import io.flipbatch.puzzle.attempt.MoveStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The columns of one input's results: flipbatch's own columns, and then the input columns that {@code --keep} copies.
 * Thread-safe.
 */
public final class ResultLayout {
    private final ResultColumn[] own;
    private final boolean startsAsUsual;
    private final KeptColumns kept;
    private final MoveStyle style;

    /**
     * Lays out the given columns, followed by the input columns that the options keep.
     *
     * @param reserved the names of any further columns that the caller adds
     */
    public ResultLayout(
            List<ResultColumn> own, List<String> reserved, FormatReader format, OutputOptions options, MoveStyle style)
            throws BadInput {
        this.style = style;
        this.own = own.toArray(ResultColumn[]::new);
        startsAsUsual = Collections.indexOfSubList(own, ResultColumn.FIRST) == 0;
        List<String> taken = Stream.concat(own.stream().map(ResultColumn::toString), reserved.stream())
                .toList();
        kept = new KeptColumns(taken, format, options);
    }

    /**
     * Returns flipbatch's own columns. {@code checks} adds the columns for expected answers, and {@code grades} adds
     * the columns for attempts.
     */
    public static List<ResultColumn> columns(boolean checks, boolean grades, OutputOptions output) {
        List<ResultColumn> columns = new ArrayList<>(ResultColumn.FIRST);
        columns.addAll(checks ? List.of(ResultColumn.EXPECTED, ResultColumn.CHECK) : List.of());
        columns.addAll(grades ? List.of(ResultColumn.VERDICT, ResultColumn.EXTRA) : List.of());
        columns.addAll(output.moves() ? List.of(ResultColumn.MOVES) : List.of());
        columns.addAll(output.explain() ? List.of(ResultColumn.SOLUTIONS, ResultColumn.PROOF) : List.of());
        columns.addAll(output.explain() && grades ? List.of(ResultColumn.LEFT, ResultColumn.WHY) : List.of());
        return columns;
    }

    public KeptColumns kept() {
        return kept;
    }

    public List<String> names() {
        return Stream.concat(Arrays.stream(own).map(ResultColumn::toString), kept.names().stream())
                .toList();
    }

    public void write(Result result, RowWriter out) {
        if (startsAsUsual) {
            ResultColumn.writeFirst(result.entry(), result.outcome(), out);
        }
        for (int i = startsAsUsual ? ResultColumn.FIRST.size() : 0; i < own.length; i++) {
            out.column(own[i].toString());
            own[i].write(result, style, out);
        }
        kept.write(result.entry(), out);
        out.endRow();
    }
}
