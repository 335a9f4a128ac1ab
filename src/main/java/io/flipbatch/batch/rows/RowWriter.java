package io.flipbatch.batch.rows;

import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.attempt.WrittenMoves;
import io.flipbatch.text.Span;

/** Takes the values of result rows, in one format. Each value follows a call of {@link #column}. */
public interface RowWriter {
    void column(String name);

    void empty();

    void number(long value);

    /** One of our own words, which needs no quoting in any format. */
    void word(Span word);

    /** A user's text, which must stay text. */
    void text(Span text);

    void endRow();

    default void size(Size size) {
        word(Span.of(size.toString()));
    }

    /** A record's id, which is a user's text too. */
    default void id(Span id) {
        text(id);
    }

    /** A field of the input, as it came. */
    default void copy(Fields fields, int column) {
        text(fields.text(column));
    }

    default void moves(WrittenMoves moves) {
        text(Span.of(moves.toString()));
    }
}
