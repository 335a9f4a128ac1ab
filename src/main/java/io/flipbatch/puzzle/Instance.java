package io.flipbatch.puzzle;

import org.jspecify.annotations.Nullable;

/** One valid start and goal of a puzzle. Instances are immutable, and solving one is a pure function. */
public interface Instance {
    /** The steps of search that a proof may take unless told otherwise: a few seconds' worth. */
    long DEFAULT_EFFORT = 1_000_000_000L;

    Size size();

    /** Finds the fewest moves. Where proving that would take more than {@code effort} steps of search, says so. */
    Outcome solve(long effort);

    /** A fresh board in the starting position. */
    Board start();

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
