package io.flipbatch.input.json;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Splits a JSON object into its names and values, faster than Jackson can. flipbatch reads a Parquet file by converting
 * each row to a JSON object, and this class is used only on those objects. They are known to be valid and to have no
 * white space, so nothing needs checking.
 *
 * <p>Jackson would create a token for every cell of a board, which takes more than half of the time spent on a record.
 * This class jumps straight from one quoted string to the next.
 *
 * <p>It handles flat objects, such as <code>{"id":"a","board":[[0,1],[1,1]]}</code>. An object is left to Jackson if it
 * has a second opening brace, or an escape in a name.
 */
final class FlatObjectSplitter {
    private FlatObjectSplitter() {}

    /**
     * Returns the names and values of a JSON object. Returns null if the object is too complex for this shortcut, for
     * example because it contains another object. The caller must then use the full JSON parser.
     */
    static @Nullable JsonMembers split(Span object) throws BadRecord {
        if (object.slice(1, object.length()).contains('{')) {
            return null;
        }
        JsonMembers members = new JsonMembers(object);
        for (int from = 1; from < object.length() - 1; ) {
            int colon = stringEnd(object, from);
            Span name = object.slice(from + 1, colon - 1);
            if (name.contains('\\')) {
                return null;
            }
            from = nextName(object, colon);
            members.add(name.toString(), object.slice(colon + 1, from - 1), false);
        }
        return members;
    }

    /**
     * Returns the position of the next member name, which is a quoted string followed by a colon. Returns the length of
     * the object if no name is left.
     */
    private static int nextName(Span object, int from) {
        int start = object.indexOf('"', from);
        while (start < object.length()) {
            int end = stringEnd(object, start);
            if (object.at(end) == ':') {
                break;
            }
            start = object.indexOf('"', end);
        }
        return start;
    }

    /** Returns the position after the closing quote of a string. */
    private static int stringEnd(Span object, int openingQuote) {
        int at = openingQuote + 1;
        while (object.at(at) != '"') {
            at += object.at(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }
}
