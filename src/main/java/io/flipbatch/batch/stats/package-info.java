/**
 * Collects the statistics that the summaries and reports of a data set show: counts, histograms and timings. You can
 * skip this package if you only work with a judge's test files.
 *
 * <p>Start at {@link Tally}, which holds the statistics of a set of records. A tally's size is bounded however many
 * records it counts. Tallies give the same sum in any order, so each thread can keep a separate tally.
 */
@NullMarked
package io.flipbatch.batch.stats;

import org.jspecify.annotations.NullMarked;
