package io.flipbatch.problem.format;

import static java.util.stream.Collectors.joining;

import io.flipbatch.algebra.Coset;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Computes and verifies press grids, for problems whose answer shows which cells to press. A press grid says how often
 * each move is made. It is indexed by move number, which on a grid means the cells in row-by-row order.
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
        Size size = instance.size();
        int moves = instance.puzzle().moveCount(size);
        int[] solverPresses = counts(instance, solution);
        if (!least || solution.minimum() == 0) {
            return verifiedDigits(instance, solverPresses, solution.minimum());
        }
        if (instance.solutions().orElse(null) instanceof Coset coset
                && coset.count().doubleValue() * moves > Instance.DEFAULT_EFFORT) {
            return null;
        }
        Stream<int[]> shortest =
                instance.everySolution().filter(grid -> Arrays.stream(grid).sum() == solution.minimum());
        return verifiedDigits(instance, shortest.min(Arrays::compare).orElseThrow(), solution.minimum());
    }

    /** Returns how often a solution makes each move, indexed by move number. */
    public static int[] counts(Instance instance, Outcome.Solved solution) {
        int[] counts = new int[instance.puzzle().moveCount(instance.size())];
        solution.moves().stream()
                .flatMapToInt(move -> move.numbers(instance.size()))
                .forEach(number -> counts[number]++);
        return counts;
    }

    /**
     * Returns a solution as a string of digits, where each digit says how often one cell is pressed. The solution is
     * first played on the board to confirm that it works, so that a bug in a solver cannot produce a wrong answer key.
     */
    private static String verifiedDigits(Instance instance, int[] presses, int minimum) {
        if (Arrays.stream(presses).sum() != minimum || !reachGoal(instance, presses)) {
            throw new IllegalStateException("presses of size " + instance.size() + " failed their replay");
        }
        return Arrays.stream(presses).mapToObj(Integer::toString).collect(joining());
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
