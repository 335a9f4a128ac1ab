package io.flipbatch.testset.judge;

import java.util.List;

/**
 * The tests that a judge would pass over.
 *
 * @param manifest the file that decides which tests the judge uses
 * @param inputs empty if the manifest cannot be read, so that nothing is known
 * @param remedy lines that say exactly what to change
 */
public record Unused(String manifest, List<String> inputs, List<String> remedy) {}
