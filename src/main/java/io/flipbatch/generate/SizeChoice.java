package io.flipbatch.generate;

import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code generate --size}: a number such as {@code 5}, a range such as {@code 3..100}, or a shape such as
 * {@code 4x6}. The number 5 means a row of 5 cells or a 5x5 grid, depending on the puzzle.
 *
 * @param shape the rows and columns, as in {@code 4x6}, or null if a number or a range was given
 */
public record SizeChoice(int least, int most, Size.@Nullable Grid shape) {
    /**
     * The longest row that can be generated. Its start and target boards still fit in a record that flipbatch can read.
     */
    private static final int LONGEST_ROW = 8_000_000;

    /** Parses a size such as {@code 5}, {@code 3..100} or {@code 4x6}. Returns empty for any other text. */
    public static Optional<SizeChoice> parse(String text) {
        String[] ends = text.split("\\.\\.", -1);
        Size first = Size.parse(ends[0]).orElse(null);
        Size last = Size.parse(ends[ends.length - 1]).orElse(null);
        if (ends.length == 1 && first instanceof Size.Grid grid) {
            int longer = Math.max(grid.rows(), grid.columns());
            return Optional.of(new SizeChoice(longer, longer, grid));
        }
        if (ends.length > 2 || !(first instanceof Size.Row least) || !(last instanceof Size.Row most)) {
            return Optional.empty();
        }
        return least.columns() <= most.columns()
                ? Optional.of(new SizeChoice(least.columns(), most.columns(), null))
                : Optional.empty();
    }

    /** Returns the shape that every grid will have, or null if there is a range of sizes. */
    public Size.@Nullable Grid onlyShape() {
        return shape == null && least == most ? new Size.Grid(least, most) : shape;
    }

    /**
     * Returns this choice without the sizes that are too small for the puzzle.
     *
     * @throws Refusal if no size is left, or if a size is too large or has the wrong shape
     */
    SizeChoice fitTo(Puzzle puzzle) throws Refusal {
        int smallest = puzzle.smallest().columns();
        boolean grid = puzzle.isGrid();
        int limit = grid ? Size.Grid.MAX_SIDE : LONGEST_ROW;
        if (shape != null && !grid) {
            throw new Refusal(puzzle + " is a row, and cannot have the size " + shape + "; give N or A..B");
        }
        if (most < smallest || most > limit) {
            throw new Refusal("sizes of " + puzzle + " run from " + smallest + " to " + Phrases.number(limit));
        }
        if (sizeOf(puzzle, most).cells() > puzzle.mostCells()) {
            throw new Refusal("a board of " + puzzle + " has at most " + Phrases.count(puzzle.mostCells(), "cell"));
        }
        return new SizeChoice(Math.max(least, smallest), most, shape);
    }

    /** Returns the board size that {@code n} stands for: a row of n cells, a grid of n by n, or the given shape. */
    Size sizeOf(Puzzle puzzle, int n) {
        if (shape != null) {
            return shape;
        }
        return puzzle.isGrid() ? new Size.Grid(n, n) : new Size.Row(n);
    }
}
