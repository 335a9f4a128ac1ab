package io.flipbatch.problem.format;

import static java.util.stream.Collectors.joining;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Computes and verifies answers that show which cells to press. Such an answer has one number for each cell, row by
 * row, which says how often the cell is pressed.
 */
public final class PressGrids {
    private PressGrids() {}

    /**
     * Returns a solution as a string of digits, which say how often each move is made. For example, "010" makes only
     * the second move.
     *
     * @param least if true, all shortest solutions are compared, and the string that sorts first is returned
     * @return null if {@code least} is true and there are too many solutions to compare them all
     */
    public static @Nullable String of(Instance instance, Outcome.Solved solution, boolean least) {
        int[] presses = counts(instance, solution);
        if (least && solution.minimum() > 0) {
            if (instance.solutionCount().orElseThrow().doubleValue() * presses.length > Instance.DEFAULT_EFFORT) {
                return null;
            }
            presses = instance.everySolution()
                    .filter(grid -> Arrays.stream(grid).sum() == solution.minimum())
                    .min(Arrays::compare)
                    .orElseThrow();
        }
        // Play the presses on the board, so that a bug in a solver cannot produce a wrong answer key.
        if (Arrays.stream(presses).sum() != solution.minimum() || !reachGoal(instance, presses)) {
            throw new IllegalStateException("presses of size " + instance.size() + " failed their replay");
        }
        return Arrays.stream(presses).mapToObj(Integer::toString).collect(joining());
    }

    /** Returns how often a solution makes each move, indexed by move number. */
    public static int[] counts(Instance instance, Outcome.Solved solution) {
        int[] counts = new int[instance.puzzle().moveCount(instance.size())];
        solution.moves().stream()
                .flatMapToInt(move -> move.numbers(instance.size()))
                .forEach(number -> counts[number]++);
        return counts;
    }

    /** Plays the presses one by one on the start board, and returns whether the board is then solved. */
    public static boolean reachGoal(Instance instance, int[] presses) {
        Board board = instance.start();
        for (int move = 0; move < presses.length; move++) {
            for (int left = presses[move] % board.symbols().length(); left > 0; left--) {
                Move press = instance.moveAt(move);
                if (press == null) {
                    return false;
                }
                press.playOn(board);
            }
        }
        return instance.isGoal(board);
    }
}
