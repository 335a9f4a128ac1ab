package io.flipbatch.puzzle.row;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.stream.IntStream;

/** A move of Othello that exchanges any two pieces. Their indexes count from 0. */
record Swap(int left, int right) implements Move {
    @Override
    public String notation() {
        return "s" + (left + 1) + "-" + (right + 1);
    }

    @Override
    public IntStream numbers(Size size) {
        return IntStream.of(left, right);
    }

    @Override
    public void playOn(Board board) {
        board.swap(left, right);
    }
}
