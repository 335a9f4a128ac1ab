package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Size;

/** Where the tests come from that may meet a requirement: lone cases of some sizes, or whole files. */
public sealed interface TestSource permits SizeClass, CandidateFiles.Kind {
    /** Whether a case of this size can count. */
    default boolean allows(Size size) {
        return true;
    }
}
