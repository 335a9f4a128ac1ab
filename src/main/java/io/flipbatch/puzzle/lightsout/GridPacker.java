package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/** Packs a grid in its usual spelling: even rows of symbols, with one slash between. */
final class GridPacker {
    private static final BitPacker LETTER_PACKER = new BitPacker("#O", '#', 'O');
    private static final BitPacker DIGIT_PACKER = new BitPacker("01", '0', '1');

    private GridPacker() {}

    /** The size that the text has if it is in the usual spelling, or null if it cannot be. */
    static Size.@Nullable Grid size(Span text) {
        int columns = text.indexOf('/');
        int rows = (text.length() + 1) / (columns + 1);
        boolean even = rows >= 2 && columns > 0 && rows * (columns + 1) == text.length() + 1;
        return even && Math.max(rows, columns) <= Size.Grid.MAX_SIDE ? Size.Grid.of(rows, columns) : null;
    }

    /**
     * The cells of a text of that {@link #size}, as a vector of {@link Modulus}; or null if any byte is out of place.
     */
    static long @Nullable [] pack(Span text, Size.Grid size, int colours) {
        byte[] bytes = text.bytes();
        int columns = size.columns();
        BitPacker packer = text.at(0) == '0' || text.at(0) == '1' ? DIGIT_PACKER : LETTER_PACKER;
        Modulus modulus = Modulus.of(colours);
        BitsBuilder cells = new BitsBuilder(modulus.wordsFor(size.cells()) * Long.SIZE);
        int at = text.from();
        while (colours == 2
                ? packRow(packer, bytes, at, columns, cells)
                : modulus.appendDigits(bytes, at, columns, cells)) {
            at += columns;
            if (at == text.to()) {
                return cells.words();
            }
            if (bytes[at++] != '/') {
                break;
            }
        }
        return null;
    }

    private static boolean packRow(BitPacker packer, byte[] bytes, int from, int columns, BitsBuilder cells) {
        int done = 0;
        for (; columns - done > BitPacker.FEW; done += BitPacker.FEW) {
            if (!packFew(packer, bytes, from + done, BitPacker.FEW, cells)) {
                return false;
            }
        }
        return packFew(packer, bytes, from + done, columns - done, cells);
    }

    private static boolean packFew(BitPacker packer, byte[] bytes, int from, int count, BitsBuilder cells) {
        long packed = packer.packFew(bytes, from, count);
        cells.append(packed, count);
        return packed >= 0;
    }
}
