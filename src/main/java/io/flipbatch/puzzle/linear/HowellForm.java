package io.flipbatch.puzzle.linear;

import java.util.Arrays;

/**
 * Rows modulo K in echelon form, reached without inverses, so that K need not be prime.
 *
 * <p>Think of the rows as integers, and start with one for each column that is K there and 0 elsewhere: modulo K,
 * these add nothing. A new row meets the row of its first column in Euclid's algorithm. That leaves one row whose
 * <em>lead</em> is the greatest common divisor, and one that starts further right and goes on. Every step can be
 * undone, so the span is kept. Each lead divides K, and each vector of the span is exactly one sum of the rows, with
 * each row taken fewer times than its {@linkplain #order order}.
 */
final class HowellForm {
    private final Modulus modulus;
    private final int[] leads;
    /** The row that starts in each column. One that is zero modulo K is empty. */
    private final long[][] rows;

    HowellForm(Modulus modulus, int words) {
        this.modulus = modulus;
        leads = new int[modulus.digitsIn(words)];
        rows = new long[leads.length][];
        Arrays.fill(leads, modulus.value());
        Arrays.fill(rows, new long[0]);
    }

    /** Takes over a row, and adds it to the span. */
    void add(long[] added) {
        long[] row = added;
        for (int column = reduce(row, 0, leads.length); column >= 0; column = reduce(row, column, leads.length)) {
            // The row's digit is below the lead, so the two change places for the next step of Euclid's algorithm.
            long[] displaced = Arrays.copyOf(rows[column], row.length);
            rows[column] = row;
            int digit = modulus.get(row, column);
            modulus.subtract(displaced, row, leads[column] / digit);
            leads[column] = digit;
            row = displaced;
        }
    }

    /**
     * Subtracts rows from a vector, in place, to clear its columns up to {@code to}.
     *
     * @param from a column before which the vector is zero
     * @return the first of those columns that cannot be cleared, or -1
     */
    int reduce(long[] vector, int from, int to) {
        int column = modulus.firstNonZero(vector, from);
        while (column >= 0 && column < to) {
            lower(vector, column);
            if (modulus.get(vector, column) != 0) {
                return column;
            }
            column = modulus.firstNonZero(vector, column);
        }
        return -1;
    }

    /** Subtracts a column's row from a vector, in place, until its digit there is below the lead. */
    void lower(long[] vector, int column) {
        modulus.subtract(vector, rows[column], modulus.get(vector, column) / leads[column]);
    }

    int lead(int column) {
        return leads[column];
    }

    /** How many values a vector of the span can have in this column, once those to its left are fixed. */
    int order(int column) {
        return modulus.value() / leads[column];
    }

    long[] row(int column) {
        return rows[column].clone();
    }

    long bytes() {
        return Arrays.stream(rows).mapToLong(row -> row.length + 2).sum() * Long.BYTES;
    }
}
