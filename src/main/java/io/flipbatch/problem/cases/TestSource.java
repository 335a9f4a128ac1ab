package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;

/**
 * Says where to look for a test that meets a {@link Requirement}. The source is either a group of board sizes, whose
 * cases are tried one at a time, or a kind of file with many cases.
 */
public sealed interface TestSource permits TestSizeGroup, CandidateFiles.Kind {
    /** Returns whether a case of this board size can meet a requirement that has this source. */
    default boolean allows(Size size) {
        return true;
    }
}
