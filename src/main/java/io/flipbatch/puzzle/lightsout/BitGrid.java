package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.Size;

/** A bit for each cell of a rectangle, row after row: its lights, or the presses on it. */
record BitGrid(Size.Grid size, Bits cells) {
    static BitGrid dark(Size.Grid size) {
        return new BitGrid(size, Bits.zeros(size.cells()));
    }

    BitGrid xor(BitGrid other) {
        return new BitGrid(size, cells.xor(other.cells));
    }

    /** This grid if it has that size, or else its transpose. */
    BitGrid as(Size.Grid other) {
        return other.rows() == size.rows() ? this : transposed();
    }

    private BitGrid transposed() {
        BitsBuilder turned = new BitsBuilder(size.cells());
        for (int column = 0; column < size.columns(); column++) {
            for (int row = 0; row < size.rows(); row++) {
                turned.append(cells.bit(row * size.columns() + column), 1);
            }
        }
        return new BitGrid(size.transposed(), turned.build());
    }
}
