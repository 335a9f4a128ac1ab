package io.flipbatch.batch.stats;

/** The minimum, mean, median, 99th percentile and maximum of some values. */
public record Distribution(long min, double mean, long p50, long p99, long max) {}
