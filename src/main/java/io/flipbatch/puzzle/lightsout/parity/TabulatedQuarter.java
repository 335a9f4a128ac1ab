package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;

import io.flipbatch.bits.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Stores in a table how many presses each solution of a Lights Out board makes in one quarter of the cells. {@link
 * ParitySearch} uses this table when it fits in memory. The fast Walsh-Hadamard transform fills a table of n entries in
 * O(n log n), as {@link Quarter} explains.
 */
final class TabulatedQuarter implements Quarter {
    /**
     * The number of table entries that one thread scans at a time. It is large so that scheduling costs little in
     * comparison.
     */
    private static final int CHUNK_LENGTH = 1 << 16;

    private final int[] table;

    /**
     * Builds the table in which entry {@code id} is the number of presses that partial solution {@code id} makes in
     * this quarter of the board.
     *
     * <p>Let a cell score +1 if it is pressed, and -1 if it is not. A fast Walsh-Hadamard transform turns {@code
     * scores} into the total score of every id, as {@link Quarter} explains. The array is overwritten and becomes the
     * table.
     *
     * @param scores for each bit mask, the total score at id 0 of the cells that have this mask. The length must be a
     *     power of two
     * @param cells the number of cells in this quarter
     */
    private TabulatedQuarter(int[] scores, int cells) {
        table = scores;
        // The number of presses is (cells + total score) / 2. For example, pressing 3 of 10 cells scores 3 - 7 = -4,
        // and (10 - 4) / 2 is 3. Adding "cells" to entry 0 now has the same effect as adding it to every entry after
        // the Walsh-Hadamard transform below. The last loop then divides by 2.
        table[0] += cells;
        int stride = 1;
        for (; 4 * stride <= table.length; stride *= 4) {
            twoLevels(stride);
        }
        // The loop above does the levels of the transform in pairs. If their number is odd, this loop does the last
        // level.
        for (int i = stride; i < table.length; i++) {
            int kept = table[i - stride];
            table[i - stride] = kept + table[i];
            table[i] = kept - table[i];
        }
        for (int id = 0; id < table.length; id++) {
            table[id] >>= 1;
        }
    }

    /**
     * Does two levels of the Walsh-Hadamard transform in one pass (a radix-4 butterfly). It uses one flat loop, because
     * short inner loops would cost more than their additions.
     */
    private void twoLevels(int stride) {
        for (int group = 0; group < table.length / 4; group++) {
            int i = (4 * (group & -stride)) | (group & (stride - 1));
            int a = table[i] + table[i + stride];
            int b = table[i] - table[i + stride];
            int c = table[i + 2 * stride] + table[i + 3 * stride];
            int d = table[i + 2 * stride] - table[i + 3 * stride];
            table[i] = a + c;
            table[i + stride] = b + d;
            table[i + 2 * stride] = a - c;
            table[i + 3 * stride] = b - d;
        }
    }

    /**
     * Returns the tables of press counts for two quarters of the board. Think of the board as a chessboard: {@code
     * numbering} covers either its black cells or its white cells. The first table is for the covered cells in even
     * rows, and the second is for the covered cells in odd rows.
     */
    static Quarter[] of(SolutionNumbering numbering, Bits solution) {
        int[][] scores = {new int[1 << numbering.idBits(EVEN)], new int[1 << numbering.idBits(ODD)]};
        numbering.forEachCell((rowParity, cell, mask) -> scores[rowParity][(int) mask] += 2 * solution.bit(cell) - 1);
        Quarter even = new TabulatedQuarter(scores[EVEN], numbering.cells(EVEN));
        Quarter odd = new TabulatedQuarter(scores[ODD], numbering.cells(ODD));
        return new Quarter[] {even, odd};
    }

    @Override
    public int presses(long id) {
        return table[(int) id];
    }

    /** Sorts the table by the number of presses. The numbers are small, so counting sort does this in linear time. */
    @Override
    public @Nullable Shortlist sorted(int maxLength) {
        if (table.length > maxLength) {
            return null;
        }
        int fewest = Integer.MAX_VALUE;
        int most = 0;
        for (int presses : table) {
            fewest = Math.min(fewest, presses);
            most = Math.max(most, presses);
        }
        int[] nextPlace = new int[most - fewest + 2];
        for (int presses : table) {
            nextPlace[presses - fewest + 1]++;
        }
        for (int i = 1; i < nextPlace.length; i++) {
            nextPlace[i] += nextPlace[i - 1];
        }
        long[] sorted = new long[table.length];
        for (int id = 0; id < table.length; id++) {
            sorted[nextPlace[table[id] - fewest]++] = PartialSolutions.pack(table[id], id);
        }
        return new Shortlist(sorted, false);
    }

    @Override
    public int chunks() {
        return Math.max(1, table.length / CHUNK_LENGTH);
    }

    @Override
    public long scan(int chunk, Visitor visitor) {
        int end = Math.min(table.length, (chunk + 1) * CHUNK_LENGTH);
        int limit = visitor.limit();
        for (int id = chunk * CHUNK_LENGTH; id < end; id++) {
            if (table[id] < limit) {
                visitor.visit(PartialSolutions.pack(table[id], id));
                limit = visitor.limit();
            }
        }
        return end - (long) chunk * CHUNK_LENGTH;
    }
}
