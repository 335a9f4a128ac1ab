package io.flipbatch.algebra.modular;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rows modulo K in echelon form, reached without inverses, so that K need not be prime.
 *
 * <p>Think of the rows as integers, and start with one for each column that is K there and 0 elsewhere: modulo K,
 * these add nothing. A new row meets the row of its first column in Euclid's algorithm. That leaves one row whose
 * <em>lead</em> is the greatest common divisor, and one that starts further right and goes on. Every step can be
 * undone, so the span is kept. Each lead divides K, and each vector of the span is exactly one sum of the rows, with
 * each row taken fewer times than its {@linkplain #order order}.
 */
public final class HowellForm {

    private final Modulus modulus;
    /** The row that starts in each column. One that is zero modulo K is left out. */
    private final long[] @Nullable [] rows;

    /** The leads of those that are not left out. */
    private final int[] leads;

    public HowellForm(Modulus modulus, int columns) {
        this.modulus = modulus;
        leads = new int[columns];
        rows = new long[leads.length][];
    }

    /** Takes over a row, and adds it to the span. Returns whether that grew. */
    public boolean add(long[] added) {
        boolean grew = false;
        long[] row = added;
        for (int column = reduce(row, 0, leads.length); column >= 0; column = reduce(row, column, leads.length)) {
            // The row's digit is below the lead, so the two change places for the next step of Euclid's algorithm.
            long[] before = rows[column];
            int lead = lead(column);
            rows[column] = row;
            leads[column] = modulus.get(row, column);
            grew = true;
            if (before == null && leads[column] == 1) {
                // The usual case: what would go on is K times the row, which is nothing.
                break;
            }
            row = before == null ? new long[row.length] : Arrays.copyOf(before, row.length);
            modulus.subtract(row, rows[column], lead / leads[column]);
        }
        return grew;
    }

    /**
     * Subtracts rows from a vector, in place, to clear its columns up to {@code to}.
     *
     * @param from a column before which the vector is zero
     * @return the first of those columns that cannot be cleared, or -1
     */
    public int reduce(long[] vector, int from, int to) {
        int column = modulus.nextNonZero(vector, from);
        while (column >= 0 && column < to) {
            lower(vector, column);
            if (modulus.get(vector, column) != 0) {
                return column;
            }
            column = modulus.nextNonZero(vector, column);
        }
        return -1;
    }

    /** Subtracts rows from a vector, in place, until each digit in {@code [from, to)} is below its column's lead. */
    public void lowerAll(long[] vector, int from, int to) {
        int column = modulus.nextNonZero(vector, from);
        while (column >= 0 && column < to) {
            lower(vector, column);
            column = modulus.nextNonZero(vector, column + 1);
        }
    }

    private void lower(long[] vector, int column) {
        int digit = modulus.get(vector, column);
        long[] row = rows[column];
        // Nearly every lead is 1 or K, and a division costs more than adding two short rows.
        if (row != null && digit >= leads[column]) {
            modulus.subtract(vector, row, leads[column] == 1 ? digit : digit / leads[column]);
        }
    }

    public int lead(int column) {
        return rows[column] == null ? modulus.value() : leads[column];
    }

    /** How many values a vector of the span can have in this column, once those to its left are fixed. */
    public int order(int column) {
        return modulus.value() / lead(column);
    }

    /** The rows that are not zero, for reading only. */
    public List<long[]> rows() {
        return Arrays.stream(rows).filter(Objects::nonNull).toList();
    }

    /** Lowers a column's row by all later ones, which keeps the form, and returns it for reading only. */
    public long[] lowered(int column) {
        long[] row = requireNonNull(rows[column]);
        lowerAll(row, column + 1, leads.length);
        return row;
    }

    /** A copy of a column's row, which is empty if it is zero. */
    public long[] row(int column) {
        long[] row = rows[column];
        return row == null ? new long[0] : row.clone();
    }

    public long bytes() {
        return Arrays.stream(rows)
                        .mapToLong(row -> row == null ? 1 : row.length + 2)
                        .sum()
                * Long.BYTES;
    }
}
