package io.flipbatch.bits;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches and tests text eight bytes at a time, by treating a {@code long} as eight separate bytes, called
 * <em>lanes</em> (SIMD within a register). The record scanner and the board parsers use it on their hot paths.
 *
 * <p>A <em>word</em> here means a {@code long}. The methods read whole words even at the end of a text. So every array
 * must have {@link #PADDING} spare bytes after the text.
 */
public final class ByteLanes {
    /**
     * The number of spare bytes that an array must have after its text. A search reads 16 bytes at a time, so it may
     * read past the end of the text.
     */
    public static final int PADDING = 2 * Long.BYTES;

    /** A word in which the lowest bit of each byte is set. */
    public static final long LOW_BITS = 0x0101_0101_0101_0101L;

    /**
     * After this many bytes without a match, a search assumes that the match is far away, and switches to a loop that
     * skips whole blocks.
     */
    private static final int LONG_RUN = 256;

    /** The number of bytes that {@link #indexOfNear} checks one by one. It must not exceed {@link #PADDING}. */
    private static final int NEAR = 12;

    /** How many bytes {@link #skipBlocks} examines in each step. This is the size of a typical cache line. */
    private static final int BLOCK = 64;

    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteLanes() {}

    /** Returns the eight bytes at this offset as one word, with the first byte in the lowest bits. */
    public static long load(byte[] bytes, int offset) {
        return (long) WORDS.get(bytes, offset);
    }

    public static void store(byte[] bytes, int offset, long word) {
        WORDS.set(bytes, offset, word);
    }

    /** Returns a word in which each of the eight bytes equals {@code value}. */
    public static long repeat(int value) {
        return (value & 0xFFL) * LOW_BITS;
    }

    /** Returns a mask of the lowest {@code count} bytes of a word, for a count from 0 to 8. */
    public static long lowBytesMask(int count) {
        // The shift is done in two steps, because the total can be 64, and Java treats a shift by 64 as a shift by 0.
        return (1L << (4 * count) << (4 * count)) - 1;
    }

    /** Returns true if all bytes in {@code [from, to)} are ASCII. */
    public static boolean isAscii(byte[] bytes, int from, int to) {
        if (to - from <= PADDING) {
            // Test up to 16 bytes as two longs, which is faster than setting up a loop. Most record ids are this short.
            long head = load(bytes, from) & lowBytesMask(Math.min(Long.BYTES, to - from));
            long tail = load(bytes, from + Long.BYTES) & lowBytesMask(Math.max(0, to - from - Long.BYTES));
            return ((head | tail) & HIGH_BITS) == 0;
        }
        long all = 0;
        int at = from;
        while (at < to) {
            int count = Math.min(Long.BYTES, to - at);
            all |= load(bytes, at) & lowBytesMask(count);
            at += count;
        }
        return (all & HIGH_BITS) == 0;
    }

    /**
     * Returns the first position of the byte {@code value} in {@code [from, to)}, or {@code to} if it does not occur.
     */
    public static int indexOf(byte[] bytes, int from, int to, int value) {
        return find(bytes, from, to, repeat(value), LOW_BITS);
    }

    /**
     * Returns the same position as {@link #indexOf}, but is faster when the match is within the first 12 bytes.
     *
     * <p>This method compares those bytes one at a time. The processor can predict where such a loop stops, and starts
     * on the code after it early. It cannot predict the bit arithmetic in {@code indexOf}, and has to wait for it.
     */
    public static int indexOfNear(byte[] bytes, int from, int to, int value) {
        for (int i = 0; i < NEAR; i++) {
            if (bytes[from + i] == value) {
                return Math.min(to, from + i);
            }
        }
        return indexOf(bytes, from, to, value);
    }

    /**
     * Returns the first position in {@code [from, to)} of an ASCII byte that is less than {@code limit}, or {@code to}
     * if there is none.
     */
    public static int indexBelow(byte[] bytes, int from, int to, int limit) {
        return find(bytes, from, to, 0, repeat(limit));
    }

    /**
     * Returns the position of the first byte b for which {@code (b ^ flip) < limit}, or {@code to} if there is none.
     * The arguments {@code flips} and {@code limits} hold eight copies of these two values.
     *
     * <p>For example, {@code flips = repeat(',')} and {@code limits = repeat(1)} find a comma. The XOR turns a comma
     * into 0, and only 0 is below 1.
     */
    private static int find(byte[] bytes, int from, int to, long flips, long limits) {
        int at = from;
        while (at < to) {
            long first = below(load(bytes, at) ^ flips, limits);
            long second = below(load(bytes, at + Long.BYTES) ^ flips, limits);
            if ((first | second) != 0) {
                // Find the first match in the two words without a branch. If the first word has no match, "bit" is 64,
                // so -(bit >>> 6) is all ones and the position in the second word is added. Otherwise nothing is added.
                int bit = Long.numberOfTrailingZeros(first);
                bit += Long.numberOfTrailingZeros(second) & -(bit >>> 6);
                return Math.min(to, at + (bit >>> 3));
            }
            // We do not want the JIT compiler to unroll this loop, because most searches are too short to benefit. The
            // compiler unrolls only loops with a constant step, so Math.min is here to make the step variable.
            at = Math.min(to, at + 2 * Long.BYTES);
            if (at - from == LONG_RUN) {
                at = skipBlocks(bytes, at, to, flips, limits);
            }
        }
        return to;
    }

    /**
     * Skips blocks of 64 bytes that certainly contain no match, and returns the position where the exact search must
     * continue. A non-ASCII byte may stop the skipping early, which only costs time.
     */
    private static int skipBlocks(byte[] bytes, int from, int to, long flips, long limits) {
        int at = from;
        for (; at < to - BLOCK; at += BLOCK) {
            long marks = 0;
            for (int word = 0; word < BLOCK; word += Long.BYTES) {
                marks |= (load(bytes, at + word) ^ flips) - limits;
            }
            if ((marks & HIGH_BITS) != 0) {
                break;
            }
        }
        return at;
    }

    /**
     * Compares eight bytes with a limit at once. Returns 0 if no byte is below the limit. Otherwise the lowest set bit
     * of the result is the top bit of the first such byte. Ignore any higher bits, because a borrow in the subtraction
     * can set them wrongly.
     *
     * @param limits the limit, repeated in all eight bytes
     */
    private static long below(long word, long limits) {
        return (word - limits) & ~word & HIGH_BITS;
    }
}
