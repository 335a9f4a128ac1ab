package io.flipbatch.puzzle.row;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.stream.IntStream;

/**
 * A move that changes some neighbouring cells of a row to their next colour. The puzzles {@code bulbs}, {@code rgb} and
 * {@code window} all have such moves. Any part of the range that is outside the row is ignored.
 *
 * @param index the number of the move, from 0
 * @param from the first cell that changes
 * @param to the cell after the last cell that changes
 */
public record RowPress(int index, int from, int to) implements Move {
    /** Returns the press that changes the cell at {@code index} and its two neighbours. */
    static RowPress around(int index) {
        return new RowPress(index, index - 1, index + 2);
    }

    /** Returns the press that changes {@code width} cells, starting with the cell at {@code index}. */
    public static RowPress startingAt(int index, int width) {
        return new RowPress(index, index, index + width);
    }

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
        board.advance(Math.max(0, from), Math.min(board.size().cells(), to));
    }
}
