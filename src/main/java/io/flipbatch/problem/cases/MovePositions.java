package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The rectangle of positions on a board at which a move can be made. For example, a move that flips a 3x3 block fits on
 * a 5x5 board at only 9 positions.
 *
 * @param layout the size of the grid in which positions are numbered, row by row from 0. This is normally the size of
 *     the board. A puzzle whose moves do not correspond to cells gets a single row, with one position per move
 * @param first the top-left position, or -1 if no move fits on the board
 * @param last the bottom-right position, or -1 if no move fits on the board
 */
public record MovePositions(Size layout, int first, int last) {
    static MovePositions of(Puzzle puzzle, Size size) {
        int count = puzzle.moveCount(size);
        int first = 0;
        int last = count - 1;
        while (last >= 0 && puzzle.moveAt(size, last) == null) {
            last--;
        }
        while (first < last && puzzle.moveAt(size, first) == null) {
            first++;
        }
        return new MovePositions(count == size.cells() ? size : new Size.Row(count), Math.min(first, last), last);
    }

    /** Returns in how many columns a move can be made. A 3x3 block fits at 3 columns of a 5x5 board. */
    public int width() {
        return last < 0 ? 0 : last % layout.columns() - first % layout.columns() + 1;
    }

    public int count() {
        return last < 0 ? 0 : width() * ((last - first) / layout.columns() + 1);
    }

    /** Returns whether moves can be made in more than one row. */
    public boolean hasRows() {
        return count() > width();
    }

    public int topRight() {
        return first + width() - 1;
    }

    public int bottomLeft() {
        return last - width() + 1;
    }

    /** Returns the positions of the top row, from left to right. */
    public IntStream topRow() {
        return IntStream.rangeClosed(first, topRight());
    }

    /**
     * Returns where the cell at {@code position} was before the board was rotated or mirrored. For example, after
     * left-right mirroring, the top-left cell came from the top right.
     */
    public int source(Symmetry symmetry, int position) {
        int width = symmetry.transposes() ? layout.rows() : layout.columns();
        return symmetry.source(position / width, position % width, layout.rows(), layout.columns());
    }

    /**
     * Returns a comparator that sorts solutions like words in a dictionary: by the presses of the first switch, then of
     * the second, and so on. The board is first mirrored or rotated by {@code symmetry}.
     */
    public Comparator<Solution> order(Symmetry symmetry) {
        return (solution, other) -> {
            int difference = 0;
            for (int position = 0; difference == 0 && position < layout.cells(); position++) {
                int number = source(symmetry, position);
                difference = solution.timesPressed(number) - other.timesPressed(number);
            }
            return difference;
        };
    }

    /** Returns a comparator that sorts solutions by how many switches they press in the top row. */
    public Comparator<Solution> byPressesInTopRow() {
        return Comparator.comparingLong(
                solution -> topRow().filter(solution::isPressed).count());
    }
}
