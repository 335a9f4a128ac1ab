package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;

import io.flipbatch.bits.Bits;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Quarter} that computes all its press counts in advance and keeps them in an array. {@link ParitySearch} uses
 * this class when the array fits in memory, and {@link StreamedQuarter} when it does not.
 *
 * <p>The search splits a Lights Out board into four groups of cells, called quarters, and numbers the ways to press
 * each quarter. If way number 5 presses 12 cells, then {@code table[5]} is 12.
 */
final class TabulatedQuarter implements Quarter {
    /**
     * The number of table entries that one thread scans at a time. It is large, so that threads spend their time
     * scanning and not fetching the next task.
     */
    private static final int CHUNK_LENGTH = 1 << 16;

    private final int[] table;

    /**
     * Fills the table with the fast Walsh-Hadamard transform, in O(n log n) for n entries. {@link Quarter} explains why
     * the transform counts presses.
     *
     * @param scores the array to transform in place. Its length must be a power of two
     * @param cellCount the number of cells in this quarter of the board
     */
    private TabulatedQuarter(int[] scores, int cellCount) {
        table = scores;
        // The Walsh-Hadamard transform below counts +1 for each pressed cell and -1 for each unpressed cell. So 3
        // presses among 10 cells give -4. To get 3, we add the 10 cells and divide by 2. The addition is needed only
        // here, because the transform adds table[0] to every entry.
        table[0] += cellCount;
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
     * Does two rounds of the Walsh-Hadamard transform in one pass over the table (a radix-4 butterfly). The usual
     * nested loops are merged into one, because a very short inner loop spends most of its time on loop overhead.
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
     * Builds the tables of press counts for half of the board: either the black or the white cells, if the board is
     * coloured like a chessboard. Returns one table for the cells in even rows, and one for the cells in odd rows.
     *
     * @param numbering determines whether the black or the white cells are used
     * @param solution the solution that the search starts from
     */
    static Quarter[] of(SolutionNumbering numbering, Bits solution) {
        int[][] scores = {new int[1 << numbering.idBits(EVEN)], new int[1 << numbering.idBits(ODD)]};
        // Each cell adds +1 to one array entry if the starting solution presses the cell, and -1 if not. The
        // constructor turns these sums into press counts. The class comment of Quarter explains why this works, and
        // defines the mask that selects the entry.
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
