package io.flipbatch.testset.store;

import java.util.List;
import java.util.stream.Stream;

/**
 * The files of one test.
 *
 * @param keys the keys that it has: usually one
 * @param newKey what its key would be called, in the set's own naming
 */
public record TestFiles(String input, List<String> keys, String newKey) {
    /** The input, then the keys. */
    public Stream<String> files() {
        return Stream.concat(Stream.of(input), keys.stream());
    }
}
