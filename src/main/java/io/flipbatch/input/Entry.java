package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One record of an input, read. */
public sealed interface Entry {
    /** An id may have to be quoted and is written twice, so one as long as a whole record would not fit the heap. */
    int MAX_ID_BYTES = 1 << 20;

    /** The physical line on which the record starts, from 1. */
    long line();

    Span id();

    /** The puzzle that the record names, which a rejected one may not. */
    @Nullable
    Puzzle puzzle();

    /** The record's fields, which last only as long as its chunk. */
    Fields fields();

    /** A record that can be solved, with the answer that its file expects. Its id lasts only as long as its chunk. */
    record Valid(long line, Span id, Puzzle puzzle, Instance instance, Size size, OptionalLong expected, Fields fields)
            implements Entry {
        /** A record that is nothing but an instance. */
        public static Valid of(long line, Puzzle puzzle, Instance instance) {
            return new Valid(line, Span.EMPTY, puzzle, instance, instance.size(), OptionalLong.empty(), Fields.NONE);
        }
    }

    /**
     * A record that cannot be solved.
     *
     * @param column the column at fault as the file names it, or empty
     * @param text the start of the record
     */
    record Rejected(
            long line, Span id, @Nullable Puzzle puzzle, String column, BadRecord fault, String text, Fields fields)
            implements Entry {
        public static final int TEXT_LENGTH = 200;

        /** A record whose fields are not known. */
        public static Rejected of(long line, Span id, @Nullable Puzzle puzzle, BadRecord fault, Span record) {
            String column = Objects.toString(fault.role(), "");
            return new Rejected(line, id.copy(), puzzle, column, fault, record.head(TEXT_LENGTH), Fields.NONE);
        }
    }
}
