package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.Size;

/**
 * A rectangle with one bit for each cell, stored row after row. The classic Lights Out solver uses it both for the
 * lights that are on and for the cells that are pressed.
 */
record BitGrid(Size.Grid size, Bits cells) {
    static BitGrid dark(Size.Grid size) {
        return new BitGrid(size, Bits.zeros(size.cells()));
    }

    BitGrid xor(BitGrid other) {
        return new BitGrid(size, cells.xor(other.cells));
    }

    /**
     * Returns this grid, transposed if necessary to have the size {@code other}. For a 3x5 grid, {@code other} must be
     * 3x5 or 5x3. Transposing takes O(cells).
     */
    BitGrid orientedAs(Size.Grid other) {
        return other.rows() == size.rows() ? this : transposed();
    }

    private BitGrid transposed() {
        BitsBuilder transposed = new BitsBuilder(size.cells());
        for (int column = 0; column < size.columns(); column++) {
            for (int row = 0; row < size.rows(); row++) {
                transposed.append(cells.bit(row * size.columns() + column), 1);
            }
        }
        return new BitGrid(size.transposed(), transposed.build());
    }
}
