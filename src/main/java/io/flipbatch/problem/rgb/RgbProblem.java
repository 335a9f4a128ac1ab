package io.flipbatch.problem.rgb;

import io.flipbatch.problem.Format;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.rgb.Rgb;
import java.util.List;

/** Problem 30023: one row of coloured bulbs. */
public final class RgbProblem extends Problem {
    static final int MAX_N = 100_000;
    /** Every place pressed twice. At this N only one colour can be reached, so there is no cheaper way. */
    static final int MAX_ANSWER = 2 * (MAX_N - 2);

    public RgbProblem() {
        super("30023", Rgb.PUZZLE, Format.of(Format.Body.ROW, Rgb.SYMBOLS, 3, MAX_N));
    }

    @Override
    public List<Goal> goals() {
        return RgbGoals.all();
    }

    @Override
    public List<Mistake> mistakes() {
        return RgbMistakes.all();
    }
}
