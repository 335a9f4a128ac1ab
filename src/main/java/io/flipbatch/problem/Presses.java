package io.flipbatch.problem;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Press grids: how often each cell is pressed, row by row. */
final class Presses {
    private Presses() {}

    /** The presses of a solution, as a digit for each cell. */
    static String of(Instance instance, Outcome.Solved solution) {
        int[] presses = new int[instance.size().cells()];
        solution.moves().stream()
                .flatMapToInt(move -> move.cells(instance.size()))
                .forEach(cell -> presses[cell]++);
        return replayed(instance, presses, solution.minimum());
    }

    /** The least of the shortest press grids, or null if there are too many solutions to look at them all. */
    static @Nullable String least(Puzzle puzzle, Instance instance, int minimum) {
        if (minimum == 0) {
            return replayed(instance, new int[instance.size().cells()], 0);
        }
        if (puzzle.solutionCount(instance.size()) * instance.size().cells() > Instance.DEFAULT_EFFORT) {
            return null;
        }
        int[] least = instance.solutions()
                .filter(presses -> Arrays.stream(presses).sum() == minimum)
                .min(Arrays::compare)
                .orElseThrow();
        return replayed(instance, least, minimum);
    }

    /** No key shows presses that the plain rules have not confirmed. */
    private static String replayed(Instance instance, int[] presses, int minimum) {
        if (Arrays.stream(presses).sum() != minimum || !reachGoal(instance, presses)) {
            throw new IllegalStateException("presses of size " + instance.size() + " failed their replay");
        }
        StringBuilder digits = new StringBuilder(presses.length);
        Arrays.stream(presses).forEach(digits::append);
        return digits.toString();
    }

    /** Plays the presses by the plain rules. */
    static boolean reachGoal(Instance instance, int[] presses) {
        Board board = instance.start();
        for (int cell = 0; cell < presses.length; cell++) {
            for (int left = presses[cell]; left > 0; left--) {
                Move press = instance.moveAt(cell);
                if (press == null) {
                    return false;
                }
                press.playOn(board);
            }
        }
        return instance.isGoal(board);
    }
}
