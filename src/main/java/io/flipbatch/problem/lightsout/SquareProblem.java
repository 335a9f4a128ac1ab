package io.flipbatch.problem.lightsout;

import io.flipbatch.problem.CommonMistakes;
import io.flipbatch.problem.Format;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Problem 14927: Lights Out on a square board of up to 18 by 18. */
public final class SquareProblem extends Problem {
    private static final int MAX_N = 18;

    public SquareProblem() {
        super(
                "14927",
                LightsOut.PUZZLE,
                Format.of(Format.Body.SPACED_GRID, LightsOut.SYMBOLS, 2, MAX_N).spelledWith("01"));
    }

    @Override
    public List<Goal> goals() {
        List<Goal> goals = new ArrayList<>();
        goals.add(Goal.of(
                "smallest-all-lit",
                Range.exactly(2),
                "all lit",
                one -> one.answer() == 4,
                Boards.tapping((n, row, column) -> true)));
        goals.add(Goal.of(
                "smallest-one-tap", Range.exactly(2), "the answer 1", one -> one.answer() == 1, Boards::solvable));
        goals.add(BoardGoals.ordinary("three", Range.exactly(3)));
        goals.add(BoardGoals.ordinary("small", Range.of(6, 8)));
        goals.add(BoardGoals.ordinary("medium", Range.of(12, 13)));
        goals.add(BoardGoals.ordinary("fifteen", Range.exactly(15)));
        IntStream.rangeClosed(2, MAX_N)
                .filter(n -> LightsOut.nullity(new Size.Grid(n, n)) > 0)
                .forEach(n -> goals.addAll(SingularGoals.of(n)));
        goals.addAll(SingularGoals.extremes());
        goals.addAll(BoardGoals.extremes("largest-", Range.exactly(MAX_N)));
        goals.addAll(BoardGoals.topRows("largest-", Range.exactly(MAX_N)));
        return goals;
    }

    @Override
    public List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>(BoardMistakes.onAnyBoard(MAX_N));
        mistakes.addAll(BoardMistakes.amongSolutions());
        mistakes.add(CommonMistakes.zeroForImpossible());
        mistakes.add(CommonMistakes.smallBuffer(MAX_N - 1));
        mistakes.add(CommonMistakes.narrowCounter(Byte.SIZE));
        mistakes.add(BoardMistakes.topRows(
                "16-bit-top-row", "tries only 16 bits of the top row", (n, top) -> top < 1 << Short.SIZE));
        return mistakes;
    }
}
