package io.flipbatch.testset.store;

import java.util.List;
import java.util.stream.Stream;

/**
 * The input and the answer keys of one test, as paths below the root of the test set.
 *
 * @param keys the keys that exist. A test usually has one key, but may have none or several
 * @param newKey the path at which a key for this test is written: the first existing key, or else a name in the style
 *     of the set's other keys
 */
public record TestFiles(String input, List<String> keys, String newKey) {
    /** Returns the path of the input, followed by the paths of its answer keys. */
    public Stream<String> files() {
        return Stream.concat(Stream.of(input), keys.stream());
    }
}
