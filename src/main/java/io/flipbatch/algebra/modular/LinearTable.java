package io.flipbatch.algebra.modular;

import java.util.function.UnaryOperator;

/**
 * A linear map modulo K between short vectors, tabulated for each group of a few digits (the "Four Russians"). Its
 * look-ups do not wait for each other, as the steps of an elimination do, which makes it several times as quick.
 */
public final class LinearTable {
    private final Modulus modulus;
    private final int groups;
    private final int groupBits;

    /** For each word of an image, what each pattern of bits in each group adds to it. */
    private final long[][] terms;

    /** The patterns of bits that a group can have are below this. */
    private final int patterns;

    /** Tabulates {@code map} from its values on the unit vectors of this length. */
    public LinearTable(Modulus modulus, int length, UnaryOperator<long[]> map) {
        this.modulus = modulus;
        // As many as have 16 values at most.
        int digits = switch (modulus.value()) {
            case 2 -> 4;
            case 3, 4 -> 2;
            default -> 1;
        };
        groups = (length + digits - 1) / digits;
        groupBits = digits * modulus.laneBits();
        patterns = (int) modulus.repeated(digits, modulus.value() - 1)[0] + 1;
        terms = new long[map.apply(new long[modulus.wordsFor(length)]).length][groups * patterns];
        for (int place = 0; place < length; place++) {
            long[] image = map.apply(modulus.onesAt(length, place));
            int one = 1 << (place % digits * modulus.laneBits());
            int first = place / digits * patterns;
            // Each pattern whose highest digit is this one is an earlier pattern plus 1 there.
            for (int bits = one; bits < Math.min(patterns, modulus.value() * one); bits++) {
                for (int w = 0; w < image.length; w++) {
                    terms[w][first + bits] = modulus.add(terms[w][first + bits - one], image[w]);
                }
            }
        }
    }

    public long[] apply(long[] vector) {
        long[] image = new long[terms.length];
        for (int w = 0; w < image.length; w++) {
            for (int from = 0; from < vector.length; from++) {
                image[w] = modulus.add(image[w], sum(terms[w], from, vector[from]));
            }
        }
        return image;
    }

    /** The same, for a map between vectors of one word. */
    public long apply(long vector) {
        return sum(terms[0], 0, vector);
    }

    private long sum(long[] table, int word, long digits) {
        long sum = 0;
        int first = word * (Long.SIZE / groupBits) * patterns;
        for (long rest = digits; rest != 0; rest >>>= groupBits, first += patterns) {
            sum = modulus.add(sum, table[first + ((int) rest & ((1 << groupBits) - 1))]);
        }
        return sum;
    }

    public long bytes() {
        return terms.length * (groups * (long) patterns + 2) * Long.BYTES;
    }
}
