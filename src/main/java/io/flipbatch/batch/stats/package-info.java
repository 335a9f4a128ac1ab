/**
 * Solves records and adds their counts and timings to a {@link Tally}. A tally has a bounded size, and tallies give the
 * same sum in any order. Start at {@link RecordSolver}.
 */
@NullMarked
package io.flipbatch.batch.stats;

import org.jspecify.annotations.NullMarked;
