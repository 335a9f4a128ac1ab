package io.flipbatch.batch.stats;

import org.jspecify.annotations.Nullable;

/**
 * The main figures for one puzzle's records. They are small, so a run can keep them for each of thousands of inputs.
 */
public record PuzzleFigures(
        Counts counts,
        @Nullable Double randomUnsolvableRate,
        @Nullable Distribution solveNanos) {}
