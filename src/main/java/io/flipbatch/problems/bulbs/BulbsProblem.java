package io.flipbatch.problems.bulbs;

import io.flipbatch.judge.Format;
import io.flipbatch.judge.Goal;
import io.flipbatch.judge.Mistake;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzles.bulbs.Bulbs;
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
