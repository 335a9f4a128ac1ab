package io.flipbatch.puzzle;

import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** How many cells an instance has, and in what shape. It prints as {@code N} or {@code RxC}. */
public sealed interface Size {
    int rows();

    int columns();

    default int cells() {
        return rows() * columns();
    }

    /** This size as a grid's, where a bare {@code N} means N by N. */
    Grid asGrid();

    /** Reads {@code N} or {@code RxC}, with positive numbers. */
    static Optional<Size> parse(String text) {
        String[] sides = text.split("[xX×*]", -1);
        int[] numbers = Arrays.stream(sides)
                .mapToInt(side -> Span.of(side).strip().digits())
                .toArray();
        if (numbers.length > 2 || Arrays.stream(numbers).anyMatch(number -> number < 1)) {
            return Optional.empty();
        }
        return Optional.of(numbers.length == 1 ? new Row(numbers[0]) : new Grid(numbers[0], numbers[1]));
    }

    /** Cells in a line. */
    record Row(int columns) implements Size {
        private static final Row[] SHORT =
                IntStream.range(0, 256).mapToObj(Row::new).toArray(Row[]::new);

        /** The same as the constructor, but it shares the sizes of short rows, of which a file has millions. */
        public static Row of(int columns) {
            return columns < SHORT.length ? SHORT[columns] : new Row(columns);
        }

        @Override
        public int rows() {
            return 1;
        }

        @Override
        public Grid asGrid() {
            return new Grid(columns, columns);
        }

        @Override
        public String toString() {
            return Integer.toString(columns);
        }
    }

    /** Cells in a rectangle. */
    record Grid(int rows, int columns) implements Size {
        /** The longest side that is read. */
        public static final int MAX_SIDE = 2000;

        private static final int SMALL_SIDE = 16;
        private static final Grid[] SMALL = IntStream.range(0, SMALL_SIDE * SMALL_SIDE)
                .mapToObj(i -> new Grid(i / SMALL_SIDE, i % SMALL_SIDE))
                .toArray(Grid[]::new);

        /** The same as the constructor, but it shares the sizes of small grids. */
        public static Grid of(int rows, int columns) {
            return (rows | columns) < SMALL_SIDE ? SMALL[rows * SMALL_SIDE + columns] : new Grid(rows, columns);
        }

        @Override
        public Grid asGrid() {
            return this;
        }

        public Grid transposed() {
            return new Grid(columns, rows);
        }

        @Override
        public String toString() {
            return rows + "x" + columns;
        }
    }
}
