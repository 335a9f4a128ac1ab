package io.flipbatch.bits;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Treats a {@code long} as eight byte lanes, so that one operation looks at eight bytes of text. */
public final class Lanes {
    /** The lowest bit of every lane. */
    public static final long LOW_BITS = 0x0101_0101_0101_0101L;

    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Lanes() {}

    /** Eight bytes, the first in the lowest lane. Lanes past the end of the array are zero. */
    public static long load(byte[] bytes, int offset) {
        return offset <= bytes.length - Long.BYTES ? (long) WORDS.get(bytes, offset) : loadTail(bytes, offset);
    }

    /** Eight bytes, all of which lie in the array. */
    public static long loadWhole(byte[] bytes, int offset) {
        return (long) WORDS.get(bytes, offset);
    }

    private static long loadTail(byte[] bytes, int offset) {
        long word = 0;
        for (int i = bytes.length - 1; i >= offset; i--) {
            word = (word << 8) | (bytes[i] & 0xFF);
        }
        return word;
    }

    public static void store(byte[] bytes, int offset, long word) {
        WORDS.set(bytes, offset, word);
    }

    /** The byte {@code value} in every lane. */
    public static long repeat(int value) {
        return (value & 0xFFL) * LOW_BITS;
    }

    /** The first position of {@code value} in {@code [from, to)}, or {@code to}. */
    public static int indexOf(byte[] bytes, int from, int to, int value) {
        return find(bytes, from, to, repeat(value), LOW_BITS);
    }

    /** The first position in {@code [from, to)} of an ASCII byte below {@code limit}, or {@code to}. */
    public static int indexBelow(byte[] bytes, int from, int to, int limit) {
        return find(bytes, from, to, 0, repeat(limit));
    }

    /** Finds the first lane that is below {@code limits} once {@code flip} is XORed in. */
    private static int find(byte[] bytes, int from, int to, long flip, long limits) {
        for (int at = from; at < to; at += 2 * Long.BYTES) {
            long first = below(load(bytes, at) ^ flip, limits);
            long second = below(load(bytes, at + Long.BYTES) ^ flip, limits);
            if ((first | second) != 0) {
                int bit = first != 0 ? Long.numberOfTrailingZeros(first) : 64 + Long.numberOfTrailingZeros(second);
                return Math.min(to, at + (bit >>> 3));
            }
        }
        return to;
    }

    /**
     * The borrow trick: subtracting the limit sets the clear high bit of a lane that is below it. The borrow can
     * mark later lanes too, so only the lowest mark is to be trusted.
     */
    private static long below(long word, long limits) {
        return (word - limits) & ~word & HIGH_BITS;
    }
}
