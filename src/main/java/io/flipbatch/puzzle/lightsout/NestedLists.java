package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;

/**
 * Converts a grid from JSON lists, such as {@code [[0,1],[1,1]]}, to the usual format {@code 01/11}. The JSON must have
 * either no spaces, or one space after every comma.
 *
 * <p>The position of every digit is then known in advance, so this class takes less than half the time of the general
 * list parser. {@link LightsOut} uses it as a fast path.
 */
final class NestedLists {
    private NestedLists() {}

    /**
     * Returns the grid in the format {@code 01/11} if the text is a list of equally long lists of digits. Returns any
     * other text unchanged. Takes O(length of the text).
     */
    static Span flattened(Span text) {
        if (text.length() < "[[0,0]]".length() || text.at(0) != '[') {
            return text;
        }
        // Neighbouring digits are 2 bytes apart in "[[0,1]]", and 3 bytes apart in "[[0, 1]]".
        int step = text.at(4) == ' ' ? 3 : 2;
        int rowStep = text.indexOf(']') + step - 1;
        int columns = (rowStep - 2) / step;
        int rows = (text.length() + step - 3) / rowStep;
        if (columns < 1 || columns * step + 2 != rowStep || rows * rowStep + 3 - step != text.length()) {
            return text;
        }
        byte[] flat = new byte[rows * (columns + 1) + ByteLanes.PADDING];
        for (int row = 0; row < rows; row++) {
            int open = 1 + row * rowStep;
            int close = open + rowStep - step;
            boolean hasBrackets = text.at(open) == '[' && text.at(close) == ']';
            boolean hasValidEnd = row == rows - 1
                    ? text.at(close + 1) == ']'
                    : isSeparator(text.bytes(), text.from() + close + 1, step);
            if (!hasBrackets
                    || !hasValidEnd
                    || !copyRow(text.bytes(), text.from() + open + 1, step, columns, flat, row * (columns + 1))) {
                return text;
            }
        }
        return new Span(flat, 0, rows * (columns + 1) - 1);
    }

    /**
     * Copies the digits of one row to {@code flat}, followed by a slash. Returns false if any byte is not the expected
     * digit or separator.
     */
    private static boolean copyRow(byte[] text, int from, int step, int columns, byte[] flat, int to) {
        for (int column = 0; column < columns; column++) {
            int at = from + column * step;
            if (text[at] < '0' || text[at] > '9' || (column < columns - 1 && !isSeparator(text, at + 1, step))) {
                return false;
            }
            flat[to + column] = text[at];
        }
        flat[to + columns] = '/';
        return true;
    }

    private static boolean isSeparator(byte[] text, int at, int step) {
        return text[at] == ',' && (step == 2 || text[at + 1] == ' ');
    }
}
