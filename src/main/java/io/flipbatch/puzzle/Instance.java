package io.flipbatch.puzzle;

import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One valid start and goal of a puzzle. Instances are immutable, and solving one is a pure function. */
public interface Instance {
    /** The steps of search that a proof may take unless told otherwise: a few seconds' worth. */
    long DEFAULT_EFFORT = 1_000_000_000L;

    Puzzle puzzle();

    Size size();

    /** Finds the fewest moves. Where proving that would take more than {@code effort} steps of search, says so. */
    Outcome solve(long effort);

    /** The same, but a long proof reports the share of it that is done, from 0 to 1, on the calling thread. */
    default Outcome solve(long effort, DoubleConsumer progress) {
        return solve(effort);
    }

    /**
     * Every solution, made as it is asked for: how often the {@linkplain #moveAt(int) move at} each cell is played,
     * from 0 to one less than the number of colours. Those for all the colours that may be the goal are included.
     *
     * @throws UnsupportedOperationException if the puzzle has no {@linkplain Puzzle#rules rules} of the Lights Out
     *     family
     */
    default Stream<int[]> solutions() {
        throw new UnsupportedOperationException("the moves of " + puzzle() + " are not presses");
    }

    /** The unsolvable share of random boards like this one, if its holes or its target make it not that of its size. */
    default OptionalDouble ownUnsolvableRate() {
        return OptionalDouble.empty();
    }

    /** A fresh board in the starting position. */
    Board start();

    /** Whether the instance has a target of its own, in place of its puzzle's goal. */
    boolean hasTarget();

    /** A fresh board that is solved: the target, or else the first of the puzzle's goals. */
    Board goal();

    boolean isGoal(Board board);

    /** The move that names just this cell, counting from 0 row by row; null where the board has no such move. */
    @Nullable
    Move moveAt(int cell);

    /** The move that names two cells; null where the board has no such move. */
    default @Nullable Move moveAt(int cell, int other) {
        return null;
    }

    /**
     * Plays a solution by the plain rules, which share nothing with the solver.
     *
     * @throws IllegalStateException if it misses the goal or has another length than it claims
     */
    default void replay(Outcome.Solved solution) {
        Board board = start();
        int[] played = {0};
        solution.moves().stream().forEachOrdered(move -> {
            move.playOn(board);
            played[0]++;
        });
        if (played[0] != solution.minimum() || !isGoal(board)) {
            throw new IllegalStateException("a solution of size " + size() + " failed its replay");
        }
    }
}
