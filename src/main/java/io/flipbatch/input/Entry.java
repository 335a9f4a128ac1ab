package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One record of an input, read. Its id may be a view of the reader's buffer, and lasts as long as its chunk. */
public sealed interface Entry {
    /** An id may have to be quoted and is written twice, so one as long as a whole record would not fit the heap. */
    int MAX_ID_BYTES = 1 << 20;

    /** The physical line on which the record starts, from 1. */
    long line();

    Span id();

    /** The puzzle that the record names, which a rejected one may not. */
    @Nullable
    Puzzle puzzle();

    /** A record that can be solved, with the answer that its file expects. */
    record Valid(long line, Span id, Puzzle puzzle, Instance instance, Size size, OptionalLong expected)
            implements Entry {
        Valid(long line, Span id, Puzzle puzzle, Instance instance, OptionalLong expected) {
            this(line, id, puzzle, instance, instance.size(), expected);
        }
    }

    /**
     * A record that cannot be solved. It holds no view of the buffer.
     *
     * @param column the column at fault as the file names it, or empty
     * @param text the start of the record
     */
    record Rejected(long line, Span id, @Nullable Puzzle puzzle, String column, BadRecord fault, String text)
            implements Entry {
        static final int TEXT_LENGTH = 200;

        static Rejected of(long line, Span id, @Nullable Puzzle puzzle, BadRecord fault, Span record) {
            String column = Objects.toString(fault.role(), "");
            return new Rejected(
                    line,
                    id.length() > MAX_ID_BYTES ? Span.of(id.head(TEXT_LENGTH)) : id.copy(),
                    puzzle,
                    column,
                    fault,
                    record.head(TEXT_LENGTH));
        }

        Rejected inColumn(String name) {
            return new Rejected(line, id, puzzle, name, fault, text);
        }
    }
}
