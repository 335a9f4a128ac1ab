package io.flipbatch.batch.stats;

/** The main figures of some values. */
public record Spread(long min, double mean, long p50, long p99, long max) {}
