package io.flipbatch.problem.textbook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/**
 * Wrong programs for Baekjoon 1505, in which a press toggles a 3x3 square. The correct method tries every way to press
 * the top row and the first column, because those determine all other presses.
 */
final class WrongNeighbours {
    private WrongNeighbours() {}

    static WrongProgram right() {
        return trying("is right", (given, rows) -> true);
    }

    static List<WrongProgram> all() {
        return List.of(
                trying(
                        "tries only the top row, as for the classic press",
                        (given, rows) -> IntStream.of(rows).skip(1).allMatch(row -> (row & 1) == 0)),
                trying("tries only the first column", (given, rows) -> rows[0] <= 1),
                trying(
                        "presses the corner for both its row and its column, which cancels out",
                        (given, rows) -> (rows[0] & 1) == 0),
                trying("stops before the full top row", (given, rows) -> rows[0] < Chaser.fullRow(given.n())),
                trying("counts top rows from 1", (given, rows) -> rows[0] > 0),
                trying("leaves out the first column's last cell", (given, rows) -> (rows[rows.length - 1] & 1) == 0),
                trying("never presses the last cell", (given, rows) -> rows[rows.length - 1] >>> (given.n() - 1) == 0),
                trying("sizes its top row by the number of rows", (given, rows) -> rows[0] >>> rows.length == 0),
                trying(
                        "sizes its first column by the number of columns",
                        (given, rows) -> IntStream.of(rows).skip(given.n()).allMatch(row -> (row & 1) == 0)),
                trying("never presses the first cell", (given, rows) -> (rows[0] & 1) == 0)
                        .only("on a single row", given -> given.rows() == 1 && given.n() > 1),
                trying("never presses the first cell", (given, rows) -> (rows[0] & 1) == 0)
                        .only("on a single column", given -> given.n() == 1 && given.rows() > 1),
                counting("does not count the top row", (given, rows) -> presses(rows) - Integer.bitCount(rows[0])),
                counting("counts the corner twice", (given, rows) -> presses(rows) + (rows[0] & 1)),
                WrongProgram.of(
                        "stops at the first solution",
                        given -> solutions(given, true).stream()
                                .mapToInt(WrongNeighbours::presses)
                                .findFirst()
                                .orElse(-1)),
                WrongProgram.of(
                        "keeps the last solution",
                        given -> solutions(given, true).stream()
                                .mapToInt(WrongNeighbours::presses)
                                .reduce(-1, (first, later) -> later)),
                WrongProgram.of(
                        "does not check the last row",
                        given -> WrongAnywhere.best(solutions(given, false).stream()
                                .mapToInt(WrongNeighbours::presses)
                                .toArray())),
                WrongProgram.of(
                        "forgets the diagonals",
                        given -> Chaser.of(given).inverted().answer()),
                WrongAnywhere.zeroIsFailure(),
                WrongAnywhere.zeroForImpossible(),
                WrongAnywhere.smallBuffer(7),
                WrongAnywhere.smallInfinity(32));
    }

    /** Returns a program that finds only the solutions that pass the test. */
    private static WrongProgram trying(String description, BiPredicate<Given, int[]> tried) {
        return counting(description, (given, rows) -> tried.test(given, rows) ? presses(rows) : -1);
    }

    private static WrongProgram counting(String description, ToIntBiFunction<Given, int[]> count) {
        return WrongProgram.of(
                description,
                given -> WrongAnywhere.best(solutions(given, true).stream()
                        .mapToInt(rows -> count.applyAsInt(given, rows))
                        .toArray()));
    }

    private static int presses(int[] rows) {
        return IntStream.of(rows).map(Integer::bitCount).sum();
    }

    /** Returns every solution that lights the board, each as a bit mask of presses for each row. */
    private static List<int[]> solutions(Given given, boolean checksLastRow) {
        int full = Chaser.fullRow(given.n());
        int[] lit = given.litRows();
        List<int[]> partial =
                IntStream.rangeClosed(0, full).mapToObj(top -> new int[] {top}).toList();
        for (int row = 0; row < lit.length; row++) {
            List<int[]> longer = new ArrayList<>();
            for (int[] rows : partial) {
                int dark = (~lit[row] ^ spread(rows[row]) ^ (row > 0 ? spread(rows[row - 1]) : 0)) & full;
                if (row == lit.length - 1) {
                    if (dark == 0 || !checksLastRow) {
                        longer.add(rows);
                    }
                    continue;
                }
                for (int first = 0; first < 2; first++) {
                    int[] more = Arrays.copyOf(rows, row + 2);
                    more[row + 1] = forced(first, dark, given.n());
                    if ((spread(more[row + 1]) & full) == dark) {
                        longer.add(more);
                    }
                }
            }
            partial = longer;
        }
        return partial;
    }

    /** Returns the presses of a row that light the dark cells of the row above, except perhaps the last cell. */
    private static int forced(int first, int dark, int columns) {
        int presses = first;
        for (int column = 0; column + 1 < columns; column++) {
            presses |= ((dark ^ spread(presses)) & (1 << column)) << 1;
        }
        return presses;
    }

    private static int spread(int presses) {
        return presses ^ (presses << 1) ^ (presses >>> 1);
    }
}
