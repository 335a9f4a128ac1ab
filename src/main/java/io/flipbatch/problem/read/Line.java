package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import java.util.List;

/**
 * One line of a file without its line end, or a piece of a line that is too long to hold.
 *
 * @param offset how many characters of the line stand before this piece
 */
public record Line(long number, long offset, String text) {
    static boolean isBlank(int c) {
        return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
    }

    /** The start of the first word at or after {@code position}, or the line's length. */
    int wordStart(int position) {
        int start = position;
        while (start < text.length() && isBlank(text.charAt(start))) {
            start++;
        }
        return start;
    }

    int wordEnd(int start) {
        int end = start;
        while (end < text.length() && !isBlank(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** The end of the last word. */
    int end() {
        int end = text.length();
        while (end > 0 && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    List<String> words() {
        return List.of(text.substring(wordStart(0)).split("\\s+"));
    }

    /** A fault in the characters {@code [from, to)}. */
    public Fault fault(FaultCode code, int from, int to, String message) {
        int column = (int) Math.min(offset + text.codePointCount(0, from) + 1, Integer.MAX_VALUE);
        return new Fault(code, number, column, message, Excerpt.of(text, from, to));
    }
}
