package io.flipbatch.problem.format;

import io.flipbatch.puzzle.Size;

/** The sizes that a problem's boards may have. Where one number, N, gives the size, it is the number of columns. */
public record Bounds(Shape shape, Range rows, Range columns) {
    /** How the sides of a board depend on each other. */
    public enum Shape {
        ROW,
        SQUARE,
        RECTANGLE
    }

    /** The size with these sides, within the bounds or not. Only a rectangle has a number of rows of its own. */
    public Size size(int height, int width) {
        return switch (shape) {
            case ROW -> Size.Row.of(width);
            case SQUARE -> new Size.Grid(width, width);
            case RECTANGLE -> new Size.Grid(height, width);
        };
    }

    /** The allowed size that is nearest to these sides. */
    public Size nearest(int height, int width) {
        return size(rows.nearest(height), columns.nearest(width));
    }

    public Size smallest() {
        return size(rows.min(), columns.min());
    }

    public Size largest() {
        return size(rows.max(), columns.max());
    }

    public boolean allows(Size size) {
        return rows.contains(size.rows()) && columns.contains(size.columns());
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
