package io.flipbatch.input.lines;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;

/**
 * Splits a line into words at spaces and tabs, for line files and aligned tables. A list in square brackets, such as
 * {@code [1, 0, 1]}, is one word even if it contains spaces.
 */
public final class LineWords {
    private LineWords() {}

    /** Returns the first word of a line, or an empty span if the line is blank. */
    public static Span first(Span line) {
        return wordFrom(line.from(), line);
    }

    /** Returns the word that follows {@code word} in its line, or an empty span if there are no more words. */
    public static Span after(Span word, Span line) {
        return wordFrom(word.to(), line);
    }

    private static Span wordFrom(int position, Span line) {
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
            if (bytes[at] == '[') {
                depth++;
            } else if (bytes[at] == ']') {
                depth--;
            }
        }
        return at;
    }
}
