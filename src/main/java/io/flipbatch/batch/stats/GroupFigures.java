package io.flipbatch.batch.stats;

/** The counts for the records that share a value in the column of {@code --group-by}. */
public record GroupFigures(Counts counts, VerdictCounts attempts) {}
