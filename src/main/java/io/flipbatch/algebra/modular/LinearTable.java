package io.flipbatch.algebra.modular;

import java.util.function.UnaryOperator;

/**
 * Multiplies a fixed matrix by short vectors, in modular arithmetic, using precomputed tables (the Method of Four
 * Russians). The solvers use this class for small boards that occur many times.
 *
 * <p>The input vector is cut into groups of a few digits. For every possible value of each group, the table stores what
 * the group adds to the result. For example, a vector of 12 digits modulo 2 has three groups of four digits, so the
 * result is the sum of three table entries.
 *
 * <p>This is several times faster than Gaussian elimination. Each step of an elimination must wait for the previous
 * step, whereas the processor can do several look-ups at the same time.
 */
public final class LinearTable {
    private final Modulus modulus;
    private final int groups;
    private final int groupBits;

    /**
     * The precomputed partial products. {@code terms[w][g * entriesPerGroup + x]} is the {@code long} at index w of the
     * product, for an input vector that is zero except that its g-th group of digits is x.
     */
    private final long[][] terms;

    /**
     * The number of table entries reserved for each group of input digits. A group is used directly as an index, so
     * this is the largest possible group plus 1. For example, a group of two digits modulo 3 is stored as 0x00 to 0x22,
     * and needs 0x23 entries, although some stay unused.
     */
    private final int entriesPerGroup;

    /**
     * Builds the tables for the matrix that {@code map} multiplies by. The function must be linear, and take vectors of
     * {@code length} digits. It is called once for the zero vector, and once for each unit vector.
     */
    public LinearTable(Modulus modulus, int length, UnaryOperator<long[]> map) {
        this.modulus = modulus;
        // Choose how many input digits share one table look-up. More digits need a larger table, so allow at most 16
        // combinations of their values. For example, four digits modulo 2 have 16 combinations.
        int digits = switch (modulus.value()) {
            case 2 -> 4;
            case 3, 4 -> 2;
            default -> 1;
        };
        groups = (length + digits - 1) / digits;
        groupBits = digits * modulus.laneBits();
        entriesPerGroup = (int) modulus.repeated(digits, modulus.value() - 1)[0] + 1;
        terms = new long[map.apply(new long[modulus.wordsFor(length)]).length][groups * entriesPerGroup];
        for (int place = 0; place < length; place++) {
            long[] column = map.apply(modulus.onesAt(length, place));
            int unit = 1 << (place % digits * modulus.laneBits());
            int first = place / digits * entriesPerGroup;
            // Adding 1 to the input digit at index "place" adds one column of the matrix to the product. So each new
            // table entry is an earlier entry plus that column.
            for (int bits = unit; bits < Math.min(entriesPerGroup, modulus.value() * unit); bits++) {
                for (int w = 0; w < column.length; w++) {
                    terms[w][first + bits] = modulus.add(terms[w][first + bits - unit], column[w]);
                }
            }
        }
    }

    /**
     * Returns the product of the matrix and the vector. The vector must have the length that was given to the
     * constructor. The time is proportional to the length of the vector times the number of {@code long}s in the
     * product.
     */
    public long[] apply(long[] vector) {
        long[] image = new long[terms.length];
        for (int w = 0; w < image.length; w++) {
            for (int from = 0; from < vector.length; from++) {
                image[w] = modulus.add(image[w], sum(terms[w], from, vector[from]));
            }
        }
        return image;
    }

    /**
     * Returns the product of the matrix and the vector, without allocating an array. The vector and the product must
     * each fit in one {@code long}.
     */
    public long apply(long vector) {
        return sum(terms[0], 0, vector);
    }

    /**
     * Cuts {@code digits} into small groups, looks up each group in the table, and returns the sum of the entries.
     *
     * @param table one of the arrays in {@link #terms}
     * @param word the position of {@code digits} in the input, so that {@code digits == vector[word]}
     * @param digits 64 bits of the packed input vector
     */
    private long sum(long[] table, int word, long digits) {
        long sum = 0;
        int first = word * (Long.SIZE / groupBits) * entriesPerGroup;
        for (long rest = digits; rest != 0; rest >>>= groupBits, first += entriesPerGroup) {
            sum = modulus.add(sum, table[first + ((int) rest & ((1 << groupBits) - 1))]);
        }
        return sum;
    }

    public long bytes() {
        return terms.length * (groups * (long) entriesPerGroup + 2) * Long.BYTES;
    }
}
