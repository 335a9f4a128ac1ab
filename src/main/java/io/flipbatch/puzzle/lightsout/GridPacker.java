package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.bits.Lanes;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/** Packs a grid in its usual spelling: even rows of two symbols, with one slash between. */
final class GridPacker {
    private static final BitPacker LETTER_PACKER = new BitPacker('#', 'O', 0);
    private static final BitPacker DIGIT_PACKER = new BitPacker('0', '1', 0);

    private GridPacker() {}

    /** The grid, or null for any other text. */
    static @Nullable Grid pack(Span text) {
        byte[] bytes = text.bytes();
        int columns = Lanes.indexOf(bytes, text.from(), text.to(), '/') - text.from();
        int rows = (text.length() + 1) / (columns + 1);
        if (rows < 2 || columns == 0 || rows * (columns + 1) != text.length() + 1 || isTooLarge(rows, columns)) {
            return null;
        }
        BitPacker packer = text.at(0) == '0' || text.at(0) == '1' ? DIGIT_PACKER : LETTER_PACKER;
        BitsBuilder cells = new BitsBuilder(rows * columns);
        int at = text.from();
        while (packRow(packer, bytes, at, columns, cells)) {
            at += columns;
            if (at == text.to()) {
                return new Grid(new Size.Grid(rows, columns), cells.build());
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

    private static boolean isTooLarge(int rows, int columns) {
        return Math.max(rows, columns) > Size.Grid.MAX_SIDE;
    }
}
