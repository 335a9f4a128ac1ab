package io.flipbatch.problem.cases;

/** The kinds of test file that flipbatch generates for a problem whose input holds several cases. */
public enum FileKind implements TestSource {
    /** A file with the smallest number of cases that the problem allows. */
    FEWEST_CASES("FEWEST"),
    /**
     * A short file with very different cases, such as a large board followed by a small board. It catches a program
     * that forgets to reset its variables between cases.
     */
    MIXED_CASES("TOURS"),
    /** A file with a large number of small cases. */
    MANY_CASES("MANY"),
    /** A file with several cases of the largest board size. */
    LARGEST_CASES("LARGEST"),
    /** The longest valid file: it has as many cases as the problem allows, and each case has the largest size. */
    LARGEST_FILE("LARGEST_FILE");

    /** This text is mixed into the random seed, so changing it changes the generated tests. */
    final String seedLabel;

    FileKind(String seedLabel) {
        this.seedLabel = seedLabel;
    }
}
