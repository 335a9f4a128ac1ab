package io.flipbatch.input.table;

import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.BadRecord;
import org.jspecify.annotations.Nullable;

/** Holds the fields of one row of a table, which {@link TableReader} turns into a record. */
interface TableRow extends Fields {
    /** Returns the reason why these fields do not match the header, or null if they match. */
    @Nullable
    BadRecord headerMismatch();
}
