package io.flipbatch.puzzle;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads a row of cells, in either letter case, as one bit plane: a set bit wherever a chosen symbol stands. */
public final class Plane {
    private final String symbols;
    private final BitPacker packer;

    /**
     * Makes the reader of the {@code marked} symbol's plane. With more than two symbols, each must differ from the
     * {@code blank} in bits that no other does, and only all their planes together vouch for a row.
     *
     * @param symbols all symbols, in upper case
     */
    public Plane(String symbols, char blank, char marked) {
        this.symbols = symbols;
        int varying = symbols.chars().reduce(0, (bits, symbol) -> bits | (symbol ^ blank));
        packer = new BitPacker(blank, marked, varying & ~(marked ^ blank));
    }

    public Bits read(Span cell, Role role) throws BadRecord {
        Bits plane = pack(cell);
        return plane != null ? plane : requireNonNull(pack(checked(cell, role)));
    }

    private @Nullable Bits pack(Span cell) {
        return packer.pack(cell.bytes(), cell.from(), cell.length());
    }

    /** The cell in upper case, checked the slow way, which finds the first byte that is no symbol. */
    public Span checked(Span cell, Role role) throws BadRecord {
        byte[] upper = new byte[cell.length()];
        for (int i = 0; i < upper.length; i++) {
            byte symbol = cell.at(i);
            upper[i] = (byte) (symbol >= 'a' ? symbol - ('a' - 'A') : symbol);
            if (symbols.indexOf(upper[i]) < 0) {
                throw CellFaults.badSymbol(role, cell, i, "position " + Words.number(i + 1), Words.either(symbols));
            }
        }
        return Span.of(upper);
    }
}
