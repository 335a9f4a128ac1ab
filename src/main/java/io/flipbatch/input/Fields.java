package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives access to the fields of one record, in the same way for every file format. The returned spans may point into a
 * reused buffer, so copy any span that must outlive the record's {@link Chunk}.
 */
public interface Fields {
    Fields NONE = of(Columns.NONE);

    Columns columns();

    /** Returns the text in a column. The text is empty if the record has no such field, or if {@code column} is -1. */
    Span text(int column);

    /** Returns a column's value as JSON text, or null if the value did not come from JSON. */
    default @Nullable Span json(int column) {
        return null;
    }

    /**
     * Returns a column as it is written in the file. For JSON this is cheaper than {@link #text}, because nothing is
     * decoded.
     */
    default Span raw(int column) {
        Span json = json(column);
        return json != null ? json : text(column);
    }

    /**
     * Returns whether a field is marked as text, by quotes or by its type. This matters because a spreadsheet may have
     * taken an unquoted board such as {@code 0011} for a number, and dropped its zeros.
     */
    default boolean isQuoted(int column) {
        return json(column) != null && raw(column).at(0) == '"';
    }

    /**
     * Returns one field, such as the start board, exactly as given. The text is empty if the record has no such column.
     */
    default Span get(Role role) {
        return text(columns().of(role));
    }

    /**
     * Returns one field, such as the start board, without spaces or spreadsheet decorations. For example, {@code '0011}
     * gives {@code 0011}, and {@code N/A} gives an empty span.
     */
    default Span value(Role role) {
        return FieldValues.value(get(role));
    }

    static Fields of(Columns columns, Span... texts) {
        return new Listed(columns, Arrays.asList(texts));
    }

    /** Fields whose texts are already in a list, in column order. */
    record Listed(Columns columns, List<Span> texts) implements Fields {
        @Override
        public Span text(int column) {
            return column < 0 || column >= texts.size() ? Span.EMPTY : texts.get(column);
        }
    }
}
