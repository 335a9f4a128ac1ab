package io.flipbatch.problem.lightsout;

import io.flipbatch.problem.CommonMistakes;
import io.flipbatch.problem.Format;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.ArrayList;
import java.util.List;

/** Problem 14939: Lights Out on a board of ten by ten, where every board has exactly one solution. */
public final class TenByTenProblem extends Problem {
    private static final int N = 10;
    private static final Range SIZE = Range.exactly(N);

    public TenByTenProblem() {
        super("14939", LightsOut.PUZZLE, Format.of(Format.Body.GRID, LightsOut.SYMBOLS, N, N));
    }

    @Override
    public List<Goal> goals() {
        List<Goal> goals = new ArrayList<>(BoardGoals.extremes("", SIZE));
        goals.addAll(BoardGoals.topRows("", SIZE));
        goals.addAll(BoardGoals.edges(SIZE));
        goals.addAll(BoardGoals.densities(SIZE));
        return goals;
    }

    @Override
    public List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>(BoardMistakes.onAnyBoard(N));
        String unique = "every 10x10 board has exactly one solution";
        BoardMistakes.amongSolutions().forEach(mistake -> mistakes.add(mistake.harmless(unique)));
        mistakes.add(CommonMistakes.zeroForImpossible().harmless("every 10x10 board can be solved"));
        return mistakes;
    }
}
