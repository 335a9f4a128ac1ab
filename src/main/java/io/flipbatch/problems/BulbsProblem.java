package io.flipbatch.problems;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzles.bulbs.Bulbs;

/** Problem 2138: one row of bulbs and its target. */
public final class BulbsProblem implements Problem {
    private static final Format FORMAT = Format.of(Format.Body.START_AND_TARGET, Bulbs.SYMBOLS, 2, 100_000);

    @Override
    public String number() {
        return "2138";
    }

    @Override
    public Puzzle puzzle() {
        return Bulbs.PUZZLE;
    }

    @Override
    public Format format() {
        return FORMAT;
    }
}
