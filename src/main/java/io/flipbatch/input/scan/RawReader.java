package io.flipbatch.input.scan;

import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/** Reads the bytes of one record of some format. Thread-safe. */
public interface RawReader {
    /** The record, or null for a blank row, a comment or a header. */
    @Nullable
    Entry read(long line, Span record);

    /** What becomes of a record whose end could not be found. */
    @Nullable
    Entry reject(long line, Span start, BadRecord fault);
}
