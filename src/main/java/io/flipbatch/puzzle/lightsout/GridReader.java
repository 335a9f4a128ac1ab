package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.bits.Lanes;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.CellFaults;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads a grid in any of its spellings. The usual one, even rows with one separator between, is packed in place. */
final class GridReader {
    private static final String LETTERS = LightsOut.SYMBOLS;
    private static final String DIGITS = "01";
    private static final BitPacker LETTER_PACKER = new BitPacker('#', 'O', 0);
    private static final BitPacker DIGIT_PACKER = new BitPacker('0', '1', 0);

    private final Span text;
    private final Role role;
    private final BitsBuilder cells;
    private @Nullable String symbols;
    private int rows;
    private int columns;
    private int inRow;

    private GridReader(Span text, Role role) {
        this.text = text;
        this.role = role;
        cells = new BitsBuilder(text.length());
    }

    static Grid read(Span text, Role role, Size.@Nullable Grid flatShape) throws BadRecord {
        Grid usual = readUsual(text);
        return usual != null ? usual : new GridReader(text, role).readAny(flatShape);
    }

    private static @Nullable Grid readUsual(Span text) {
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

    private Grid readAny(Size.@Nullable Grid flatShape) throws BadRecord {
        for (int i = 0; i < text.length(); i++) {
            byte b = text.at(i);
            if (b == '/' || b == '|') {
                endRow();
            } else if (b == '\n' || b == '\r') {
                // CRLF, or a line break after a slash, is still one separator.
                endRowIfBegun();
            } else if (b != ' ' && b != '\t') {
                addCell(i);
            }
        }
        if (rows == 0) {
            return flat(flatShape);
        }
        endRowIfBegun();
        return grid(new Size.Grid(rows, columns));
    }

    private void addCell(int index) throws BadRecord {
        int symbol = text.at(index) == 'o' ? 'O' : text.at(index);
        if (symbols == null && (LETTERS + DIGITS).indexOf(symbol) >= 0) {
            symbols = DIGITS.indexOf(symbol) >= 0 ? DIGITS : LETTERS;
        }
        int state = symbols == null ? -1 : symbols.indexOf(symbol);
        if (state < 0) {
            String where = "row " + Words.number(rows + 1) + ", column " + Words.number(inRow + 1);
            String expected =
                    symbols == null ? "O and #, or 1 and 0" : Words.either(symbols) + ", like the cells before";
            throw CellFaults.badSymbol(role, text, index, where, expected);
        }
        cells.append(state, 1);
        inRow++;
    }

    private void endRowIfBegun() throws BadRecord {
        if (inRow > 0) {
            endRow();
        }
    }

    private void endRow() throws BadRecord {
        rows++;
        if (inRow == 0 || (rows > 1 && inRow != columns)) {
            String reason = "row " + Words.number(rows) + " of " + role + " has " + Words.count(inRow, "cell");
            String expected = rows == 1 ? "" : ", but row 1 has " + Words.number(columns);
            throw new BadRecord(Cause.WRONG_LENGTH, role, reason + expected);
        }
        columns = inRow;
        inRow = 0;
    }

    private Grid flat(Size.@Nullable Grid shape) throws BadRecord {
        String has = role + " has " + Words.count(inRow, "cell");
        if (shape == null) {
            String reason = has + " and no row separator; put / between its rows, or give a size column or --size";
            throw new BadRecord(Cause.MISSING_CELL, role, reason);
        }
        long needed = (long) shape.rows() * shape.columns();
        if (inRow != needed) {
            String reason = has + ", but size " + shape + " needs " + Words.number(needed);
            throw CellFaults.wrongLength(role, text, inRow < needed, reason);
        }
        return grid(shape);
    }

    private Grid grid(Size.Grid size) throws BadRecord {
        if (isTooLarge(size.rows(), size.columns())) {
            String reason = role + " is " + size + "; a grid's side is at most " + Words.number(Size.Grid.MAX_SIDE);
            throw new BadRecord(Cause.OUT_OF_RANGE, role, reason);
        }
        return new Grid(size, cells.build());
    }

    private static boolean isTooLarge(int rows, int columns) {
        return Math.max(rows, columns) > Size.Grid.MAX_SIDE;
    }
}
