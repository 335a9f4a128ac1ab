/**
 * Writes the result of each record as a row of CSV or JSON Lines. Scheduled runs over data sets need this package, and
 * you can skip it if you only work with a judge's test files. Start at {@link ResultLayout}, which chooses the columns,
 * and {@link ResultColumn}, which writes each value.
 */
@NullMarked
package io.flipbatch.batch.rows;

import org.jspecify.annotations.NullMarked;
