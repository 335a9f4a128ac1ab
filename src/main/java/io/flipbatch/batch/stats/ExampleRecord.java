package io.flipbatch.batch.stats;

/** A record that needs attention, with a description of its fault. */
public record ExampleRecord(String input, long line, String id, String detail) {}
