package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;

/**
 * Counts quickly how many cells a candidate solution presses. Each candidate has a binary id, and each bit of the id
 * stands for a fixed set of cells. For example, to get the pressed cells of candidate 0b101, start with those of
 * candidate 0, and XOR the sets for bit 0 and bit 2.
 *
 * <p>One XOR for each bit would be slow. So the id is cut into four groups of bits, and a table holds the combined set
 * for every value of a group (the Method of Four Russians). A count then only has to XOR four table entries.
 */
final class PressCounter {
    /**
     * The number of look-up tables. One table indexed by a 32-bit solution id would need 2^32 entries. Four tables,
     * each indexed by 8 of the bits, need only 256 entries each.
     */
    private static final int GROUPS = 4;

    private final int groupBits;

    /**
     * Four look-up tables that together give the cells that a solution presses, as a bit set. Each table is indexed by
     * one group of bits from the solution's id. For the 32-bit id 0x0A0B0C0D, the pressed cells are the XOR of {@code
     * cellTables[0][0x0D]}, {@code [1][0x0C]}, {@code [2][0x0B]} and {@code [3][0x0A]}.
     */
    private final long[][][] cellTables = new long[GROUPS][][];

    /**
     * Builds the look-up tables, in time proportional to their size.
     *
     * @param idBits the number of bits in the id of a candidate solution
     * @param masks for each cell, the bits of an id that affect the cell. With the mask 0b101, flipping bit 0 or bit 2
     *     of the id adds or removes the press on that cell
     * @param pressed the cells that the candidate with id 0 presses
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

    /** Returns how many bytes the tables need for 2^idBits candidate solutions and this many cells. */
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
