package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Optional;

/**
 * Finds the records of one input in one format. A new format implements this, and has a line in {@code
 * FormatChooser}.
 */
public interface FormatReader {
    /**
     * The next records, up to the one that reaches a limit; none at the end. They must stay valid during the next
     * call, so that reading can overlap with solving.
     */
    Block next(int mostRecords, int mostBytes) throws BadInput;

    /** Whether the last window ended because a live pipe had no more lines waiting. */
    default boolean hasPaused() {
        return false;
    }

    /** Returns the first lines of a line file, without its comments. Every other format returns none. */
    default List<Span> firstLines() {
        return List.of();
    }

    /** The columns of the records that have been read so far. */
    default Columns columns() {
        return Columns.NONE;
    }

    /** Whether any record may have an expected answer. */
    default boolean hasExpected() {
        return columns().has(Role.EXPECTED);
    }

    /** Whether each record names its own columns, so that more may appear at any time. */
    default boolean hasOpenColumns() {
        return false;
    }

    /**
     * What was made of the columns that the file has named so far.
     *
     * @param complete whether all records have been read
     * @throws BadInput if a column that is needed is not among them
     */
    default ColumnUse use(boolean complete) throws BadInput {
        return ColumnUse.NONE;
    }

    /**
     * What must stand before any of the input's later lines for them to be read as a file of their own: a table's
     * header, or no bytes for a line file. Empty if the stored bytes cannot be cut at line ends.
     */
    default Optional<Span> restart() {
        return Optional.empty();
    }
}
