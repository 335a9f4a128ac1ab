package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;

/**
 * Says which inputs are searched when a new test is needed. A source is either a set of board sizes, such as "long
 * boards with two rows", or a kind of whole file, such as "a file with many small cases".
 */
public sealed interface TestSource permits TestSizeGroup, CandidateFiles.Kind {
    /** Returns whether this source accepts a board of this size. For example, "boards with two rows" rejects 3x3. */
    default boolean allows(Size size) {
        return true;
    }
}
