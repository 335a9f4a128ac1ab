package io.flipbatch.puzzle.encoding;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;

/**
 * Cuts a list into its items, which are numbers or lists in turn. Programs print one in any kind of brackets, or none.
 * One list has one kind of separator, since {@code 0,1 2,3} is more likely two pairs than four numbers.
 */
final class NumberList {
    private static final String OPENING = "[({";
    private static final String CLOSING = "])}";

    private NumberList() {}

    /** Whether a text is one list, with brackets round all of it. */
    static boolean isEnclosed(Span text) {
        int kind = text.isEmpty() ? -1 : OPENING.indexOf(text.at(0));
        return kind >= 0 && text.at(text.length() - 1) == CLOSING.charAt(kind) && itemEnd(text, 0) == text.length();
    }

    /** Passes on each item, without its quotes. Returns false where the separators are mixed, or an item is empty. */
    static boolean forEach(Span list, ItemReader reader) throws BadRecord {
        Span text = (isEnclosed(list) ? list.slice(1, list.length() - 1) : list).strip();
        int usual = 0;
        for (int at = 0; at < text.length(); ) {
            int end = itemEnd(text, at);
            if (end == at) {
                return false;
            }
            reader.read(unquoted(text.slice(at, end)));
            at = afterSpace(text, end);
            int separator = at < text.length() && isMark(text.at(at)) ? text.at(at) : ' ';
            at = separator == ' ' ? at : afterSpace(text, at + 1);
            if (usual != 0 && separator != usual && at < text.length()) {
                return false;
            }
            usual = separator;
        }
        return true;
    }

    /** Takes the items of a list in turn. */
    @FunctionalInterface
    interface ItemReader {
        void read(Span item) throws BadRecord;
    }

    private static int itemEnd(Span text, int from) {
        int depth = 0;
        for (int at = from; at < text.length(); at++) {
            byte next = text.at(at);
            if (OPENING.indexOf(next) >= 0) {
                depth++;
            } else if (CLOSING.indexOf(next) >= 0 && --depth == 0) {
                return at + 1;
            } else if (depth == 0 && (isMark(next) || Span.isSpace(next))) {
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

    private static boolean isMark(int character) {
        return character == ',' || character == '/' || character == '|' || character == ';';
    }

    private static Span unquoted(Span item) {
        int last = item.length() - 1;
        boolean isQuoted = last > 1 && (item.at(0) == '"' || item.at(0) == '\'') && item.at(last) == item.at(0);
        return isQuoted ? item.slice(1, last) : item;
    }
}
