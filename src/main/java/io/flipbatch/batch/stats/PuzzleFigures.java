package io.flipbatch.batch.stats;

import org.jspecify.annotations.Nullable;

/** The headline figures of one puzzle's records: small enough to keep for each of thousands of inputs. */
public record PuzzleFigures(
        Counts counts,
        @Nullable Double randomUnsolvableRate,
        @Nullable Spread solveNanos) {}
