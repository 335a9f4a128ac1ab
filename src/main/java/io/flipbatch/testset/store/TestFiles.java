package io.flipbatch.testset.store;

import java.util.List;
import java.util.stream.Stream;

/**
 * The files of one test, as paths below the root of the test set.
 *
 * @param keys the existing answer keys (expected outputs). A test usually has one, but may have none or several
 * @param newKey the path at which to write an answer key. It is the first of {@code keys}, or a newly chosen name if
 *     {@code keys} is empty
 */
public record TestFiles(String input, List<String> keys, String newKey) {
    /** Returns the path of the input, followed by the paths of its answer keys. */
    public Stream<String> files() {
        return Stream.concat(Stream.of(input), keys.stream());
    }
}
