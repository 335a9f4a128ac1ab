package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;

/**
 * Respells a grid from the nested lists that JSON libraries write, {@code [[0, 1], [1, 1]]} with or without the spaces,
 * to the usual {@code 01/11}. Their bytes have fixed places, so this takes under half the time of the reader of any
 * list.
 */
final class NestedLists {
    private NestedLists() {}

    /** The usual spelling, or the text itself if it is anything else than such lists of digits. */
    static Span flattened(Span text) {
        if (text.length() < "[[0,0]]".length() || text.at(0) != '[') {
            return text;
        }
        // From one cell to the next there is a comma, and in a spaced list a space.
        int step = text.at(4) == ' ' ? 3 : 2;
        int rowStep = text.indexOf(']') + step - 1;
        int columns = (rowStep - 2) / step;
        int rows = (text.length() + step - 3) / rowStep;
        if (columns < 1 || columns * step + 2 != rowStep || rows * rowStep + 3 - step != text.length()) {
            return text;
        }
        byte[] flat = new byte[rows * (columns + 1) + ByteLanes.SLACK];
        for (int row = 0; row < rows; row++) {
            int open = 1 + row * rowStep;
            int close = open + rowStep - step;
            boolean goesOn = row == rows - 1
                    ? text.at(close + 1) == ']'
                    : isSeparator(text.bytes(), text.from() + close + 1, step);
            if (!goesOn
                    || text.at(open) != '['
                    || text.at(close) != ']'
                    || !copyRow(text.bytes(), text.from() + open + 1, step, columns, flat, row * (columns + 1))) {
                return text;
            }
        }
        return new Span(flat, 0, rows * (columns + 1) - 1);
    }

    /** Copies a row's digits and a slash. Returns false if any byte is out of place. */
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
