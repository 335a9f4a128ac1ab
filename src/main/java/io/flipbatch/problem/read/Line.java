package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import java.util.List;

/**
 * One line of a judge's input or output, without its line end. To limit memory use, a line of millions of characters is
 * split into several {@code Line} objects with the same line number.
 *
 * @param number the line number, counted from 1
 * @param offset the position in the full line at which {@code text} starts. It is 0 unless the line was split
 */
public record Line(long number, long offset, String text) {
    static boolean isBlank(int c) {
        return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
    }

    /** Returns the index of the first word at or after {@code position}, or the line's length if there is no word. */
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

    /** Returns the length of the line without its trailing white space. */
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

    /** Returns a fault that points at the characters {@code [from, to)} of this line. */
    public Fault fault(FaultCode code, int from, int to, String message) {
        int column = (int) Math.min(offset + text.codePointCount(0, from) + 1, Integer.MAX_VALUE);
        return new Fault(code, number, column, message, Excerpt.of(text, from, to));
    }
}
