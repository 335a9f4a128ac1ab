package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;

/**
 * Counts a quarter's pressed cells under any one choice. The choice is cut into four digits, and what each value of
 * each digit toggles is kept, so a count reads four rows of bits.
 */
final class PressCounter {
    private static final int DIGITS = 4;

    private final int digitBits;
    /** For each digit and each of its values, the cells that it toggles. The first digit's include the solution. */
    private final long[][][] toggled = new long[DIGITS][][];

    PressCounter(int rank, long[] signatures, Bits pressed) {
        digitBits = digitBits(rank);
        for (int digit = 0; digit < DIGITS; digit++) {
            Bits[] rows = new Bits[1 << digitBits];
            rows[0] = digit == 0 ? pressed : Bits.zeros(signatures.length);
            for (int bit = 0; bit < digitBits; bit++) {
                long mask = 1L << (digit * digitBits + bit);
                Bits pattern = Bits.of(signatures.length, cell -> (signatures[cell] & mask) != 0);
                for (int value = 0; value < 1 << bit; value++) {
                    rows[(1 << bit) + value] = rows[value].xor(pattern);
                }
            }
            toggled[digit] = Arrays.stream(rows).map(Bits::toWords).toArray(long[][]::new);
        }
    }

    private static int digitBits(int rank) {
        return (rank + DIGITS - 1) / DIGITS;
    }

    /** The memory that a counter for so many cells takes. */
    static long bytes(int rank, int cells) {
        return ((long) DIGITS << digitBits(rank)) * (Bits.wordsFor(cells) + 2) * Long.BYTES;
    }

    int count(long choice) {
        long[] first = row(0, choice);
        long[] second = row(1, choice);
        long[] third = row(2, choice);
        long[] fourth = row(3, choice);
        int count = 0;
        for (int w = 0; w < first.length; w++) {
            count += Long.bitCount(first[w] ^ second[w] ^ third[w] ^ fourth[w]);
        }
        return count;
    }

    private long[] row(int digit, long choice) {
        return toggled[digit][(int) (choice >>> (digit * digitBits)) & ((1 << digitBits) - 1)];
    }
}
