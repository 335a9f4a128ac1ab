package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weights that are all worked out at once and kept, so that each later costs one look-up. */
final class TabulatedWeights implements QuarterWeights {
    private static final int PART = 1 << 16;

    private final int[] table;

    private TabulatedWeights(int[] table) {
        this.table = table;
        int stride = 1;
        for (; 4 * stride <= table.length; stride *= 4) {
            twoLevels(stride);
        }
        // An odd number of levels leaves one.
        for (int i = stride; i < table.length; i++) {
            int kept = table[i - stride];
            table[i - stride] = kept + table[i];
            table[i] = kept - table[i];
        }
    }

    /** Two levels of the transform at once, in one flat loop: short inner loops cost more than their sums. */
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

    /** The weights of both quarters of a half. */
    static List<QuarterWeights> of(ChessboardHalf half, Bits solution) {
        int[][] tables = {new int[1 << half.rank(0)], new int[1 << half.rank(1)]};
        half.forEachCell((quarter, cell, signature) -> tables[quarter][(int) signature] += 2 * solution.bit(cell) - 1);
        return List.of(new TabulatedWeights(tables[0]), new TabulatedWeights(tables[1]));
    }

    @Override
    public int at(long choice) {
        return table[(int) choice];
    }

    /** A counting sort. */
    @Override
    public @Nullable Shortlist allInOrder(int length) {
        if (table.length > length) {
            return null;
        }
        int least = 0;
        int most = 0;
        for (int weight : table) {
            least = Math.min(least, weight);
            most = Math.max(most, weight);
        }
        int[] next = new int[most - least + 2];
        for (int weight : table) {
            next[weight - least + 1]++;
        }
        for (int i = 1; i < next.length; i++) {
            next[i] += next[i - 1];
        }
        long[] keys = new long[table.length];
        for (int choice = 0; choice < table.length; choice++) {
            keys[next[table[choice] - least]++] = QuarterChoices.key(table[choice], choice);
        }
        return new Shortlist(keys, false);
    }

    @Override
    public int parts() {
        return Math.max(1, table.length / PART);
    }

    @Override
    public long scan(int part, Visitor visitor) {
        int end = Math.min(table.length, (part + 1) * PART);
        int limit = visitor.limit();
        for (int choice = part * PART; choice < end; choice++) {
            if (table[choice] < limit) {
                visitor.visit(QuarterChoices.key(table[choice], choice));
                limit = visitor.limit();
            }
        }
        return end - (long) part * PART;
    }
}
