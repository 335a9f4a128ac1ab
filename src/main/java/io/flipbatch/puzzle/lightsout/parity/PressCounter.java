package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;

/**
 * Counts quickly how many cells a candidate solution presses. The candidates are numbered by ids, and each bit of an id
 * toggles a fixed set of presses. For example, candidate 0b101 is candidate 0 with set 0 and set 2 toggled.
 *
 * <p>Toggling the sets one by one would be slow. So the id is cut into four groups of bits, and a table holds the
 * combined effect of each group (the Method of Four Russians). A count then only has to XOR four table rows.
 */
final class PressCounter {
    /**
     * The number of look-up tables that turn the id of a candidate solution into its pressed cells. Each table handles
     * one group of the id's bits. For a 32-bit id, each of the four tables handles 8 bits, and so has only 256 rows.
     */
    private static final int GROUPS = 4;

    private final int groupBits;

    /**
     * Four look-up tables, whose rows are bit sets of cells. XORing one row from each table gives the cells that a
     * candidate solution presses. With 32-bit ids, candidate 0x04030201 uses rows 1, 2, 3 and 4 of the four tables.
     */
    private final long[][][] cellTables = new long[GROUPS][][];

    /**
     * Builds the look-up tables, in time proportional to their size.
     *
     * @param idBits the length of an id. The candidate solutions have the ids 0 to 2^idBits - 1
     * @param masks says for each cell which id bits decide whether it is pressed. For example, if a cell has the mask
     *     0b010 and candidate 0b000 presses it, then 0b001 presses it too, but 0b010 and 0b011 do not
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

    /** Returns the memory, in bytes, that a {@code PressCounter} needs for this id length and this many cells. */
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
