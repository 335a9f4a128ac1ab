package io.flipbatch.puzzle.attempt;

import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the items of an attempt. An item is known by its form, in which {@code #} stands for each number:
 * {@code r2c5} has the form {@code r#c#}, and {@code [1, 4]} has the form {@link #PAIR}.
 */
final class MoveList {
    static final String PAIR = "(##)";

    private static final int LONGEST_FORM = 8;

    /** Past any board's size, a number only has to stay so. */
    private static final long HUGE = 1L << 31;

    private final Span text;
    private final char[] form = new char[LONGEST_FORM];
    private final long[] numbers = new long[LONGEST_FORM];
    private int formLength;
    private int count;
    private int at;

    MoveList(Span text) {
        this.text = text;
    }

    /** What stands between a text's first and last character, if those are matching brackets. */
    static @Nullable Span insideBrackets(Span text) {
        boolean enclosed = text.length() > 1 && closing(text.at(0)) == text.at(text.length() - 1);
        return enclosed ? text.slice(1, text.length() - 1) : null;
    }

    private static int closing(int opening) {
        return opening == '[' ? ']' : opening == '(' ? ')' : Integer.MIN_VALUE;
    }

    /** Moves on to the next item, and returns false at the end. */
    boolean next() {
        skipSeparators();
        formLength = 0;
        count = 0;
        if (at == text.length()) {
            return false;
        }
        int closing = closing(text.at(at));
        if (closing < 0) {
            word(closing);
            return true;
        }
        at++;
        append('(');
        skipSeparators();
        while (at < text.length() && text.at(at) != closing && formLength < LONGEST_FORM) {
            word(closing);
            skipSeparators();
        }
        if (at < text.length()) {
            at++;
            append(')');
        }
        return true;
    }

    private void word(int closing) {
        int start = at;
        while (at < text.length() && !isSeparator(text.at(at)) && text.at(at) != closing && formLength < LONGEST_FORM) {
            boolean negative = at == start && text.at(at) == '-' && isDigit(at + 1);
            if (negative || isDigit(at)) {
                at += negative ? 1 : 0;
                numbers[count++] = negative ? -number() : number();
                append('#');
            } else {
                // A # in the text must not pass for a number.
                append(text.at(at) == '#' ? '?' : Character.toLowerCase((char) (text.at(at) & 0xFF)));
                at++;
            }
        }
    }

    private long number() {
        long value = 0;
        while (isDigit(at)) {
            value = Math.min(HUGE, 10 * value + text.at(at++) - '0');
        }
        // A data frame writes whole numbers as 3.0 once their column has a gap.
        if (at + 1 < text.length() && text.at(at) == '.' && text.at(at + 1) == '0' && !isDigit(at + 2)) {
            at += 2;
        }
        return value;
    }

    private void append(char part) {
        if (formLength < LONGEST_FORM) {
            form[formLength++] = part;
        }
    }

    private boolean isDigit(int index) {
        return index < text.length() && text.at(index) >= '0' && text.at(index) <= '9';
    }

    private void skipSeparators() {
        while (at < text.length() && isSeparator(text.at(at))) {
            at++;
        }
    }

    /** Quotes count too, since JSON and Python put them round each move of a list. */
    private static boolean isSeparator(int b) {
        return Span.isSpace(b) || b == ',' || b == '"' || b == '\'';
    }

    boolean hasForm(String wanted) {
        boolean same = wanted.length() == formLength;
        for (int i = 0; same && i < formLength; i++) {
            same = form[i] == wanted.charAt(i);
        }
        return same;
    }

    /** How many numbers the item has. */
    int count() {
        return count;
    }

    long number(int index) {
        return numbers[index];
    }
}
