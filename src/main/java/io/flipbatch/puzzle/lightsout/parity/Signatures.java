package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.bits.XorBasis;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.List;

/**
 * Which quiet patterns press each cell. A cell's signature has bit {@code i} set if pattern {@code i} presses it, so
 * the sum of patterns {@code x} presses it if {@code signature & x} has odd parity.
 */
final class Signatures {
    /** Receives a cell, the parity of its row, and its signature. */
    @FunctionalInterface
    interface Visitor {
        void visit(int quarter, int cell, long signature);
    }

    private final int rows;
    private final long[] top;

    Signatures(int rows, long[] top) {
        this.rows = rows;
        this.top = top.clone();
    }

    /** The signatures of up to 64 quiet patterns, given by their top rows. */
    static Signatures of(Size.Grid size, List<Bits> quietTops) {
        long[] top = new long[size.columns()];
        for (int i = 0; i < quietTops.size(); i++) {
            long pattern = 1L << i;
            quietTops.get(i).ones().forEach(column -> top[column] |= pattern);
        }
        return new Signatures(size.rows(), top);
    }

    /** The same signatures in the coordinates of another basis. */
    Signatures in(XorBasis basis) {
        return new Signatures(rows, Arrays.stream(top).map(basis::coordinates).toArray());
    }

    /** The top row of the sum of patterns {@code x}. */
    Bits topRow(long x) {
        BitsBuilder row = new BitsBuilder(top.length);
        for (long signature : top) {
            row.append(Long.bitCount(signature & x) & 1, 1);
        }
        return row.build();
    }

    /** Visits the cells where row + column has this parity, by chasing all the patterns at once. */
    void forEach(int parity, Visitor visitor) {
        int columns = top.length;
        // A dark margin on each side spares the edge cases.
        long[] above = new long[columns + 2];
        long[] here = new long[columns + 2];
        System.arraycopy(top, 0, here, 1, columns);
        for (int row = 0; row < rows; row++) {
            for (int column = (row + parity) & 1; column < columns; column += 2) {
                visitor.visit(row & 1, row * columns + column, here[column + 1]);
            }
            long[] below = above;
            for (int i = 1; i <= columns; i++) {
                below[i] ^= here[i - 1] ^ here[i] ^ here[i + 1];
            }
            above = here;
            here = below;
        }
    }
}
