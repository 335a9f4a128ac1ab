package io.flipbatch.input.table;

import io.flipbatch.text.Span;

/** Cuts a table's records into fields, in one dialect. Thread-safe. */
interface RowSplitter {
    TableRow split(Span record);
}
