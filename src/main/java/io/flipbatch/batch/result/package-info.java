/**
 * Holds the {@link Result} of solving one record. It is a separate package because the solver, the row writers and the
 * statistics all depend on it. Only work on data sets needs it.
 */
@NullMarked
package io.flipbatch.batch.result;

import org.jspecify.annotations.NullMarked;
