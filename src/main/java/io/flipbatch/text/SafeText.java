package io.flipbatch.text;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;

/** Shows users' text in messages, so that nothing in it is invisible, starts a new line or steers a terminal. */
public final class SafeText {
    private static final int REPLACEMENT = 0xFFFD;
    private static final int QUOTED_LENGTH = 40;

    private SafeText() {}

    /** One character as a message calls it: {@code '2'}, {@code a tab}, {@code U+00A0 (no-break space)}. */
    public static String name(int codePoint) {
        return switch (codePoint) {
            case ' ' -> "a space";
            case '\t' -> "a tab";
            case '\n' -> "a line break";
            case '\r' -> "a carriage return";
            case 0xFEFF -> "U+FEFF (byte order mark)";
            case REPLACEMENT -> "a byte that is not text";
            default -> isInvisible(codePoint) || codePoint > 0x7F ? unicodeName(codePoint) : quoted(codePoint);
        };
    }

    private static String quoted(int codePoint) {
        return "'" + Character.toString(codePoint) + "'";
    }

    /** Letters of other scripts are named too: a Cyrillic O looks just like the O that was expected. */
    private static String unicodeName(int codePoint) {
        String name = requireNonNullElse(Character.getName(codePoint), "unassigned");
        String described = code(codePoint) + " (" + name.toLowerCase(Locale.ROOT) + ")";
        return isInvisible(codePoint) ? described : quoted(codePoint) + " " + described;
    }

    /** The text with each invisible character but the space spelt out, as in {@code a<U+000A>b}. */
    public static String text(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int codePoint = text.codePointAt(i);
            if (isInvisible(codePoint)) {
                shown.append('<').append(code(codePoint)).append('>');
            } else {
                shown.appendCodePoint(codePoint);
            }
        }
        return shown.toString();
    }

    /** Some names in short: {@code 1.in and 4 more}. */
    public static String firstOf(List<String> names) {
        return text(names.get(0)) + (names.size() > 1 ? " and " + Phrases.number(names.size() - 1L) + " more" : "");
    }

    /** The start of the text, made visible and put in quotes. */
    public static String quote(Span text) {
        String head = text.head(QUOTED_LENGTH);
        boolean cut = text.head(QUOTED_LENGTH + 1).length() > head.length();
        return "'" + text(head) + (cut ? "...'" : "'");
    }

    public static String quote(String text) {
        return quote(Span.of(text));
    }

    private static boolean isInvisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> codePoint != ' ';
            default -> false;
        };
    }

    private static String code(int codePoint) {
        return String.format(Locale.ROOT, "U+%04X", codePoint);
    }
}
