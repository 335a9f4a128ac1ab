package io.flipbatch.problem.textbook;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/** Wrong solutions to 1080, which flip a 3x3 block wherever its top left cell is wrong. */
final class WrongMatrix {
    /** Chooses cells by their row and column. */
    private interface Cells {
        boolean has(Given one, int row, int column);
    }

    private static final Cells ALL = (one, row, column) -> true;

    private WrongMatrix() {}

    static WrongProgram right() {
        return sweep("is right", ALL, ALL);
    }

    static List<WrongProgram> all() {
        return List.of(
                sweep("stops a row early", (one, row, column) -> row < one.rows() - 3, ALL),
                sweep("stops a column early", (one, row, column) -> column < one.n() - 3, ALL),
                sweep("starts at the second row", (one, row, column) -> row > 0, ALL),
                sweep("bounds its columns by the rows too", (one, row, column) -> column < one.rows() - 2, ALL),
                sweep("bounds its rows by the columns too", (one, row, column) -> row < one.n() - 2, ALL),
                sweep("keeps a row in 32 bits", (one, row, column) -> column < Integer.SIZE, ALL),
                sweep("checks only the last two rows", ALL, (one, row, column) -> row >= one.rows() - 2),
                sweep("checks only the last two columns", ALL, (one, row, column) -> column >= one.n() - 2),
                sweep(
                        "checks only the last block",
                        ALL,
                        (one, row, column) -> row >= one.rows() - 3 && column >= one.n() - 3),
                sweep("does not check the last row", ALL, (one, row, column) -> row < one.rows() - 1),
                sweep("does not check the last column", ALL, (one, row, column) -> column < one.n() - 1),
                sweep(
                        "does not check the last cell",
                        ALL,
                        (one, row, column) -> row < one.rows() - 1 || column < one.n() - 1),
                sweep(
                        "checks only a square",
                        ALL,
                        (one, row, column) -> Math.max(row, column) < Math.min(one.rows(), one.n())),
                answering(
                        "prints -1 with too few rows, even for equal matrices",
                        -1,
                        one -> one.rows() < 3 && one.n() >= 3),
                answering(
                        "prints -1 with too few columns, even for equal matrices",
                        -1,
                        one -> one.n() < 3 && one.rows() >= 3),
                answering("prints 0 with too few rows", 0, one -> one.rows() < 3 && one.n() >= 3),
                answering("prints 0 with too few columns", 0, one -> one.n() < 3 && one.rows() >= 3),
                answering("takes three rows for too few", -1, one -> one.rows() == 3 && one.n() > 3),
                answering("takes three columns for too few", -1, one -> one.n() == 3 && one.rows() > 3),
                answering(
                        "compares only after a flip",
                        -1,
                        one -> one.answer() == 0 && Math.min(one.rows(), one.n()) >= 3),
                answering("has room for 49 rows", WrongProgram.NO_ANSWER, one -> one.rows() > 49),
                WrongAnywhere.smallBuffer(49),
                WrongAnywhere.narrowCounter(Byte.SIZE),
                WrongAnywhere.smallInfinity(2000));
    }

    /** Returns the programs that overlook cells which no block starts at, or errors that cancel out. */
    static List<WrongProgram> withLeftovers() {
        return List.of(
                sweep(
                                "checks only the last row and the last column",
                                ALL,
                                (given, row, column) -> row == given.rows() - 1 || column == given.n() - 1)
                        .only("where a block fits", given -> Math.min(given.rows(), given.n()) >= 3),
                sweep(
                        "does not check the second-last row",
                        ALL,
                        (given, row, column) -> row != given.rows() - 2 || given.rows() < 3),
                sweep(
                        "does not check the second-last column",
                        ALL,
                        (given, row, column) -> column != given.n() - 2 || given.n() < 3),
                comparingSums("compares the sums of the rows", (given, cell) -> cell / given.n()),
                comparingSums("compares the sums of the columns", (given, cell) -> cell % given.n()),
                comparingSums("compares the numbers of ones", (given, cell) -> 0));
    }

    private static WrongProgram answering(String description, int answer, Predicate<Given> special) {
        return WrongProgram.of(description, one -> special.test(one) ? answer : one.answer());
    }

    private static WrongProgram sweep(String description, Cells flipped, Cells checked) {
        return WrongProgram.of(description, one -> {
            int columns = one.n();
            boolean[] wrong = new boolean[one.start().length()];
            for (int cell = 0; cell < wrong.length; cell++) {
                wrong[cell] = one.start().charAt(cell) != one.target().charAt(cell);
            }
            int flips = 0;
            for (int cell = 0; cell < wrong.length; cell++) {
                int row = cell / columns;
                int column = cell % columns;
                if (wrong[cell] && row + 2 < one.rows() && column + 2 < columns && flipped.has(one, row, column)) {
                    flips++;
                    for (int i = 0; i < 9; i++) {
                        wrong[cell + i / 3 * columns + i % 3] ^= true;
                    }
                }
                if (wrong[cell] && checked.has(one, row, column)) {
                    return -1;
                }
            }
            return flips;
        });
    }

    /** Returns a program that sweeps correctly, and then compares only the sum of each group of cells. */
    private static WrongProgram comparingSums(String description, ToIntBiFunction<Given, Integer> groupOfCell) {
        return WrongProgram.of(description, given -> {
                    int columns = given.n();
                    int[] matrix = given.start()
                            .chars()
                            .map(cell -> cell == 'O' ? 1 : 0)
                            .toArray();
                    int[] target = given.target()
                            .chars()
                            .map(cell -> cell == 'O' ? 1 : 0)
                            .toArray();
                    int[] excess = new int[matrix.length];
                    int flips = 0;
                    for (int cell = 0; cell < matrix.length; cell++) {
                        if (matrix[cell] != target[cell]
                                && cell / columns + 2 < given.rows()
                                && cell % columns + 2 < columns) {
                            flips++;
                            for (int i = 0; i < 9; i++) {
                                matrix[cell + i / 3 * columns + i % 3] ^= 1;
                            }
                        }
                        excess[groupOfCell.applyAsInt(given, cell)] += matrix[cell] - target[cell];
                    }
                    return IntStream.of(excess).allMatch(sum -> sum == 0) ? flips : -1;
                })
                .only("where a block fits", given -> Math.min(given.rows(), given.n()) >= 3);
    }
}
