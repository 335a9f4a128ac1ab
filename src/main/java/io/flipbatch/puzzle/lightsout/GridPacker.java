package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A fast parser for grids in the usual format, such as {@code #O#/OOO}: rows of equal length, with one slash between
 * them. {@link LightsOut} tries it first, and any text that it does not accept goes to the general parser. Parsing
 * takes O(length of the text), and checks eight bytes at a time.
 */
final class GridPacker {
    private static final BitPacker LETTER_PACKER = new BitPacker("#O", '#', 'O');
    private static final BitPacker DIGIT_PACKER = new BitPacker("01", '0', '1');

    private GridPacker() {}

    /**
     * Works out the size of a grid from the length of its text and the position of the first slash. For example, {@code
     * #O#/OOO} gives 2×3. Returns null if the text cannot be two or more rows of equal length. The cells are not
     * checked here.
     */
    static Size.@Nullable Grid size(Span text) {
        int columns = text.indexOf('/');
        int rows = (text.length() + 1) / (columns + 1);
        boolean isRectangle = rows >= 2 && columns > 0 && rows * (columns + 1) == text.length() + 1;
        return isRectangle && Math.max(rows, columns) <= Size.Grid.MAX_SIDE ? Size.Grid.of(rows, columns) : null;
    }

    /**
     * Returns the cells as a packed vector (see {@link Modulus}), or null if any byte is not the expected symbol or
     * slash. The size must be the result of {@link #size} for this text.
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

    /** Appends one row of a two-colour grid to {@code cells}. Returns false if the row has an unknown symbol. */
    private static boolean packRow(BitPacker packer, byte[] bytes, int from, int columns, BitsBuilder cells) {
        int done = 0;
        for (; columns - done > BitPacker.MAX_SHORT_LENGTH; done += BitPacker.MAX_SHORT_LENGTH) {
            if (!packFew(packer, bytes, from + done, BitPacker.MAX_SHORT_LENGTH, cells)) {
                return false;
            }
        }
        return packFew(packer, bytes, from + done, columns - done, cells);
    }

    private static boolean packFew(BitPacker packer, byte[] bytes, int from, int count, BitsBuilder cells) {
        long packed = packer.packShort(bytes, from, count);
        cells.append(packed, count);
        return packed >= 0;
    }
}
