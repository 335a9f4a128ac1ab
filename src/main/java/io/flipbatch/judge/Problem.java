package io.flipbatch.judge;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import java.util.List;

/** One judge's edition of a puzzle. Implementations are immutable. */
public interface Problem {
    /** The problem's number at the Baekjoon Online Judge. */
    String number();

    Puzzle puzzle();

    Format format();

    /** What a complete test set contains. */
    List<Goal> goals();

    /** The wrong solutions that a complete test set refutes, and those that no valid input can. */
    List<Mistake> mistakes();

    /** Solves the cases of a valid input. */
    default List<Case> solve(List<Setup> cases) {
        return cases.stream().map(setup -> new Case(setup, answer(setup))).toList();
    }

    /** A problem's bounds keep every case far within the default effort. */
    default int answer(Setup setup) {
        return puzzle().read(setup).solve(Instance.DEFAULT_EFFORT).answer().orElseThrow();
    }
}
