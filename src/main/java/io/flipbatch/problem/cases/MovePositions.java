package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The positions on a board at which a move can be made. flipbatch uses them to describe wrong solutions, such as "never
 * presses the top-right switch". A position is the number of a move, counted row by row from 0.
 *
 * <p>The valid positions form a rectangle. It is smaller than the board if a move must fit inside the board, as a 3x3
 * block must. If the puzzle does not have one move number for each cell, the moves are treated as a single row.
 *
 * @param layout the grid in which the moves are numbered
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

    /** Returns the number of valid positions in one row. */
    public int width() {
        return last < 0 ? 0 : last % layout.columns() - first % layout.columns() + 1;
    }

    public int count() {
        return last < 0 ? 0 : width() * ((last - first) / layout.columns() + 1);
    }

    /** Returns whether the valid positions fill more than one row. */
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
     * Returns where a switch came from when the board was rotated or mirrored. For example, after mirroring left to
     * right, the source of the top-left position is the top-right position.
     */
    public int source(Symmetry symmetry, int position) {
        int width = symmetry.transposes() ? layout.rows() : layout.columns();
        return symmetry.source(position / width, position % width, layout.rows(), layout.columns());
    }

    /**
     * Returns an order in which a contestant's program might go through the solutions. Each solution is read as a
     * string of press counts, row by row, and the strings are sorted. {@code symmetry} mirrors or rotates the board
     * first. For example, with left-right mirroring, each row is read from the right.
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

    /** Returns an order of solutions by the number of switches that they press in the top row. */
    public Comparator<Solution> byPressesInTopRow() {
        return Comparator.comparingLong(
                solution -> topRow().filter(solution::isPressed).count());
    }
}
