/**
 * Reads tables with a header: CSV with any of four separators, and columns that are aligned with spaces. This is the
 * usual input of a scheduled run over a data set. Start at {@link TableReader}.
 */
@NullMarked
package io.flipbatch.input.table;

import org.jspecify.annotations.NullMarked;
