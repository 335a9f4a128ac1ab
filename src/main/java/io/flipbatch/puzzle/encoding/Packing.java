package io.flipbatch.puzzle.encoding;

import io.flipbatch.text.Span;
import java.io.Serializable;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * How a file stores boards of two colours as numbers, if it does. Such a board does not show its size, so that must be
 * given. Thread-safe.
 *
 * @param order which bit of a mask is the first cell
 * @param origin the number of the first cell, row and column in a list of lit cells
 */
public record Packing(Cells cells, BitOrder order, int origin) implements Serializable {
    public static final Packing NONE = new Packing(Cells.SYMBOLS, BitOrder.LOW, 0);

    /** The choices, for a message that asks for one. */
    public static final String CHOICES = "--cells mask for one number, --cells row-masks for a number for each row,"
            + " --cells hex for four cells to a digit, or --cells lit for the cells that are on";

    private static final Pattern NUMBERS = Pattern.compile("[\\p{XDigit}xX\\s,()\\[\\]{}]+|\\d\\d?(/\\d\\d?)+");
    private static final int SEEN_OF_A_BOARD = 200;

    /** The words of {@code --cells}. */
    public enum Cells {
        /** A symbol for each cell, and so no packing. */
        SYMBOLS,
        /** One number, with a bit for each cell. */
        MASK,
        /** A mask for each row. */
        ROW_MASKS,
        /** Four cells to a digit, the first cell highest, filled up with zeros. */
        HEX,
        /** The cells that are on: each a number, counted row by row, or a row and a column. */
        LIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** The words of {@code --bit-order}. */
    public enum BitOrder {
        LOW,
        HIGH
    }

    /** Whether each cell has a symbol after all. */
    public boolean isNone() {
        return cells == Cells.SYMBOLS;
    }

    /** Whether a board is several numbers. */
    public boolean isList() {
        return cells == Cells.ROW_MASKS || cells == Cells.LIT;
    }

    /** Whether a character can be part of a packed board. */
    static boolean mayHold(int character) {
        return character >= 0 && (HexFormat.isHexDigit(character) || "xX(){}".indexOf(character) >= 0);
    }

    /** Whether a text starts as a board might under some packing. */
    public static boolean looksPacked(Span text) {
        String start = text.head(SEEN_OF_A_BOARD);
        return NUMBERS.matcher(start).matches() && start.chars().anyMatch(Character::isDigit);
    }
}
