package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/** Reads one framed record of some format. Implementations are thread-safe. */
interface RowReader {
    /** Reads a frame, or rejects one whose end could not be found. */
    default @Nullable Entry read(RawRecord frame) {
        BadRecord flaw = frame.flaw();
        return flaw == null
                ? read(frame.line(), frame.text())
                : reader().reject(frame.line(), Cells.NONE, flaw, frame.text());
    }

    CellReader reader();

    /** The record, or null for a blank row or a comment. */
    @Nullable
    Entry read(long line, Span record);
}
