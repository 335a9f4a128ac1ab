package io.flipbatch.input.table;

import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.BadRecord;
import org.jspecify.annotations.Nullable;

/** The fields of a table's record. */
interface TableRow extends Fields {
    /** Why they do not fit the header, or null if they do. */
    @Nullable
    BadRecord misfit();
}
