package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Where a board's moves lie, by their numbers. They form a rectangle, which is smaller than the board where a press
 * must fit inside it. Moves that do not go with the cells lie in a row of their own.
 *
 * @param first the top left place, or -1 if there is none
 * @param last the bottom right place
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

    public int width() {
        return last < 0 ? 0 : last % layout.columns() - first % layout.columns() + 1;
    }

    public int count() {
        return last < 0 ? 0 : width() * ((last - first) / layout.columns() + 1);
    }

    public boolean hasRows() {
        return count() > width();
    }

    public int topRight() {
        return first + width() - 1;
    }

    public int bottomLeft() {
        return last - width() + 1;
    }

    public IntStream top() {
        return IntStream.rangeClosed(first, topRight());
    }

    /** The number that a turn or a mirror brings to this place. */
    public int source(Symmetry turn, int place) {
        int width = turn.transposes() ? layout.rows() : layout.columns();
        return turn.source(place / width, place % width, layout.rows(), layout.columns());
    }

    /** Compares solutions place by place, as they read once the board is turned or mirrored. */
    public Comparator<Solution> order(Symmetry turn) {
        return (solution, other) -> {
            int difference = 0;
            for (int place = 0; difference == 0 && place < layout.cells(); place++) {
                int number = source(turn, place);
                difference = solution.at(number) - other.at(number);
            }
            return difference;
        };
    }

    public Comparator<Solution> byPressesInTop() {
        return Comparator.comparingLong(solution -> top().filter(solution::has).count());
    }
}
