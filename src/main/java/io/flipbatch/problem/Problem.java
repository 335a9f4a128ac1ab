package io.flipbatch.problem;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import java.util.List;

/** One judge's edition of a puzzle. Problems are immutable. */
public abstract class Problem {
    private final String number;
    private final Puzzle puzzle;
    private final Format format;

    protected Problem(String number, Puzzle puzzle, Format format) {
        this.number = number;
        this.puzzle = puzzle;
        this.format = format;
    }

    /** The problem's number at the Baekjoon Online Judge. */
    public final String number() {
        return number;
    }

    public final Puzzle puzzle() {
        return puzzle;
    }

    public final Format format() {
        return format;
    }

    /** What a complete test set contains. */
    public abstract List<Goal> goals();

    /** The wrong solutions that a complete test set refutes, and those that no valid input can. */
    public abstract List<Mistake> mistakes();

    /** Solves the cases of a valid input. */
    public final List<Case> solve(List<Setup> cases) {
        return cases.stream().map(setup -> new Case(setup, answer(setup))).toList();
    }

    /** A problem's bounds keep every case far within the default effort. */
    public final int answer(Setup setup) {
        return puzzle().read(setup).solve(Instance.DEFAULT_EFFORT).answer().orElseThrow();
    }
}
