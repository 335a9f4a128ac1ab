package io.flipbatch.problem.bulbs;

import io.flipbatch.problem.Format;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.bulbs.Bulbs;
import java.util.List;

/** Problem 2138: one row of bulbs and its target. */
public final class BulbsProblem extends Problem {
    static final int MAX_N = 100_000;

    public BulbsProblem() {
        super("2138", Bulbs.PUZZLE, Format.of(Format.Body.START_AND_TARGET, Bulbs.SYMBOLS, 2, MAX_N));
    }

    @Override
    public List<Goal> goals() {
        return BulbsGoals.all();
    }

    @Override
    public List<Mistake> mistakes() {
        return BulbsMistakes.all();
    }
}
