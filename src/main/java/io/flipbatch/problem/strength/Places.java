package io.flipbatch.problem.strength;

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
record Places(Size layout, int first, int last) {
    static Places of(Puzzle puzzle, Size size) {
        int count = puzzle.moveCount(size);
        int first = 0;
        int last = count - 1;
        while (last >= 0 && puzzle.moveAt(size, last) == null) {
            last--;
        }
        while (first < last && puzzle.moveAt(size, first) == null) {
            first++;
        }
        return new Places(count == size.cells() ? size : new Size.Row(count), Math.min(first, last), last);
    }

    int width() {
        return last < 0 ? 0 : last % layout.columns() - first % layout.columns() + 1;
    }

    int count() {
        return last < 0 ? 0 : width() * ((last - first) / layout.columns() + 1);
    }

    boolean hasRows() {
        return count() > width();
    }

    int topRight() {
        return first + width() - 1;
    }

    int bottomLeft() {
        return last - width() + 1;
    }

    IntStream top() {
        return IntStream.rangeClosed(first, topRight());
    }

    /** The number that a turn or a mirror brings to this place. */
    int source(Symmetry turn, int place) {
        int width = turn.transposes() ? layout.rows() : layout.columns();
        return turn.source(place / width, place % width, layout.rows(), layout.columns());
    }

    /** Compares solutions place by place, as they read once the board is turned or mirrored. */
    Comparator<Solution> order(Symmetry turn) {
        return (solution, other) -> {
            int difference = 0;
            for (int place = 0; difference == 0 && place < layout.cells(); place++) {
                int number = source(turn, place);
                difference = solution.at(number) - other.at(number);
            }
            return difference;
        };
    }

    Comparator<Solution> byPressesInTop() {
        return Comparator.comparingLong(solution -> top().filter(solution::has).count());
    }
}
