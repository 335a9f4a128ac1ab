package io.flipbatch.batch;

/** An input that needs a person's attention, because it failed or exceeded the {@link Thresholds}. */
public record InputConcern(String input, String what, boolean failed) {}
