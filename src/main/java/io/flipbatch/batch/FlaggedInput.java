package io.flipbatch.batch;

/**
 * An input that needs a person's attention, because it failed or because it exceeded the {@link Thresholds}.
 *
 * @param what the problem in a few words, such as "3 rejected records"
 */
public record FlaggedInput(String input, String what, boolean failed) {}
