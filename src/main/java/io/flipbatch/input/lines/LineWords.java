package io.flipbatch.input.lines;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;

/** The words of a line, between spaces and tabs. A list in brackets is one word, spaces and all. */
public final class LineWords {
    private LineWords() {}

    /** The first word, which is empty in a blank line. */
    public static Span first(Span line) {
        return from(line.from(), line);
    }

    /** The word after another of the same line, which is empty at the end. */
    public static Span after(Span word, Span line) {
        return from(word.to(), line);
    }

    private static Span from(int position, Span line) {
        byte[] bytes = line.bytes();
        int start = position;
        while (start < line.to() && Span.isSpace(bytes[start])) {
            start++;
        }
        int end = start < line.to() && bytes[start] == '[' ? listEnd(bytes, start, line.to()) : start;
        end = ByteLanes.indexBelow(bytes, end, line.to(), ' ' + 1);
        while (end < line.to() && !Span.isSpace(bytes[end])) {
            end = ByteLanes.indexBelow(bytes, end + 1, line.to(), ' ' + 1);
        }
        return new Span(bytes, start, end);
    }

    private static int listEnd(byte[] bytes, int start, int end) {
        int at = start + 1;
        for (int depth = 1; at < end && depth > 0; at++) {
            depth += bytes[at] == '[' ? 1 : bytes[at] == ']' ? -1 : 0;
        }
        return at;
    }
}
