package io.flipbatch.problems;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzles.othello.Othello;

/** Problem 13413: many rows of Othello pieces and their targets. */
public final class OthelloProblem implements Problem {
    private static final Format FORMAT =
            Format.of(Format.Body.START_AND_TARGET, Othello.SYMBOLS, 1, 100_000).withManyCases();

    @Override
    public String number() {
        return "13413";
    }

    @Override
    public Puzzle puzzle() {
        return Othello.PUZZLE;
    }

    @Override
    public Format format() {
        return FORMAT;
    }
}
