/**
 * Converts a Parquet file to JSON Lines, which the {@code json} package then reads. Skip this package unless your data
 * sets are Parquet. Start at {@link ParquetLines}.
 */
@NullMarked
package io.flipbatch.input.parquet;

import org.jspecify.annotations.NullMarked;
