package io.flipbatch.batch.rows;

import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.WrittenMoves;
import io.flipbatch.text.Span;

/**
 * Writes result rows in one output format, such as CSV. For each column, call {@link #column} and then one method that
 * writes a value. Finish each row with {@link #endRow}.
 */
public interface RowWriter {
    void column(String name);

    void empty();

    void number(long value);

    /** Writes a word that flipbatch chose, such as {@code solved}, which needs no quoting or escaping in any format. */
    void word(Span word);

    /** Writes text from the user's data, quoted or escaped as the format requires. */
    void text(Span text);

    void endRow();

    default void size(Size size) {
        word(Span.of(size.toString()));
    }

    /** Writes a record's id. The id comes from the user's data, so it is escaped like any other text. */
    default void id(Span id) {
        text(id);
    }

    /** Copies a field of the input record to the results, for {@code --keep}. */
    default void copy(Fields fields, int column) {
        text(fields.text(column));
    }

    default void moves(WrittenMoves moves) {
        text(Span.of(moves.toString()));
    }
}
