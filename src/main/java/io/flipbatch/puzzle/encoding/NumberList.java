package io.flipbatch.puzzle.encoding;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;

/**
 * Splits a list of numbers into its items, for {@link Unpacker}. An item is a number or a nested list. The list may be
 * in any kind of brackets, or in none. It must use a single kind of separator, because {@code 0,1 2,3} probably means
 * two pairs, and must not be read as four numbers.
 */
final class NumberList {
    private static final String OPENING = "[({";
    private static final String CLOSING = "])}";

    private NumberList() {}

    /** Returns whether one pair of brackets encloses the whole text, as in {@code (1, 2)} but not {@code (1) (2)}. */
    static boolean isEnclosed(Span text) {
        int kind = text.isEmpty() ? -1 : OPENING.indexOf(text.at(0));
        return kind >= 0 && text.at(text.length() - 1) == CLOSING.charAt(kind) && itemEnd(text, 0) == text.length();
    }

    /**
     * Passes each item of the list to the reader, without any quotes, and returns the number of items. Stops and
     * returns -1 if the list mixes different separators or has an empty item.
     */
    static int forEach(Span list, ItemReader reader) throws BadRecord {
        Span text = (isEnclosed(list) ? list.slice(1, list.length() - 1) : list).strip();
        int previousSeparator = 0;
        int count = 0;
        for (int at = 0; at < text.length(); count++) {
            int end = itemEnd(text, at);
            if (end == at) {
                return -1;
            }
            reader.read(count, unquoted(text.slice(at, end)));
            at = afterSpace(text, end);
            int separator = at < text.length() && isSeparator(text.at(at)) ? text.at(at) : ' ';
            at = separator == ' ' ? at : afterSpace(text, at + 1);
            if (previousSeparator != 0 && separator != previousSeparator && at < text.length()) {
                return -1;
            }
            previousSeparator = separator;
        }
        return count;
    }

    /** Receives the items of a list, one at a time and in order. */
    interface ItemReader {
        void read(int index, Span item) throws BadRecord;
    }

    /** Returns the index just after the item that starts at {@code from}. A nested list counts as one item. */
    private static int itemEnd(Span text, int from) {
        int depth = 0;
        for (int at = from; at < text.length(); at++) {
            byte next = text.at(at);
            if (OPENING.indexOf(next) >= 0) {
                depth++;
            } else if (CLOSING.indexOf(next) >= 0 && --depth == 0) {
                return at + 1;
            } else if (depth == 0 && (isSeparator(next) || Span.isSpace(next))) {
                return at;
            }
        }
        return text.length();
    }

    private static int afterSpace(Span text, int from) {
        int at = from;
        while (at < text.length() && Span.isSpace(text.at(at))) {
            at++;
        }
        return at;
    }

    private static boolean isSeparator(int character) {
        return character == ',' || character == '/' || character == '|' || character == ';';
    }

    private static Span unquoted(Span item) {
        int last = item.length() - 1;
        boolean isQuoted = last > 1 && (item.at(0) == '"' || item.at(0) == '\'') && item.at(last) == item.at(0);
        return isQuoted ? item.slice(1, last) : item;
    }
}
