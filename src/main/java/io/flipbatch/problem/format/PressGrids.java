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

/** Press grids: how often each move is made, by its number. On a grid, that is each cell, row by row. */
public final class PressGrids {
    private PressGrids() {}

    /**
     * The presses of a solution, or with {@code least} the least of the shortest press grids, as a digit for each move.
     * Null if there are too many solutions to find the least.
     */
    public static @Nullable String of(Instance instance, Outcome.Solved solution, boolean least) {
        Size size = instance.size();
        int moves = instance.puzzle().moveCount(size);
        int[] own = counts(instance, solution);
        if (!least || solution.minimum() == 0) {
            return replayed(instance, own, solution.minimum());
        }
        if (instance.solutions().orElse(null) instanceof Coset coset
                && coset.count().doubleValue() * moves > Instance.DEFAULT_EFFORT) {
            return null;
        }
        Stream<int[]> shortest =
                instance.everySolution().filter(grid -> Arrays.stream(grid).sum() == solution.minimum());
        return replayed(instance, shortest.min(Arrays::compare).orElseThrow(), solution.minimum());
    }

    /** How often a solution makes each move. */
    public static int[] counts(Instance instance, Outcome.Solved solution) {
        int[] counts = new int[instance.puzzle().moveCount(instance.size())];
        solution.moves().stream()
                .flatMapToInt(move -> move.numbers(instance.size()))
                .forEach(number -> counts[number]++);
        return counts;
    }

    /** No key shows presses that the plain rules have not confirmed. */
    private static String replayed(Instance instance, int[] presses, int minimum) {
        if (Arrays.stream(presses).sum() != minimum || !reachGoal(instance, presses)) {
            throw new IllegalStateException("presses of size " + instance.size() + " failed their replay");
        }
        return Arrays.stream(presses).mapToObj(Integer::toString).collect(joining());
    }

    /** Plays the presses by the plain rules. */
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
