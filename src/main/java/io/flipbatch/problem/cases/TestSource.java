package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;

/**
 * Says where flipbatch searches for a new test: either among boards of certain sizes, or among whole files of a certain
 * kind, such as "a file with many small cases".
 */
public sealed interface TestSource permits SimilarSizes, FileKind {
    /** Returns whether this source accepts a board of this size. For example, "boards with two rows" rejects 3x3. */
    default boolean allows(Size size) {
        return true;
    }
}
