package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;

/**
 * Counts the pressed cells in one quarter of the board after a given quiet pattern is added to the solution. {@link
 * StreamedWeights} uses it to weigh a single choice.
 *
 * <p>It uses the Method of Four Russians. The number of the choice is cut into four groups of bits, called digits. A
 * table holds the cells that each value of each digit toggles, so a count only has to XOR four rows of bits.
 */
final class PressCounter {
    /**
     * The number of bit groups that a choice is cut into. With four groups, a choice of 32 bits needs only 256 table
     * rows for each group.
     */
    private static final int DIGITS = 4;

    private final int digitBits;

    /**
     * For each group of bits in a choice, and each value of that group, the cells whose presses it toggles. The rows of
     * the first group also include the presses of the initial solution.
     */
    private final long[][][] toggled = new long[DIGITS][][];

    /**
     * Builds the tables, which takes time proportional to their size in {@link #bytes}.
     *
     * @param rank the number of bits in a choice
     * @param signatures for each cell, the bits of a choice that toggle the cell
     * @param pressed the cells that the initial solution presses
     */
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

    /** Returns the memory that a counter needs for this many cells, if each choice has {@code rank} bits. */
    static long bytes(int rank, int cells) {
        return ((long) DIGITS << digitBits(rank)) * (Bits.wordsFor(cells) + 2) * Long.BYTES;
    }

    /** Returns the number of pressed cells for this choice, which must be below 2^rank. Takes O(cells/64). */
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
