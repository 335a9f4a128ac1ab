package io.flipbatch.puzzle.attempt;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces full-width characters, and Unicode's spaces, dashes, quotes and arrows, with their ASCII forms. Language
 * models often write such characters, and {@link Tokeniser} knows only ASCII.
 */
final class PlainCharacters {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private PlainCharacters() {}

    /**
     * Returns the text with full-width characters, and Unicode's spaces, dashes, quotes and arrows, replaced by ASCII.
     * The text can be huge, so it is copied only if it has such a character.
     */
    static Span of(Span text) {
        if (text.isAscii() || IntStream.range(0, text.length()).allMatch(at -> replacementAt(text, at) == null)) {
            return text;
        }
        // The text cannot grow, because no replacement has more bytes than the character that it replaces.
        byte[] plain = new byte[text.length() + ByteLanes.PADDING];
        int length = 0;
        int at = 0;
        while (at < text.length()) {
            String replacement = replacementAt(text, at);
            if (replacement == null) {
                plain[length++] = text.at(at++);
            } else {
                for (int i = 0; i < replacement.length(); i++) {
                    plain[length++] = (byte) replacement.charAt(i);
                }
                at += text.codePointAt(at) < 0x800 ? 2 : 3;
            }
        }
        return new Span(plain, 0, length);
    }

    /** Returns the ASCII form of the character that starts at this byte, or null if the byte should be kept. */
    private static @Nullable String replacementAt(Span text, int at) {
        return (text.at(at) & 0xC0) == 0xC0 ? asciiFor(text.codePointAt(at)) : null;
    }

    private static @Nullable String asciiFor(int codePoint) {
        if (codePoint >= '！' && codePoint <= '～') {
            return Character.toString(codePoint - FULL_WIDTH_OFFSET);
        } else if (Character.isBmpCodePoint(codePoint) && Character.getType(codePoint) == Character.DASH_PUNCTUATION) {
            return "-";
        }
        return switch (codePoint) {
            case '−' -> "-";
            case '•' -> "- ";
            case '、' -> ",";
            case '。' -> ".";
            case '‘', '’' -> "'";
            case '“', '”' -> "\"";
            case '→', '⇒', '⟶', '➔', '➜' -> "->";
            default -> Character.isSpaceChar(codePoint) ? " " : null;
        };
    }
}
