package io.flipbatch.puzzle.encoding;

import io.flipbatch.text.Span;
import java.io.Serializable;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Says whether a file stores its boards as numbers, and how. For example, the row {@code 1001} can be stored as the bit
 * mask 9. This works only for two colours. A number does not show the size of its board, so the size must be given
 * separately.
 *
 * @param cells the format of a board, such as one bit mask ({@code --cells})
 * @param order whether the first cell is the lowest or the highest bit of a mask ({@code --bit-order})
 * @param origin whether a list of lit cells counts from 0 or from 1 ({@code --origin})
 */
public record Packing(Cells cells, BitOrder order, int origin) implements Serializable {
    public static final Packing NONE = new Packing(Cells.SYMBOLS, BitOrder.LOW, 0);

    /** Lists the values of {@code --cells}, for a message that asks the user to choose between them. */
    public static final String CHOICES = "--cells mask for one number, --cells row-masks for a number for each row,"
            + " --cells hex for four cells to a digit, or --cells lit for the cells that are on";

    private static final Pattern NUMBERS = Pattern.compile("[\\p{XDigit}xX\\s,()\\[\\]{}]+|\\d\\d?(/\\d\\d?)+");

    /** Only this many characters are examined to guess whether a board is written as numbers, to limit the time. */
    private static final int SAMPLE_LENGTH = 200;

    /** The values of the {@code --cells} option, each of which is a way to write a board. */
    public enum Cells {
        /** Each cell is written as a symbol, so the board is not packed. This is the default. */
        SYMBOLS,
        /** The board is one number, with one bit for each cell. */
        MASK,
        /** The board is a list with one number for each row. Each number has one bit for each cell of its row. */
        ROW_MASKS,
        /** Each hexadecimal digit holds four cells, starting at its highest bit. Zeros fill up the last digit. */
        HEX,
        /** The board is a list of the cells that are on. Each is a cell number, or a pair of row and column. */
        LIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** The values of {@code --bit-order}, which say whether the first cell is the lowest or highest bit of a mask. */
    public enum BitOrder {
        LOW,
        HIGH
    }

    /** Returns whether boards are written with a symbol for each cell, and not as numbers. */
    public boolean isNone() {
        return cells == Cells.SYMBOLS;
    }

    /** Returns whether each board is written as a list of numbers, and not as a single number. */
    public boolean isList() {
        return cells == Cells.ROW_MASKS || cells == Cells.LIT;
    }

    /** Returns whether a character can appear in a board that is written as numbers. */
    static boolean mayHold(int character) {
        return character >= 0 && (HexFormat.isHexDigit(character) || "xX(){}".indexOf(character) >= 0);
    }

    /** Guesses from its first characters whether a text is a board written as numbers, such as {@code 0x103}. */
    public static boolean looksPacked(Span text) {
        String start = text.head(SAMPLE_LENGTH);
        return NUMBERS.matcher(start).matches() && start.chars().anyMatch(Character::isDigit);
    }
}
