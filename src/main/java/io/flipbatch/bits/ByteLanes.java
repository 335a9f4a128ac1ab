package io.flipbatch.bits;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Treats a {@code long} as eight byte lanes, so that one operation looks at eight bytes of text. Whole words are read
 * even at the end of a text, so its array must go on for {@link #SLACK} bytes more.
 */
public final class ByteLanes {
    public static final int SLACK = 2 * Long.BYTES;

    /** The lowest bit of every lane. */
    public static final long LOW_BITS = 0x0101_0101_0101_0101L;

    /** After this many bytes without a match, a search expects many more. */
    private static final int LONG_RUN = 256;

    private static final int NEAR = 12;
    private static final int BLOCK = 64;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteLanes() {}

    /** Eight bytes, the first in the lowest lane. */
    public static long load(byte[] bytes, int offset) {
        return (long) WORDS.get(bytes, offset);
    }

    public static void store(byte[] bytes, int offset, long word) {
        WORDS.set(bytes, offset, word);
    }

    /** The byte {@code value} in every lane. */
    public static long repeat(int value) {
        return (value & 0xFFL) * LOW_BITS;
    }

    /** All bits of the first {@code count} lanes, for 0 to 8. */
    public static long first(int count) {
        // Two shifts, because Java would take a single shift by 64 as none.
        return (1L << (4 * count) << (4 * count)) - 1;
    }

    /** Whether all bytes in {@code [from, to)} are ASCII. */
    public static boolean isAscii(byte[] bytes, int from, int to) {
        if (to - from <= SLACK) {
            // Most ids are this short, and a loop costs more to start than to run.
            long head = load(bytes, from) & first(Math.min(Long.BYTES, to - from));
            long tail = load(bytes, from + Long.BYTES) & first(Math.max(0, to - from - Long.BYTES));
            return ((head | tail) & HIGH_BITS) == 0;
        }
        long all = 0;
        int at = from;
        while (at < to) {
            int count = Math.min(Long.BYTES, to - at);
            all |= load(bytes, at) & first(count);
            at += count;
        }
        return (all & HIGH_BITS) == 0;
    }

    /** The first position of {@code value} in {@code [from, to)}, or {@code to}. */
    public static int indexOf(byte[] bytes, int from, int to, int value) {
        return find(bytes, from, to, repeat(value), LOW_BITS);
    }

    /**
     * Like {@link #indexOf}, for a match that is likely to be near. A byte at a time is then quicker: the processor
     * predicts where the loop ends and goes on from there, while it must wait for a position that is computed.
     */
    public static int indexOfNear(byte[] bytes, int from, int to, int value) {
        for (int i = 0; i < NEAR; i++) {
            if (bytes[from + i] == value) {
                return Math.min(to, from + i);
            }
        }
        return indexOf(bytes, from, to, value);
    }

    /** The first position in {@code [from, to)} of an ASCII byte below {@code limit}, or {@code to}. */
    public static int indexBelow(byte[] bytes, int from, int to, int limit) {
        return find(bytes, from, to, 0, repeat(limit));
    }

    /** Finds the first lane that is below {@code limits} once {@code flip} is XORed in. */
    private static int find(byte[] bytes, int from, int to, long flip, long limits) {
        int at = from;
        while (at < to) {
            long first = below(load(bytes, at) ^ flip, limits);
            long second = below(load(bytes, at + Long.BYTES) ^ flip, limits);
            if ((first | second) != 0) {
                // The second word counts only if the first has no mark, and so 64 trailing zeros.
                int bit = Long.numberOfTrailingZeros(first);
                bit += Long.numberOfTrailingZeros(second) & -(bit >>> 6);
                return Math.min(to, at + (bit >>> 3));
            }
            // The min keeps the compiler from setting up an unrolled loop, which costs more than most searches.
            at = Math.min(to, at + 2 * Long.BYTES);
            if (at - from == LONG_RUN) {
                at = skipBlocks(bytes, at, to, flip, limits);
            }
        }
        return to;
    }

    /** Skips blocks that surely hold no match. A byte that is not ASCII may stop it early. */
    private static int skipBlocks(byte[] bytes, int from, int to, long flip, long limits) {
        int at = from;
        for (; at < to - BLOCK; at += BLOCK) {
            long marks = 0;
            for (int word = 0; word < BLOCK; word += Long.BYTES) {
                marks |= (load(bytes, at + word) ^ flip) - limits;
            }
            if ((marks & HIGH_BITS) != 0) {
                break;
            }
        }
        return at;
    }

    /**
     * Sets the high bit of the first lane that is below its limit: subtracting the limit borrows there. The borrow can
     * mark later lanes too, so only the lowest mark is to be trusted.
     */
    private static long below(long word, long limits) {
        return (word - limits) & ~word & HIGH_BITS;
    }
}
