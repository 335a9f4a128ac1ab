package io.flipbatch.algebra.modular;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A matrix modulo K in Howell form, which is a row echelon form that also works if K is not prime. The solvers use it
 * for Gaussian elimination. A row <em>starts</em> at its first non-zero digit, which is called its <em>lead</em>. At
 * most one stored row starts in each column.
 *
 * <p>Ordinary elimination divides a row by its lead. That can fail: modulo 4, nothing can be divided by 2. So when two
 * rows start in the same column, this class subtracts them from each other as in Euclid's algorithm. For example,
 * modulo 6, the digits 3 and 2 become 1 and 2, and then 1 and 0. The row with the 1 is stored. The row with the 0 now
 * starts further to the right, and is inserted there in the same way.
 *
 * <p>Multiplying a row can also turn its lead into 0. Modulo 4, twice the row (2, 1) is (0, 2). Such a multiple is
 * inserted too, as a row of its own.
 *
 * <p>Every stored lead divides K, and the stored rows have the same span as the added rows. Each vector of the span is
 * a sum of stored rows in exactly one way, if each row is used fewer than K / lead times. In the example, both rows
 * have the lead 2, so each is used once or not at all.
 */
public final class HowellForm {

    private final Modulus modulus;

    /** For each column, the row whose first non-zero digit is in that column, or null if there is no such row. */
    private final long[] @Nullable [] rows;

    /** The first non-zero digit of each row in {@link #rows}, at the same index as the row. */
    private final int[] leads;

    public HowellForm(Modulus modulus, int columns) {
        this.modulus = modulus;
        leads = new int[columns];
        rows = new long[leads.length][];
    }

    /**
     * Adds a row to the matrix, and returns true if the row was not already a sum of the stored rows. The matrix keeps
     * and changes the array, so the caller must not use it again. All rows must have the same length. Takes O(columns)
     * vector additions.
     */
    public boolean add(long[] added) {
        boolean grew = false;
        long[] row = added;
        for (int column = reduce(row, 0, leads.length); column >= 0; column = reduce(row, column, leads.length)) {
            // This is one step of Euclid's algorithm. For example, "row" starts with 2 in this column, and the stored
            // row starts with 3. Subtracting the stored row cannot clear the 2. So store "row" in its place, and
            // continue the loop with the displaced row, whose 3 can be reduced to 1.
            long[] displaced = rows[column];
            int lead = lead(column);
            rows[column] = row;
            leads[column] = modulus.get(row, column);
            grew = true;
            if (displaced == null && leads[column] == 1) {
                // The row is now stored, and there is nothing left to insert. This is the usual case: no earlier row
                // started in this column, and the new row's first non-zero digit is 1.
                break;
            }
            row = displaced == null ? new long[row.length] : Arrays.copyOf(displaced, row.length);
            modulus.subtract(row, rows[column], lead / leads[column]);
        }
        return grew;
    }

    /**
     * Subtracts stored rows from the vector, in place, to make its digits before column {@code to} zero. Takes at most
     * one row subtraction for each column.
     *
     * @param from the first column to clear; the vector must already be zero before it
     * @return the first column that cannot be cleared, or -1 if all were cleared
     */
    public int reduce(long[] vector, int from, int to) {
        int column = modulus.nextNonZero(vector, from);
        while (column >= 0 && column < to) {
            reduceColumn(vector, column);
            if (modulus.get(vector, column) != 0) {
                return column;
            }
            column = modulus.nextNonZero(vector, column);
        }
        return -1;
    }

    /**
     * Subtracts stored rows from the vector, in place, to make each digit in the columns {@code [from, to)} as small as
     * possible. Unlike {@link #reduce}, it continues after a digit that cannot be cleared. Takes at most one row
     * subtraction for each column.
     */
    public void reduceAll(long[] vector, int from, int to) {
        int column = modulus.nextNonZero(vector, from);
        while (column >= 0 && column < to) {
            reduceColumn(vector, column);
            column = modulus.nextNonZero(vector, column + 1);
        }
    }

    private void reduceColumn(long[] vector, int column) {
        int digit = modulus.get(vector, column);
        long[] row = rows[column];
        // Subtract the row as often as possible. For example, if the vector has 5 in this column and the row has 2,
        // subtract the row 5 / 2 = 2 times. The row nearly always has 1 here. Testing for 1 saves the integer division,
        // which is slower than subtracting a short row.
        if (row != null && digit >= leads[column]) {
            modulus.subtract(vector, row, leads[column] == 1 ? digit : digit / leads[column]);
        }
    }

    /**
     * Returns the first non-zero digit of the row that starts in this column, or the modulus if no row starts there.
     */
    public int lead(int column) {
        return rows[column] == null ? modulus.value() : leads[column];
    }

    /**
     * Returns the modulus divided by this column's {@link #lead}, the first non-zero digit of the row that starts here.
     * For example, modulo 6, a lead of 2 gives 3, because the multiples of the row can put three different digits in
     * the column: 0, 2 and 4. The result is 1 if no row starts in the column.
     */
    public int order(int column) {
        return modulus.value() / lead(column);
    }

    /**
     * Returns the column of each stored row's first non-zero digit, in ascending order. For example, the rows (1, 1, 0)
     * and (0, 0, 1) give the columns 0 and 2.
     */
    public int[] pivotColumns() {
        return IntStream.range(0, rows.length)
                .filter(column -> rows[column] != null)
                .toArray();
    }

    /**
     * Returns the stored rows in echelon order, so (1, 1, 0) comes before (0, 0, 1). The caller must not change the
     * arrays.
     */
    public List<long[]> rows() {
        return Arrays.stream(rows).filter(Objects::nonNull).toList();
    }

    /**
     * Simplifies one stored row by back substitution: subtracts the later rows from it, to make its digits as small as
     * possible. Takes O(columns) vector additions.
     *
     * @param column the column of the row's first non-zero digit. It must be one of the {@link #pivotColumns}
     * @return the stored array itself, which the caller must not change
     */
    public long[] reducedRow(int column) {
        long[] row = requireNonNull(rows[column]);
        reduceAll(row, column + 1, leads.length);
        return row;
    }

    /** Returns an estimate of the memory that the rows use. */
    public long bytes() {
        long words = Arrays.stream(rows)
                .mapToLong(row -> row == null ? 1 : row.length + 2)
                .sum();
        return words * Long.BYTES;
    }
}
