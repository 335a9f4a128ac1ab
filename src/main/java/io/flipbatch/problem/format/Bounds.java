package io.flipbatch.problem.format;

import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The board sizes that a problem allows. The input reader checks sizes against these bounds, and the test generators
 * choose sizes within them. If a single number N gives the size, N is the number of columns.
 *
 * @param mostCells the largest allowed value of rows times columns
 */
public record Bounds(Shape shape, Range rows, Range columns, int mostCells) {
    /**
     * The shape of a problem's boards: one row of N cells, an N by N square, or a rectangle of any height and width.
     */
    public enum Shape {
        ROW,
        SQUARE,
        RECTANGLE
    }

    /**
     * Returns narrower bounds that allow only boards of at most {@code cells} cells. For example, squares of side 2 to
     * 18 become squares of side 2 to 5 if {@code cells} is 30. The smallest allowed board must fit in {@code cells}
     * cells.
     */
    public Bounds upTo(int cells) {
        boolean isSquare = shape == Shape.SQUARE;
        int tallest = isSquare ? (int) Math.sqrt(cells) : cells / columns.min();
        int widest = isSquare ? tallest : cells / rows.min();
        return new Bounds(shape, rows.intersect(new Range(1, tallest)), columns.intersect(new Range(1, widest)), cells);
    }

    /** Returns narrower bounds that allow only boards at least this wide. */
    public Bounds fromWidth(int narrowest) {
        return new Bounds(shape, rows, columns.intersect(new Range(narrowest, Range.OPEN)), mostCells);
    }

    /**
     * Returns a board size with this height and width, without checking that the problem allows it. If the problem's
     * boards are single rows or squares, only {@code width} is used.
     */
    public Size size(int height, int width) {
        return switch (shape) {
            case ROW -> Size.Row.of(width);
            case SQUARE -> new Size.Grid(width, width);
            case RECTANGLE -> new Size.Grid(height, width);
        };
    }

    /**
     * Returns the allowed board size that is nearest to this height and width. If the board would have too many cells,
     * its longer side is shortened until it fits.
     */
    public Size nearest(int height, int width) {
        Size size = size(rows.nearest(height), columns.nearest(width));
        while (size.cells() > mostCells) {
            boolean dropRow = size.columns() == columns.min() || size.rows() > Math.max(size.columns(), rows.min());
            size = dropRow ? size(size.rows() - 1, size.columns()) : size(size.rows(), size.columns() - 1);
        }
        return size;
    }

    public Size smallest() {
        return size(rows.min(), columns.min());
    }

    /** Returns the allowed size with the most cells. Among several such sizes, it returns the closest to a square. */
    public Size largest() {
        Size whole = size(rows.max(), columns.max());
        if (whole.cells() <= mostCells) {
            return whole;
        }
        return IntStream.rangeClosed(rows.min(), rows.max())
                .mapToObj(height -> size(height, columns.nearest(mostCells / height)))
                .max(Comparator.comparingInt(Size::cells)
                        .thenComparingInt(size -> Math.min(size.rows(), size.columns())))
                .orElseThrow();
    }

    public boolean allows(Size size) {
        return rows.contains(size.rows()) && columns.contains(size.columns()) && size.cells() <= mostCells;
    }

    /** Returns the error message for a size whose sides are each in range, but which has too many cells. */
    public String errorFor(Size size) {
        return "a board of " + size + " has " + Phrases.count(size.cells(), "cell") + "; expected at most "
                + Phrases.number(mostCells);
    }

    public boolean isRow() {
        return shape == Shape.ROW;
    }

    public boolean isRectangle() {
        return shape == Shape.RECTANGLE;
    }

    public boolean isFixed() {
        return rows.isFixed() && columns.isFixed();
    }

    /**
     * Returns the allowed heights of a board if {@code side} is {@code ROWS}. Returns the allowed widths if it is
     * {@code COLUMNS} or {@code N}.
     */
    public Range of(Placeholder side) {
        return side == Placeholder.ROWS ? rows : columns;
    }
}
