package io.flipbatch.problem.othello;

import io.flipbatch.problem.Format;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.othello.Othello;
import java.util.List;

/** Problem 13413: many rows of Othello pieces and their targets. */
public final class OthelloProblem extends Problem {
    static final int MAX_N = 100_000;

    public OthelloProblem() {
        super(
                "13413",
                Othello.PUZZLE,
                Format.of(Format.Body.START_AND_TARGET, Othello.SYMBOLS, 1, MAX_N)
                        .withManyCases());
    }

    @Override
    public List<Goal> goals() {
        return OthelloGoals.all();
    }

    @Override
    public List<Mistake> mistakes() {
        return OthelloMistakes.all();
    }
}
