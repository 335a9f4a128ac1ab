package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stores in a table how heavily each solution presses one quarter of the board. Colour the board like a chessboard: a
 * quarter is the cells of one colour on the even rows, or on the odd rows. Each entry is the number of pressed cells in
 * that quarter minus the number of unpressed cells.
 *
 * <p>{@link ParitySearch} uses this table when it fits in memory. The fast Walsh-Hadamard transform fills a table of n
 * entries in O(n log n).
 */
final class TabulatedWeights implements QuarterWeights {
    /**
     * The number of table entries that one thread scans at a time. It is large so that scheduling costs little in
     * comparison.
     */
    private static final int PART_LENGTH = 1 << 16;

    private final int[] table;

    /** Applies the Walsh-Hadamard transform to the table in place. The table's length must be a power of two. */
    private TabulatedWeights(int[] table) {
        this.table = table;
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
     * Returns two tables that score the presses of every candidate solution. Together they cover half of the board: the
     * cells of one colour on a chessboard. The first table covers the even rows, and the second covers the odd rows.
     */
    static List<QuarterWeights> of(ChessboardHalf half, Bits solution) {
        int[][] tables = {new int[1 << half.rank(0)], new int[1 << half.rank(1)]};
        half.forEachCell((quarter, cell, signature) -> tables[quarter][(int) signature] += 2 * solution.bit(cell) - 1);
        return List.of(new TabulatedWeights(tables[0]), new TabulatedWeights(tables[1]));
    }

    @Override
    public int weightOf(long choice) {
        return table[(int) choice];
    }

    /**
     * Returns all the ways to press this quarter of the board, with the fewest presses first. Returns null if there are
     * more than {@code length} ways. The weights are small integers, so counting sort does this in linear time.
     */
    @Override
    public @Nullable Shortlist allInOrder(int length) {
        if (table.length > length) {
            return null;
        }
        int minWeight = 0;
        int maxWeight = 0;
        for (int weight : table) {
            minWeight = Math.min(minWeight, weight);
            maxWeight = Math.max(maxWeight, weight);
        }
        int[] next = new int[maxWeight - minWeight + 2];
        for (int weight : table) {
            next[weight - minWeight + 1]++;
        }
        for (int i = 1; i < next.length; i++) {
            next[i] += next[i - 1];
        }
        long[] keys = new long[table.length];
        for (int choice = 0; choice < table.length; choice++) {
            keys[next[table[choice] - minWeight]++] = QuarterChoices.key(table[choice], choice);
        }
        return new Shortlist(keys, false);
    }

    @Override
    public int parts() {
        return Math.max(1, table.length / PART_LENGTH);
    }

    @Override
    public long scan(int part, Visitor visitor) {
        int end = Math.min(table.length, (part + 1) * PART_LENGTH);
        int limit = visitor.limit();
        for (int choice = part * PART_LENGTH; choice < end; choice++) {
            if (table[choice] < limit) {
                visitor.visit(QuarterChoices.key(table[choice], choice));
                limit = visitor.limit();
            }
        }
        return end - (long) part * PART_LENGTH;
    }
}
