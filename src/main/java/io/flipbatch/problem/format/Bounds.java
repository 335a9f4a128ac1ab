package io.flipbatch.problem.format;

import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The sizes that a problem's boards may have. Where one number, N, gives the size, it is the number of columns.
 *
 * @param mostCells a bound on rows times columns
 */
public record Bounds(Shape shape, Range rows, Range columns, int mostCells) {
    /** How the sides of a board depend on each other. */
    public enum Shape {
        ROW,
        SQUARE,
        RECTANGLE
    }

    /** These bounds for boards of at most so many cells, which the smallest must meet. Each side left can occur. */
    public Bounds upTo(int cells) {
        boolean isSquare = shape == Shape.SQUARE;
        int tallest = isSquare ? (int) Math.sqrt(cells) : cells / columns.min();
        int widest = isSquare ? tallest : cells / rows.min();
        return new Bounds(shape, rows.part(new Range(1, tallest)), columns.part(new Range(1, widest)), cells);
    }

    /** The size with these sides, within the bounds or not. Only a rectangle has a number of rows of its own. */
    public Size size(int height, int width) {
        return switch (shape) {
            case ROW -> Size.Row.of(width);
            case SQUARE -> new Size.Grid(width, width);
            case RECTANGLE -> new Size.Grid(height, width);
        };
    }

    /** The allowed size that is nearest to these sides. Where it would have too many cells, the longer gives way. */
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

    /** The size with the most cells, and of several such the nearest to a square. */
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

    /** What to say of a size whose sides are each allowed, but not together. */
    public String refusal(Size size) {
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

    /** The numbers that a size's placeholder may stand for. */
    public Range of(Placeholder side) {
        return side == Placeholder.ROWS ? rows : columns;
    }
}
