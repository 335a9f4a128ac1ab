package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;

/**
 * Counts quickly how many cells a candidate solution presses. Each bit of the candidate's id stands for a fixed set of
 * cells. The pressed cells are those of candidate 0, XORed with the set for each 1 bit.
 *
 * <p>Handling the bits one by one would be slow, so the id is cut into four groups of bits (the Method of Four
 * Russians). A table holds the combined set of cells for each value of each group, so a count only has to XOR four
 * table rows.
 */
final class PressCounter {
    /**
     * An id is cut into this many groups of bits, and each group has its own look-up table. With four groups, a 32-bit
     * id needs four tables of only 256 rows.
     */
    private static final int GROUPS = 4;

    private final int groupBits;

    /** {@code cellTables[g][v]} is the bit set of the cells to toggle if group g of an id's bits has the value v. */
    private final long[][][] cellTables = new long[GROUPS][][];

    /**
     * Builds the look-up tables for counting the presses of 2^idBits candidate solutions. Takes time proportional to
     * the size of the tables.
     *
     * @param masks a bit mask for each cell. If bit i of the mask is set, then flipping bit i of a candidate's id
     *     changes whether the candidate presses the cell
     * @param pressed the cells that candidate 0 presses
     */
    PressCounter(int idBits, long[] masks, Bits pressed) {
        groupBits = groupBits(idBits);
        for (int group = 0; group < GROUPS; group++) {
            Bits[] rows = new Bits[1 << groupBits];
            rows[0] = group == 0 ? pressed : Bits.zeros(masks.length);
            for (int bit = 0; bit < groupBits; bit++) {
                long mask = 1L << (group * groupBits + bit);
                Bits pattern = Bits.of(masks.length, cell -> (masks[cell] & mask) != 0);
                for (int value = 0; value < 1 << bit; value++) {
                    rows[(1 << bit) + value] = rows[value].xor(pattern);
                }
            }
            cellTables[group] = Arrays.stream(rows).map(Bits::toWords).toArray(long[][]::new);
        }
    }

    private static int groupBits(int idBits) {
        return (idBits + GROUPS - 1) / GROUPS;
    }

    /**
     * Returns the bytes that the tables need, in order to count the presses of 2^idBits candidates on this many cells.
     */
    static long bytes(int idBits, int cells) {
        return ((long) GROUPS << groupBits(idBits)) * (Bits.wordsFor(cells) + 2) * Long.BYTES;
    }

    /** Returns how many cells are pressed by the candidate solution with this id. Takes O(cells/64). */
    int count(long id) {
        long[] first = row(0, id);
        long[] second = row(1, id);
        long[] third = row(2, id);
        long[] fourth = row(3, id);
        int count = 0;
        for (int w = 0; w < first.length; w++) {
            count += Long.bitCount(first[w] ^ second[w] ^ third[w] ^ fourth[w]);
        }
        return count;
    }

    private long[] row(int group, long id) {
        return cellTables[group][(int) (id >>> (group * groupBits)) & ((1 << groupBits) - 1)];
    }
}
