package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;

/**
 * Counts quickly how many cells a candidate solution presses in one quarter of the board. A candidate is identified by
 * a number. Each bit of the number stands for a fixed set of cells. The candidate's pressed cells are those of a known
 * solution, XORed with the set for each 1 bit.
 *
 * <p>Handling the bits one by one would be slow, so this class uses the Method of Four Russians. The number is cut into
 * four groups of bits. A table holds the combined set of cells for each value of each group, so a count only has to XOR
 * four table rows.
 */
final class PressCounter {
    /**
     * The number that identifies a candidate solution is cut into this many groups of bits, and each group has its own
     * look-up table. With four groups, a 32-bit number needs four tables of only 256 rows.
     */
    private static final int DIGITS = 4;

    private final int digitBits;

    /**
     * Look-up tables that give the cells which a candidate solution presses. The candidate's number is cut into four
     * groups of bits. If group g has the value v, it selects the bit set {@code cellTables[g][v]}. The XOR of the four
     * selected bit sets is the set of pressed cells.
     */
    private final long[][][] cellTables = new long[DIGITS][][];

    /**
     * Builds the look-up tables for counting the presses of candidate solutions, each of which is identified by a
     * number. Takes time proportional to the size of the tables.
     *
     * @param rank how many bits the number of a candidate has
     * @param signatures a bit mask for each cell. If bit i of the mask is set, then flipping bit i of a candidate's
     *     number changes whether the candidate presses the cell
     * @param pressed the cells that candidate number 0 presses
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
            cellTables[digit] = Arrays.stream(rows).map(Bits::toWords).toArray(long[][]::new);
        }
    }

    private static int digitBits(int rank) {
        return (rank + DIGITS - 1) / DIGITS;
    }

    /**
     * Returns the bytes that the tables need, in order to count the presses of 2^rank candidates on this many cells.
     */
    static long bytes(int rank, int cells) {
        return ((long) DIGITS << digitBits(rank)) * (Bits.wordsFor(cells) + 2) * Long.BYTES;
    }

    /**
     * Returns how many cells candidate number {@code choice} presses. The number must be below 2^rank. Takes
     * O(cells/64).
     */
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
        return cellTables[digit][(int) (choice >>> (digit * digitBits)) & ((1 << digitBits) - 1)];
    }
}
