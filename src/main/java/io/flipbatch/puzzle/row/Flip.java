package io.flipbatch.puzzle.row;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.stream.IntStream;

/** A move of Othello that turns one piece over to its other colour. The index counts from 0. */
record Flip(int index) implements Move {
    @Override
    public String notation() {
        return "f" + (index + 1);
    }

    @Override
    public IntStream numbers(Size size) {
        return IntStream.of(index);
    }

    @Override
    public void playOn(Board board) {
        board.advance(index);
    }
}
