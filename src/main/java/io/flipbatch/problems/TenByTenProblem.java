package io.flipbatch.problems;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzles.lightsout.LightsOut;

/** Problem 14939: Lights Out on a board of ten by ten. */
public final class TenByTenProblem implements Problem {
    private static final Format FORMAT = Format.of(Format.Body.GRID, LightsOut.SYMBOLS, 10, 10);

    @Override
    public String number() {
        return "14939";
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
