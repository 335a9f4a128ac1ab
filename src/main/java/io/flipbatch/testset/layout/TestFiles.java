package io.flipbatch.testset.layout;

import java.util.List;

/**
 * The files of one test.
 *
 * @param keys the keys that it has: usually one
 * @param newKey what its key would be called, in the set's own naming
 */
public record TestFiles(String input, List<String> keys, String newKey) {}
