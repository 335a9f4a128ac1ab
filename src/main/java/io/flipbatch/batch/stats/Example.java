package io.flipbatch.batch.stats;

/** A record that needs attention, and what is the matter with it. */
public record Example(String input, long line, String id, String detail) {}
