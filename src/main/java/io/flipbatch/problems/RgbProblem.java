package io.flipbatch.problems;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzles.rgb.Rgb;

/** Problem 30023: one row of coloured bulbs. */
public final class RgbProblem implements Problem {
    private static final Format FORMAT = Format.of(Format.Body.ROW, Rgb.SYMBOLS, 3, 100_000);

    @Override
    public String number() {
        return "30023";
    }

    @Override
    public Puzzle puzzle() {
        return Rgb.PUZZLE;
    }

    @Override
    public Format format() {
        return FORMAT;
    }
}
