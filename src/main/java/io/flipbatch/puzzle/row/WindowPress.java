package io.flipbatch.puzzle.row;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.stream.IntStream;

/** A press of {@code width} cells from {@code index} on, from 0. */
public record WindowPress(int index, int width) implements Move {

    @Override
    public String notation() {
        return Integer.toString(index + 1);
    }

    @Override
    public IntStream numbers(Size size) {
        return IntStream.of(index);
    }

    @Override
    public void playOn(Board board) {
        board.advance(index, index + width);
    }
}
