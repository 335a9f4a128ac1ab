package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.Optional;

/**
 * Finds the records of one input in one file format, for {@link BlockReader}. To add a format, implement this interface
 * and add a case to {@code FormatChooser}.
 */
public interface FormatReader {
    /**
     * Returns the next block of records. The block ends once it has {@code mostRecords} records or at least {@code
     * mostBytes} bytes, and is empty at the end of the input. The records must stay valid during the next call, so that
     * one block can be solved while the next is read.
     */
    Block next(int mostRecords, int mostBytes) throws IOException;

    /** Returns whether the last block ended early because the input is a pipe that had no more lines waiting. */
    default boolean hasPaused() {
        return false;
    }

    /** Returns the columns of the records that have been read so far. */
    default Columns columns() {
        return Columns.NONE;
    }

    /** Returns whether any record of this input may have an expected answer. */
    default boolean hasExpected() {
        return hasColumnsPerRecord() || columns().has(Role.EXPECTED);
    }

    /** Returns whether each record names its own columns, as in JSON, so that new columns may appear at any time. */
    default boolean hasColumnsPerRecord() {
        return false;
    }

    /**
     * Returns which of the columns seen so far were used, and which were ignored.
     *
     * @param complete true if all records have been read. Only then can we say that a JSON file lacks a column named
     *     with {@code --column}, because a key may first appear in the last record
     * @throws BadInput if a required column is missing
     */
    default ColumnUse columnUse(boolean complete) throws BadInput {
        return ColumnUse.NONE;
    }

    /**
     * Returns the text that Spark must put before each piece of a split file, except the first piece, so that the piece
     * can be read by itself. For a CSV file this text is the header line. For a file without a header it is "".
     *
     * @return the text, or {@code Optional.empty()} if the file must not be split, for example because it is compressed
     */
    default Optional<Span> prefixForLaterParts() {
        return Optional.empty();
    }
}
