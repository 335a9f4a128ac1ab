package io.flipbatch.problems;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzles.lightsout.LightsOut;

/** Problem 14927: Lights Out on a square board of up to 18 by 18. */
public final class SquareProblem implements Problem {
    private static final Format FORMAT =
            Format.of(Format.Body.SPACED_GRID, LightsOut.SYMBOLS, 2, 18).spelledWith("01");

    @Override
    public String number() {
        return "14927";
    }

    @Override
    public Puzzle puzzle() {
        return LightsOut.PUZZLE;
    }

    @Override
    public Format format() {
        return FORMAT;
    }
}
