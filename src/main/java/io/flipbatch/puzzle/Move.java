package io.flipbatch.puzzle;

import java.util.stream.IntStream;

/** One move of a puzzle, such as the press of a switch. Solutions and graded attempts are lists of moves. */
public interface Move {
    /** Returns the move as users write it, such as {@code 3} or {@code r2c5}. Positions usually count from 1. */
    String notation();

    /**
     * Returns the numbers that identify this move, counting from 0. A press has one number, which is its switch. An
     * Othello swap has two, which are the swapped cells. Passing the numbers to {@link Instance#moveAt} gives this move
     * again.
     */
    IntStream numbers(Size size);

    /**
     * Returns the cells to highlight when a picture shows this move. By default, a press highlights the pressed cell,
     * and a swap highlights both swapped cells.
     */
    default IntStream cells(Size size) {
        return numbers(size);
    }

    void playOn(Board board);

    /** Undoes this move. With K colours, playing a move K times changes nothing, so K - 1 more plays undo it. */
    default void undoOn(Board board) {
        for (int played = 1; played < board.symbols().length(); played++) {
            playOn(board);
        }
    }
}
