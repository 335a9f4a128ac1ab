package io.flipbatch.batch;

/**
 * An input file that a person should look at. Either the file could not be processed, or it has too many bad records,
 * such as more rejected records than the user allows.
 *
 * @param what the problem in a few words, such as "3 rejected records"
 */
public record FlaggedInput(String input, String what, boolean failed) {}
