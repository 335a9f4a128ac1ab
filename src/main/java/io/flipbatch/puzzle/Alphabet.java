package io.flipbatch.puzzle;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The symbols of a row of cells, read in either letter case. A row is packed as bit planes: the plane of a symbol
 * marks where it stands, and the blank symbol has none.
 */
public final class Alphabet {
    private final String symbols;
    private final BitPacker[] packers;

    /**
     * Makes an alphabet. Each marked symbol must differ from the blank in bits that no other does, so that each
     * plane can be checked by itself.
     *
     * @param symbols all symbols, in upper case and in the order in which messages list them
     */
    public Alphabet(String symbols, char blank) {
        this.symbols = symbols;
        String marked = symbols.replace(String.valueOf(blank), "");
        int varying = 0;
        for (int i = 0; i < marked.length(); i++) {
            varying |= marked.charAt(i) ^ blank;
        }
        packers = new BitPacker[marked.length()];
        for (int i = 0; i < packers.length; i++) {
            packers[i] = new BitPacker(blank, marked.charAt(i), varying & ~(marked.charAt(i) ^ blank));
        }
    }

    /** Packs a cell into a plane for each symbol but the blank, in the order of the symbols. */
    public Bits[] read(Span cell, Role role) throws BadRecord {
        Bits[] planes = pack(cell);
        return planes != null ? planes : requireNonNull(pack(upperCase(cell, role)));
    }

    private Bits @Nullable [] pack(Span cell) {
        Bits[] planes = new Bits[packers.length];
        for (int i = 0; i < planes.length; i++) {
            BitsBuilder plane = new BitsBuilder(cell.length());
            if (!packers[i].pack(cell.bytes(), cell.from(), cell.length(), plane)) {
                return null;
            }
            planes[i] = plane.build();
            for (int earlier = 0; earlier < i; earlier++) {
                if (planes[i].intersects(planes[earlier])) {
                    return null;
                }
            }
        }
        return planes;
    }

    private Span upperCase(Span cell, Role role) throws BadRecord {
        byte[] upper = new byte[cell.length()];
        for (int i = 0; i < upper.length; i++) {
            byte symbol = cell.at(i);
            upper[i] = (byte) (symbol >= 'a' ? symbol - ('a' - 'A') : symbol);
            if (symbol < 0 || (symbol >= 'a' && upper[i] < 'A') || symbols.indexOf(upper[i]) < 0) {
                throw CellFaults.badSymbol(role, cell, i, "position " + Words.number(i + 1), Words.either(symbols));
            }
        }
        return Span.of(upper);
    }
}
