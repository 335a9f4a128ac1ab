package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.Size;

/** A bit for each cell of a rectangle, row after row: its lights, or the presses on it. */
record Grid(Size.Grid size, Bits cells) {
    static Grid dark(Size.Grid size) {
        return new Grid(size, Bits.zeros(size.cells()));
    }

    Grid xor(Grid other) {
        return new Grid(size, cells.xor(other.cells));
    }

    /** This grid if it has that size, or else its transpose. */
    Grid as(Size.Grid other) {
        return other.rows() == size.rows() ? this : transposed();
    }

    private Grid transposed() {
        BitsBuilder turned = new BitsBuilder(size.cells());
        for (int column = 0; column < size.columns(); column++) {
            for (int row = 0; row < size.rows(); row++) {
                turned.append(cells.bit(row * size.columns() + column), 1);
            }
        }
        return new Grid(size.transposed(), turned.build());
    }
}
