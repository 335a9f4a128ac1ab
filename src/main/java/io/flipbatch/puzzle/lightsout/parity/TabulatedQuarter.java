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
     * Builds a table with the number of presses for each way of pressing this quarter of the board. It uses the fast
     * Walsh-Hadamard transform. {@link Quarter} explains why that works.
     *
     * @param scores the input of the transform, as built by {@link #of}. The length must be a power of two. The array
     *     is overwritten and becomes the table
     * @param cells the number of cells in this quarter
     */
    private TabulatedQuarter(int[] scores, int cells) {
        table = scores;
        // The transform below computes pressed cells minus unpressed cells: for 3 presses on 10 cells, 3 - 7 = -4.
        // Adding the 10 cells and halving gives the 3 presses. It is enough to add the cells to table[0], because every
        // output of the transform is table[0] plus or minus the other inputs.
        table[0] += cells;
        int stride = 1;
        for (; 4 * stride <= table.length; stride *= 4) {
            twoLevels(stride);
        }
        // A table of 2^k entries needs k rounds (levels) of the Walsh-Hadamard transform. The loop above does two
        // rounds at a time, so if k is odd, this loop does the last round.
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
     * Does two levels of the Walsh-Hadamard transform in one pass (a radix-4 butterfly). It uses one flat loop instead
     * of nested loops, because a very short inner loop would spend more time on loop overhead than on arithmetic.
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
        // Each cell adds +1 if the solution presses it, or -1 if not. Cells with the same mask share one array element.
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
