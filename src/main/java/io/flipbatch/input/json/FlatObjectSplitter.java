package io.flipbatch.input.json;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Finds the members of a JSON object that flipbatch wrote itself, for a Parquet row. Such text is valid and has no
 * white space, so it needs no checking. Jackson would make a token of every cell of a board, which takes more than
 * half of the time that a record needs. This class only jumps from one string to the next.
 *
 * <p>It handles flat objects, such as <code>{"id":"a","board":[[0,1],[1,1]]}</code>. Any other object is left to
 * Jackson: one with a second opening brace, with an escape in a name, or with too many members.
 */
final class FlatObjectSplitter {
    private FlatObjectSplitter() {}

    /** Returns the members that Jackson would find in the object, or null if Jackson must read it. */
    static @Nullable JsonMembers split(Span object) {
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
            try {
                members.add(name.toString(), object.slice(colon + 1, from - 1));
            } catch (BadRecord tooManyMembers) {
                return null;
            }
        }
        return members;
    }

    /** Returns the start of the next string that a colon follows, or the length of the object if there is none. */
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
