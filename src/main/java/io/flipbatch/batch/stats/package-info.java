/** Counts and timings of records. All are bounded in size, and add up to the same in any order. */
@NullMarked
package io.flipbatch.batch.stats;

import org.jspecify.annotations.NullMarked;
