package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.stream.IntStream;

/** A tap on the cell at {@code row} and {@code column}, from 0. */
record Tap(int row, int column) implements Move {
    static Tap at(int cell, Size size) {
        return new Tap(cell / size.columns(), cell % size.columns());
    }

    @Override
    public String notation() {
        return "r" + (row + 1) + "c" + (column + 1);
    }

    @Override
    public IntStream cells(Size size) {
        return IntStream.of(row * size.columns() + column);
    }

    @Override
    public void playOn(Board board) {
        toggle(board, row, column);
        toggle(board, row - 1, column);
        toggle(board, row + 1, column);
        toggle(board, row, column - 1);
        toggle(board, row, column + 1);
    }

    private static void toggle(Board board, int row, int column) {
        Size size = board.size();
        if (row >= 0 && row < size.rows() && column >= 0 && column < size.columns()) {
            board.advance(row * size.columns() + column);
        }
    }
}
