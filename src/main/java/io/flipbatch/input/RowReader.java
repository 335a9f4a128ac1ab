package io.flipbatch.input;

import org.jspecify.annotations.Nullable;

/** Reads one framed record of some format. Implementations are thread-safe. */
@FunctionalInterface
interface RowReader {
    /** The record, or null for a blank row or a comment. */
    @Nullable
    Entry read(Frame frame);
}
