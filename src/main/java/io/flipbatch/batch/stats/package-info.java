/**
 * Counts and timings: solved and rejected records come in, and a {@link Tally} goes out. Tallies are bounded in size,
 * and add up to the same in any order. Start at {@link RecordSolver}.
 */
@NullMarked
package io.flipbatch.batch.stats;

import org.jspecify.annotations.NullMarked;
