package io.flipbatch.batch.run;

/** An input that needs a person's attention: it failed, or its data is past the {@link Thresholds}. */
public record Concern(String input, String what, boolean failed) {}
