package io.flipbatch.bits;

import java.util.function.UnaryOperator;

/** A linear map over GF(2) between rows of up to 128 bits, tabulated four bits at a time (the "Four Russians"). */
public final class SmallLinearMap {
    public static final int MAX_BITS = 2 * Long.SIZE;

    private static final int DIGIT_BITS = 4;
    private static final int DIGITS = 1 << DIGIT_BITS;

    /** Two words for each value of each digit. */
    private final long[] table = new long[2 * DIGITS * MAX_BITS / DIGIT_BITS];

    /** Tabulates {@code map}, which must be linear, from its values on the unit vectors of this length. */
    public SmallLinearMap(int length, UnaryOperator<Bits> map) {
        for (int bit = 0; bit < length; bit++) {
            long[] unit = new long[2];
            unit[bit >>> 6] = 1L << bit;
            Bits image = map.apply(Bits.wrap(unit, length));
            for (int digit = 0; digit < DIGITS; digit++) {
                if (((digit >>> (bit % DIGIT_BITS)) & 1) != 0) {
                    table[slot(bit / DIGIT_BITS, digit)] ^= image.word(0);
                    table[slot(bit / DIGIT_BITS, digit) + 1] ^= image.word(1);
                }
            }
        }
    }

    private static int slot(int place, int digit) {
        return 2 * (place * DIGITS + digit);
    }

    public Bits apply(Bits row) {
        long low = 0;
        long high = 0;
        for (int word = 0; word < row.wordCount(); word++) {
            int place = word * Long.SIZE / DIGIT_BITS;
            for (long rest = row.word(word); rest != 0; rest >>>= DIGIT_BITS) {
                int slot = slot(place++, (int) rest & (DIGITS - 1));
                low ^= table[slot];
                high ^= table[slot + 1];
            }
        }
        return Bits.wrap(row.wordCount() == 1 ? new long[] {low} : new long[] {low, high}, row.length());
    }

    public long bytes() {
        return (long) table.length * Long.BYTES;
    }
}
