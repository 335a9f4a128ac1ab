package io.flipbatch.problem.textbook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The usual method for Lights Out, called light chasing, with parameters for the parts that authors get wrong. The
 * method chooses the taps of the top row, and then taps below every light that is still on. This class finds the top
 * rows that work by Gaussian elimination, because trying them all would make the tests slow. A row is stored in an int,
 * so a board has at most 30 columns.
 *
 * @param lit a bit mask of the lit cells of each row
 * @param spread gives the cells that a mask of taps toggles in the same row
 * @param checked a bit mask of the cells in the bottom row that the program checks to be dark
 */
record Chaser(int columns, List<Integer> lit, IntUnaryOperator spread, int checked) {
    /**
     * A top row that solves the board, with the total number of taps. The first column is the lowest bit of {@code
     * top}.
     */
    record Solution(int top, int taps) {}

    static Chaser of(Given given) {
        return new Chaser(
                given.n(),
                Arrays.stream(given.litRows()).boxed().toList(),
                taps -> taps ^ (taps << 1) ^ (taps >>> 1),
                fullRow(given.n()));
    }

    static int fullRow(int n) {
        return (1 << n) - 1;
    }

    Chaser lighting(IntUnaryOperator row) {
        return new Chaser(columns, lit.stream().map(row::applyAsInt).toList(), spread, checked);
    }

    Chaser inverted() {
        return lighting(row -> ~row & fullRow(columns));
    }

    Chaser spreading(IntUnaryOperator other) {
        return new Chaser(columns, lit, other, checked);
    }

    Chaser checking(int cells) {
        return new Chaser(columns, lit, spread, cells);
    }

    /**
     * Returns the taps of each row that follow from this top row. One extra element at the end holds the lights that
     * are left on in the bottom row.
     */
    int[] chase(int top) {
        int n = lit.size();
        int[] rows = new int[n + 1];
        rows[0] = top;
        for (int row = 0; row < n; row++) {
            rows[row + 1] =
                    (lit.get(row) ^ (row > 0 ? rows[row - 1] : 0) ^ spread.applyAsInt(rows[row])) & fullRow(columns);
        }
        return rows;
    }

    private int leftover(int top) {
        return chase(top)[lit.size()] & checked;
    }

    int taps(int top) {
        return Arrays.stream(chase(top), 0, lit.size()).map(Integer::bitCount).sum();
    }

    /** Returns a solution for every top row that works, in increasing order of the top row's bit mask. */
    List<Solution> solutions() {
        // The low half of each long is a set of taps in the top row. The high half is the change that those taps cause
        // in the bottom row. The XOR of two such values has the same meaning.
        List<Long> basis = new ArrayList<>();
        List<Integer> tops = new ArrayList<>(List.of(0));
        int base = leftover(0);
        for (int column = 0; column < columns; column++) {
            long entry = reduce(basis, ((long) (leftover(1 << column) ^ base) << Integer.SIZE) | (1L << column));
            if (entry >>> Integer.SIZE != 0) {
                basis.add(entry);
            } else {
                tops.addAll(tops.stream().map(top -> top ^ (int) entry).toList());
            }
        }
        long particular = reduce(basis, (long) base << Integer.SIZE);
        return particular >>> Integer.SIZE != 0
                ? List.of()
                : tops.stream()
                        .map(top -> top ^ (int) particular)
                        .sorted()
                        .map(top -> new Solution(top, taps(top)))
                        .toList();
    }

    /**
     * Returns the entry after a step of Gaussian elimination with each basis vector, which clears that vector's highest
     * bit.
     */
    private static long reduce(List<Long> basis, long entry) {
        return basis.stream().reduce(entry, (rest, next) -> Math.min(rest, rest ^ next));
    }

    int answer() {
        return solutions().stream().mapToInt(Solution::taps).min().orElse(-1);
    }
}
