/**
 * Reads the two text formats that have no header: line files, with one record on each line, and drawn grids, with one
 * row of a board on each line. Skip this package if your data sets are CSV, JSON or Parquet. Start at {@link
 * LineReader}.
 */
@NullMarked
package io.flipbatch.input.lines;

import org.jspecify.annotations.NullMarked;
