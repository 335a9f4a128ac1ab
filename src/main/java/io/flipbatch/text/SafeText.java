package io.flipbatch.text;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;

/**
 * Makes users' text safe to show in messages and logs. Invisible characters are written as their Unicode numbers, so
 * that the user can see them, and so that the text cannot start a new line or send commands to a terminal.
 */
public final class SafeText {
    /** The character that Java's decoder puts in place of bytes that are not valid UTF-8. */
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    /** A quotation shows at most this many characters, since a single field can have millions. */
    private static final int QUOTED_LENGTH = 40;

    private SafeText() {}

    /** Returns the name of a character for a message: {@code '2'}, {@code a tab} or {@code U+00A0 (no-break space)}. */
    public static String name(int codePoint) {
        return switch (codePoint) {
            case ' ' -> "a space";
            case '\t' -> "a tab";
            case '\n' -> "a line break";
            case '\r' -> "a carriage return";
            case 0xFEFF -> "U+FEFF (byte order mark)";
            case REPLACEMENT_CHARACTER -> "a byte that is not text";
            default -> isInvisible(codePoint) || codePoint > 0x7F ? unicodeName(codePoint) : quoted(codePoint);
        };
    }

    private static String quoted(int codePoint) {
        return "'" + Character.toString(codePoint) + "'";
    }

    /**
     * Returns the Unicode number and name of a character. Visible characters outside ASCII need this too, because a
     * Cyrillic O looks exactly like the Latin O that was expected.
     */
    private static String unicodeName(int codePoint) {
        String name = requireNonNullElse(Character.getName(codePoint), "unassigned");
        String described = code(codePoint) + " (" + name.toLowerCase(Locale.ROOT) + ")";
        return isInvisible(codePoint) ? described : quoted(codePoint) + " " + described;
    }

    /** Replaces each invisible character, except the space, with its Unicode number, as in {@code a<U+000A>b}. */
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

    /** Shortens a list of names for a message, so that five file names become {@code 1.in and 4 more}. */
    public static String firstOf(List<String> names) {
        return text(names.get(0)) + (names.size() > 1 ? " and " + Phrases.number(names.size() - 1L) + " more" : "");
    }

    /** Returns the text in single quotes, with invisible characters shown. A long text is cut short with "...". */
    public static String quote(Span text) {
        String head = text.head(QUOTED_LENGTH);
        boolean isCutShort = text.head(QUOTED_LENGTH + 1).length() > head.length();
        return "'" + text(head) + (isCutShort ? "...'" : "'");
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
