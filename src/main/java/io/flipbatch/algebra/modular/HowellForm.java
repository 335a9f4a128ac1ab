package io.flipbatch.algebra.modular;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gaussian elimination modulo K, where K need not be prime. The matrix is kept in Howell form, a kind of row echelon
 * form. The first non-zero entry of a row is called its <em>lead</em> (or pivot). No two stored rows have their leads
 * in the same column.
 *
 * <p>Ordinary elimination divides each row by its lead, but modulo 6 we cannot divide by 2 or 3. So if two rows have
 * their leads in the same column, this class subtracts one row from the other, as in Euclid's algorithm. For example,
 * the entries 3 and 2 become 1 and 2, and then 1 and 0. The row with the 1 keeps the column. The other row now has its
 * lead in a later column, or is all zeros.
 *
 * <p>Multiplying a row can also turn its lead into 0. Modulo 4, twice the row (2, 1) is (0, 2). So passing (2, 1) to
 * {@link #add} stores both (2, 1) and (0, 2).
 *
 * <p>The stored rows have the same span as the rows passed in, and every stored lead divides K. Each vector in the span
 * is a sum of stored rows in exactly one way, if each row is used fewer than K / lead times. In the example, each row
 * is used at most once, so the span is (0, 0), (2, 1), (0, 2) and (2, 3).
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
            // The new row takes over this column, because its entry here is smaller than that of any row stored for the
            // column. As in Euclid's algorithm, the next round of the loop handles the remainder of the old row. For
            // example, (2, ...) replaces (3, ...), and the next round handles their difference, (1, ...).
            long[] displaced = rows[column];
            int lead = lead(column);
            rows[column] = row;
            leads[column] = modulus.get(row, column);
            grew = true;
            if (displaced == null && leads[column] == 1) {
                // The usual case: no old row was replaced, and the new row begins with 1, so we are done. A row that
                // begins with a larger number needs another round. Modulo 4, for example, (2, 1) also requires its
                // double, (0, 2), to be stored.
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
        // Make the vector's digit as small as possible. For example, if the digit is 5 and the stored row begins with
        // 2, subtract the row twice. Nearly all rows begin with 1, so skip the division in that case. In a small
        // matrix, one integer division takes longer than subtracting the whole row.
        if (row != null && digit >= leads[column]) {
            modulus.subtract(vector, row, leads[column] == 1 ? digit : digit / leads[column]);
        }
    }

    /**
     * Returns the pivot in this column. A pivot is the first non-zero entry of a row, so the row (0, 2, 1) has the
     * pivot 2 in column 1. A column without a pivot gives the modulus, which is equivalent to 0 but is safe to divide
     * by.
     */
    public int lead(int column) {
        return rows[column] == null ? modulus.value() : leads[column];
    }

    /**
     * Returns how many different multiples the pivot in this column has. For example, modulo 6, the pivot 2 has three
     * multiples: 0, 2 and 4. Returns 1 if the column has no pivot.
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
