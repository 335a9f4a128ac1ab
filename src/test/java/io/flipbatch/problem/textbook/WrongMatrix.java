package io.flipbatch.problem.textbook;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/**
 * Wrong programs for Baekjoon 1080. The correct method flips a 3x3 block wherever the block's top-left cell is wrong,
 * and then checks that the whole matrix is right.
 */
final class WrongMatrix {
    /** Chooses cells by their row and column. */
    private interface Cells {
        boolean has(Given given, int row, int column);
    }

    private static final Cells ALL = (given, row, column) -> true;

    private WrongMatrix() {}

    static WrongProgram right() {
        return sweep("is right", ALL, ALL);
    }

    static List<WrongProgram> all() {
        return List.of(
                sweep("stops a row early", (given, row, column) -> row < given.rows() - 3, ALL),
                sweep("stops a column early", (given, row, column) -> column < given.n() - 3, ALL),
                sweep("starts at the second row", (given, row, column) -> row > 0, ALL),
                sweep("bounds its columns by the rows too", (given, row, column) -> column < given.rows() - 2, ALL),
                sweep("bounds its rows by the columns too", (given, row, column) -> row < given.n() - 2, ALL),
                sweep("keeps a row in 32 bits", (given, row, column) -> column < Integer.SIZE, ALL),
                sweep("checks only the last two rows", ALL, (given, row, column) -> row >= given.rows() - 2),
                sweep("checks only the last two columns", ALL, (given, row, column) -> column >= given.n() - 2),
                sweep(
                        "checks only the last block",
                        ALL,
                        (given, row, column) -> row >= given.rows() - 3 && column >= given.n() - 3),
                sweep("does not check the last row", ALL, (given, row, column) -> row < given.rows() - 1),
                sweep("does not check the last column", ALL, (given, row, column) -> column < given.n() - 1),
                sweep(
                        "does not check the last cell",
                        ALL,
                        (given, row, column) -> row < given.rows() - 1 || column < given.n() - 1),
                sweep(
                        "checks only a square",
                        ALL,
                        (given, row, column) -> Math.max(row, column) < Math.min(given.rows(), given.n())),
                answering(
                        "prints -1 with too few rows, even for equal matrices",
                        -1,
                        given -> given.rows() < 3 && given.n() >= 3),
                answering(
                        "prints -1 with too few columns, even for equal matrices",
                        -1,
                        given -> given.n() < 3 && given.rows() >= 3),
                answering("prints 0 with too few rows", 0, given -> given.rows() < 3 && given.n() >= 3),
                answering("prints 0 with too few columns", 0, given -> given.n() < 3 && given.rows() >= 3),
                answering("takes three rows for too few", -1, given -> given.rows() == 3 && given.n() > 3),
                answering("takes three columns for too few", -1, given -> given.n() == 3 && given.rows() > 3),
                answering(
                        "compares only after a flip",
                        -1,
                        given -> given.answer() == 0 && Math.min(given.rows(), given.n()) >= 3),
                answering("has room for 49 rows", WrongProgram.NO_ANSWER, given -> given.rows() > 49),
                WrongAnywhere.smallBuffer(49),
                WrongAnywhere.narrowCounter(Byte.SIZE),
                WrongAnywhere.smallInfinity(2000));
    }

    /**
     * Returns the programs whose final check skips some cells near the edge, or misses errors that cancel out in a sum.
     */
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

    /** Returns a program that gives a fixed answer for the special cases, and the right answer for all others. */
    private static WrongProgram answering(String description, int answer, Predicate<Given> special) {
        return WrongProgram.of(description, given -> special.test(given) ? answer : given.answer());
    }

    /**
     * Returns a program that starts a flip only at the cells in {@code flipped}, and checks only the cells in {@code
     * checked}.
     */
    private static WrongProgram sweep(String description, Cells flipped, Cells checked) {
        return WrongProgram.of(description, given -> {
            int columns = given.n();
            boolean[] wrong = new boolean[given.start().length()];
            for (int cell = 0; cell < wrong.length; cell++) {
                wrong[cell] = given.start().charAt(cell) != given.target().charAt(cell);
            }
            int flips = 0;
            for (int cell = 0; cell < wrong.length; cell++) {
                int row = cell / columns;
                int column = cell % columns;
                if (wrong[cell] && row + 2 < given.rows() && column + 2 < columns && flipped.has(given, row, column)) {
                    flips++;
                    for (int i = 0; i < 9; i++) {
                        wrong[cell + i / 3 * columns + i % 3] ^= true;
                    }
                }
                if (wrong[cell] && checked.has(given, row, column)) {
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
