package io.flipbatch.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.bits.ByteLanes;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A stretch of UTF-8 text within an array that it does not own, so that a field needs no {@code String}. */
public final class Span {
    public static final Span EMPTY = of("");

    // Never reassigned, yet not final: on ARM, Java 17 fences every object that has a final field, and several
    // spans are made for each record.
    private byte[] bytes;
    private int from;
    private int to;

    /** Makes a view of an array that goes on for {@link ByteLanes#SLACK} bytes past {@code to}. */
    public Span(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
    }

    public static Span of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Span of(byte[] bytes) {
        return new Span(Arrays.copyOf(bytes, bytes.length + ByteLanes.SLACK), 0, bytes.length);
    }

    /** The whole underlying array, for reading only. */
    public byte[] bytes() {
        return bytes;
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public int length() {
        return to - from;
    }

    public boolean isEmpty() {
        return from == to;
    }

    public byte at(int index) {
        return bytes[from + index];
    }

    /** Where a whole number ends whose digits end at {@code index}. A data frame writes 3.0 once a column has a gap. */
    public int afterPointZero(int index) {
        if (index + 1 >= length() || at(index) != '.' || at(index + 1) != '0') {
            return index;
        }
        boolean goesOn = index + 2 < length() && Character.isDigit(at(index + 2));
        return goesOn ? index : index + 2;
    }

    public Span slice(int start, int end) {
        return new Span(bytes, from + start, from + end);
    }

    /** The same text in an array of its own. */
    public Span copy() {
        return new Span(Arrays.copyOfRange(bytes, from, to + ByteLanes.SLACK), 0, length());
    }

    /** Whether {@code b} is ASCII white space or a line end. */
    public static boolean isSpace(int b) {
        return b <= ' ' && (b == ' ' || (b >= '\t' && b <= '\r'));
    }

    /** Whether {@code b} is a space or a tab. */
    public static boolean isPadding(int b) {
        return b == ' ' || b == '\t';
    }

    /** This text without the ASCII white space round it. */
    public Span strip() {
        int start = from;
        int end = to;
        while (start < end && isSpace(bytes[start])) {
            start++;
        }
        while (start < end && isSpace(bytes[end - 1])) {
            end--;
        }
        return start == from && end == to ? this : new Span(bytes, start, end);
    }

    /** The first index of an ASCII character, or the length if there is none. */
    public int indexOf(int character) {
        return ByteLanes.indexOf(bytes, from, to, character) - from;
    }

    /** Returns the first index of an ASCII character from {@code start} on, or the length if there is none. */
    public int indexOf(int character, int start) {
        return ByteLanes.indexOf(bytes, from + start, to, character) - from;
    }

    /** Returns whether {@code word}, which must not be empty, starts at {@code index}. */
    public boolean hasAt(int index, Span word) {
        int end = from + index + word.length();
        return end <= to
                && bytes[end - 1] == word.bytes[word.to - 1]
                && Arrays.equals(bytes, from + index, end, word.bytes, word.from, word.to);
    }

    public boolean contains(int character) {
        return indexOf(character) < length();
    }

    /** The first eight bytes, with zeros for any past the end. */
    public long firstWord() {
        return ByteLanes.load(bytes, from) & ByteLanes.first(Math.min(Long.BYTES, length()));
    }

    /** A bit for each byte, or null if any is none of the packer's symbols. */
    public @Nullable Bits pack(BitPacker packer) {
        return packer.pack(bytes, from, length());
    }

    public boolean allMatch(IntPredicate test) {
        for (int i = from; i < to; i++) {
            if (!test.test(bytes[i])) {
                return false;
            }
        }
        return true;
    }

    /** The value of one to nine ASCII digits, or -1 for any other text. */
    public int digits() {
        if (isEmpty() || length() > 9) {
            return -1;
        }
        int value = 0;
        for (int i = from; i < to; i++) {
            if (bytes[i] < '0' || bytes[i] > '9') {
                return -1;
            }
            value = 10 * value + bytes[i] - '0';
        }
        return value;
    }

    public boolean isUtf8() {
        return isAscii() || decodes();
    }

    public boolean isAscii() {
        return ByteLanes.isAscii(bytes, from, to);
    }

    private boolean decodes() {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, from, length()));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    /** The first {@code limit} characters, without decoding the rest. */
    public String head(int limit) {
        String start = new String(bytes, from, Math.min(length(), 4 * limit), UTF_8);
        return start.codePointCount(0, start.length()) <= limit
                ? start
                : start.substring(0, start.offsetByCodePoints(0, limit));
    }

    /** The character that starts at byte {@code index}. */
    public int codePointAt(int index) {
        return slice(index, length()).head(1).codePointAt(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span span && Arrays.equals(bytes, from, to, span.bytes, span.from, span.to);
    }

    @Override
    public int hashCode() {
        return ByteBuffer.wrap(bytes, from, length()).hashCode();
    }

    @Override
    public String toString() {
        return new String(bytes, from, length(), UTF_8);
    }
}
