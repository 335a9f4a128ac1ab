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
     * The precomputed partial results. The input is cut into groups of a few digits. {@code terms[w][g *
     * entriesPerGroup + v]} is what group g adds to word w of the result when the group's bits have the value v.
     */
    private final long[][] terms;

    /**
     * The number of table entries for each group of input digits. The bits of a group are used directly as an index, so
     * some entries may be unused. For example, if the modulus is 3, a group has two digits of four bits each. The
     * highest index is then 0x22 = 34, for the digits 2 and 2, so there are 35 entries.
     */
    private final int entriesPerGroup;

    /**
     * Builds the table for {@code map}, which must be linear and take vectors of {@code length} digits. Calls {@code
     * map} on the zero vector and on each unit vector.
     */
    public LinearTable(Modulus modulus, int length, UnaryOperator<long[]> map) {
        this.modulus = modulus;
        // Choose how many input digits are looked up at once. To keep the table small, those digits together may have
        // at most 16 different values.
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
            long[] image = map.apply(modulus.onesAt(length, place));
            int unit = 1 << (place % digits * modulus.laneBits());
            int first = place / digits * entriesPerGroup;
            // The map is linear, so raising this input digit by 1 always adds the same vector, "image", to the result.
            // So each table entry can be computed from an earlier entry with one addition.
            for (int bits = unit; bits < Math.min(entriesPerGroup, modulus.value() * unit); bits++) {
                for (int w = 0; w < image.length; w++) {
                    terms[w][first + bits] = modulus.add(terms[w][first + bits - unit], image[w]);
                }
            }
        }
    }

    /**
     * Applies the linear map to a vector, and returns the result. The vector must have the length that the table was
     * built for. Takes one look-up for each group of input digits and each word of the result.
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
     * Applies the linear map to a vector without allocating an array. Both the vector and the result must fit in one
     * word.
     */
    public long apply(long vector) {
        return sum(terms[0], 0, vector);
    }

    /**
     * Returns what one {@code long} of the input vector adds to one {@code long} of the result.
     *
     * @param table the precomputed partial results for that part of the result, from {@link #terms}
     * @param word the index of {@code digits} in the input vector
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
