package io.flipbatch.puzzle;

import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** The shape of a board: a row of N cells, which prints as {@code N}, or a grid, which prints as {@code RxC}. */
public sealed interface Size {
    int rows();

    int columns();

    default int cells() {
        return rows() * columns();
    }

    /** Returns this size as the size of a grid. A single number N, as in {@code --size 5}, means N rows of N cells. */
    Grid asGrid();

    /** Parses a size such as {@code 12} or {@code 3x4}. Returns an empty result unless every number is positive. */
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

    /** The size of a board whose cells form a single line. */
    record Row(int columns) implements Size {
        private static final Row[] CACHED =
                IntStream.range(0, 256).mapToObj(Row::new).toArray(Row[]::new);

        /** Returns the size of a row. Short sizes come from a cache, to avoid creating an object for every record. */
        public static Row of(int columns) {
            return columns < CACHED.length ? CACHED[columns] : new Row(columns);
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

    /** The size of a board whose cells form a rectangle. */
    record Grid(int rows, int columns) implements Size {
        /** The most rows, and the most columns, that flipbatch accepts in a grid. */
        public static final int MAX_SIDE = 2000;

        /**
         * Sizes with fewer rows and fewer columns than this limit are cached. The limit must be a power of two, because
         * {@link #of} tests both sides at once by comparing {@code rows | columns} with it.
         */
        private static final int CACHED_SIDES = 16;

        private static final Grid[] CACHED = IntStream.range(0, CACHED_SIDES * CACHED_SIDES)
                .mapToObj(i -> new Grid(i / CACHED_SIDES, i % CACHED_SIDES))
                .toArray(Grid[]::new);

        /** Returns the size of a grid. Small sizes come from a cache, to avoid creating an object for every record. */
        public static Grid of(int rows, int columns) {
            return (rows | columns) < CACHED_SIDES ? CACHED[rows * CACHED_SIDES + columns] : new Grid(rows, columns);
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
