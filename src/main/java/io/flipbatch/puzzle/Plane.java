package io.flipbatch.puzzle;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/** Packs a row of cells into one bit plane: a set bit wherever a chosen symbol stands. */
public final class Plane {
    private final BitPacker packer;

    /**
     * Makes the packer of the {@code marked} symbol's plane. With more than two symbols, each must differ from the
     * {@code blank} in bits that no other does. A plane then checks only its own bits, so a row is known to be valid
     * only once all its planes are packed and no two of them overlap.
     *
     * @param symbols all symbols, in upper case
     */
    public Plane(String symbols, char blank, char marked) {
        int varying = symbols.chars().reduce(0, (bits, symbol) -> bits | (symbol ^ blank));
        packer = new BitPacker(blank, marked, varying & ~(marked ^ blank));
    }

    /** The plane, or null if the text holds anything but symbols. */
    public @Nullable Bits pack(Span text) {
        return packer.pack(text.bytes(), text.from(), text.length());
    }
}
