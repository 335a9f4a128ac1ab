package io.flipbatch.problem.lightsout;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Goal;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.lightsout.LightsOut;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Makes square boards, and tells of their solutions. */
final class Boards {
    /** Some cells of a board of side {@code n}. */
    @FunctionalInterface
    interface Figure {
        boolean has(int n, int row, int column);
    }

    private Boards() {}

    static Setup solvable(int n, Random random) {
        return LightsOut.PUZZLE.solvable(new Size.Grid(n, n), random);
    }

    static Setup unsolvable(int n, Random random) {
        return LightsOut.PUZZLE.spoil(solvable(n, random), random);
    }

    static Setup lit(int n, Figure lights) {
        Size size = new Size.Grid(n, n);
        return new Setup(
                size, new Board(size, LightsOut.SYMBOLS, i -> lights.has(n, i / n, i % n) ? 1 : 0).toString(), "");
    }

    /** The board that these taps put out. The figure is asked once about each cell, so it may be random. */
    static Setup tapped(int n, Figure taps) {
        String tapped = lit(n, taps).start();
        Figure at = (side, row, column) ->
                Math.min(row, column) >= 0 && Math.max(row, column) < n && tapped.charAt(row * n + column) == 'O';
        return lit(
                n,
                (side, row, column) -> at.has(n, row, column)
                        ^ at.has(n, row - 1, column)
                        ^ at.has(n, row + 1, column)
                        ^ at.has(n, row, column - 1)
                        ^ at.has(n, row, column + 1));
    }

    static Goal.Maker tapping(Figure taps) {
        return (n, random) -> tapped(n, taps);
    }

    /** Taps the top row as given for a side of N, and the other rows at random. */
    static Goal.Maker withTop(IntUnaryOperator top) {
        return (n, random) -> tapped(
                n,
                (side, row, column) ->
                        row == 0 ? ((top.applyAsInt(n) >>> column) & 1) == 1 : random.nextDouble() < 0.6);
    }

    /** The top row of the only best solution, or -1 where there is none, or a tie. */
    static int onlyBestTop(Case one) {
        List<Chaser.Solution> best = Chaser.of(one).solutions().stream()
                .filter(solution -> solution.taps() == one.answer())
                .toList();
        return best.size() == 1 ? best.get(0).top() : -1;
    }
}
