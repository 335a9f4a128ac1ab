/**
 * Solves every record of a data set, on several threads and in bounded memory. Scheduled runs use this package, and so
 * do audits of data sets. You can skip it if you only work with a judge's test files.
 *
 * <p>Start at {@link Run}, which goes through the inputs one after another. For each input, {@link Batch} sends the
 * records through the {@link Pipeline} to a {@link RecordSolver}. The results go to a {@link Destination}.
 */
@NullMarked
package io.flipbatch.batch;

import org.jspecify.annotations.NullMarked;
