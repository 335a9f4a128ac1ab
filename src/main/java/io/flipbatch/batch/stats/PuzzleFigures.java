package io.flipbatch.batch.stats;

import org.jspecify.annotations.Nullable;

/**
 * The main statistics of one puzzle's records. Unlike a {@link PuzzleTally}, this record has no histograms, so it is
 * small enough for a run to keep for each of thousands of inputs.
 *
 * @param randomUnsolvableRate the share of random boards of the same sizes that would be unsolvable
 */
public record PuzzleFigures(
        Counts counts,
        @Nullable Double randomUnsolvableRate,
        @Nullable Distribution solveNanos) {}
