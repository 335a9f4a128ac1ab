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

/**
 * A view of some UTF-8 text inside a larger byte array. Readers pass each field of a record as a span of their buffer,
 * which avoids copying and decoding it into a {@code String}. A span does not own that array, so call {@link #copy} to
 * keep the text for longer than its record. Indexes and lengths count bytes, not characters.
 */
public final class Span {
    public static final Span EMPTY = of("");

    // These fields never change, but they are not final on purpose. On ARM, Java 17 adds a memory barrier to the
    // construction of every object with a final field, and several spans are created for each record.
    private byte[] bytes;
    private int from;
    private int to;

    /**
     * Creates a view of part of an array. The array must have at least {@link ByteLanes#PADDING} more bytes after
     * {@code to}, because some methods read eight bytes at a time.
     */
    public Span(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
    }

    public static Span of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Span of(byte[] bytes) {
        return new Span(Arrays.copyOf(bytes, bytes.length + ByteLanes.PADDING), 0, bytes.length);
    }

    /** Returns the whole array that contains this text. The caller must not change it. */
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

    /**
     * Skips a {@code .0} at {@code index} and returns the index after it. Returns {@code index} if there is nothing to
     * skip. This is needed because pandas writes the whole number 3 as {@code 3.0} when a column has a missing value.
     */
    public int afterPointZero(int index) {
        if (index + 1 >= length() || at(index) != '.' || at(index + 1) != '0') {
            return index;
        }
        boolean hasMoreDigits = index + 2 < length() && Character.isDigit(at(index + 2));
        return hasMoreDigits ? index : index + 2;
    }

    public Span slice(int start, int end) {
        return new Span(bytes, from + start, from + end);
    }

    /** Returns a copy of this text, which stays valid when the original array is reused. */
    public Span copy() {
        return new Span(Arrays.copyOfRange(bytes, from, to + ByteLanes.PADDING), 0, length());
    }

    /** Returns whether {@code b} is ASCII white space, which includes line breaks. */
    public static boolean isSpace(int b) {
        return b <= ' ' && (b == ' ' || (b >= '\t' && b <= '\r'));
    }

    /** Returns whether {@code b} is a space or a tab. */
    public static boolean isPadding(int b) {
        return b == ' ' || b == '\t';
    }

    /** Returns this text without the ASCII white space at its start and its end. */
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

    /**
     * Returns the first index of {@code character}, which must be ASCII. Returns {@link #length} if it is not found.
     */
    public int indexOf(int character) {
        return ByteLanes.indexOf(bytes, from, to, character) - from;
    }

    /** Like {@link #indexOf(int)}, but begins the search at index {@code start}. */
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

    /** Returns the first eight bytes as a little-endian {@code long}. A shorter text is padded with zero bytes. */
    public long firstWord() {
        return ByteLanes.load(bytes, from) & ByteLanes.lowBytesMask(Math.min(Long.BYTES, length()));
    }

    /** Converts text such as {@code 0110} to bits. Returns null if it has a character that the packer does not know. */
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

    /** Returns the value of this text if it consists of one to nine ASCII digits, and -1 otherwise. */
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

    /** Returns at most the first {@code limit} characters, without decoding the rest of a long text. */
    public String head(int limit) {
        String start = new String(bytes, from, Math.min(length(), 4 * limit), UTF_8);
        return start.codePointCount(0, start.length()) <= limit
                ? start
                : start.substring(0, start.offsetByCodePoints(0, limit));
    }

    /** Returns the Unicode character whose first byte is at {@code index}. */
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
