package io.flipbatch.bits;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable row of bits, 64 to a word, lowest first. The unused end of the last word is always zero. */
public final class Bits {
    /** Bits 0, 3, 6, ... 63. */
    public static final long EVERY_THIRD = 0x9249_2492_4924_9249L;

    // These never change. They are not final, because on ARM, Java 17 then puts a costly fence after the constructor.
    private long[] words;
    private int length;

    private Bits(long[] words, int length) {
        this.words = words;
        this.length = length;
    }

    /** Takes over {@code words}, which holds at least {@code length} bits, and drops any bits past that. */
    public static Bits wrap(long[] words, int length) {
        int needed = wordsFor(length);
        long[] kept = words.length == needed ? words : Arrays.copyOf(words, needed);
        if (needed > 0) {
            kept[needed - 1] &= lowest(length);
        }
        return new Bits(kept, length);
    }

    /** The row that has a bit wherever {@code isSet} holds. */
    public static Bits of(int length, IntPredicate isSet) {
        long[] words = new long[wordsFor(length)];
        for (int i = 0; i < length; i++) {
            words[i >>> 6] |= (isSet.test(i) ? 1L : 0L) << i;
        }
        return new Bits(words, length);
    }

    public static Bits zeros(int length) {
        return new Bits(new long[wordsFor(length)], length);
    }

    public static int wordsFor(int length) {
        return (length + 63) >>> 6;
    }

    /** The mask of the last word of {@code count} bits: the lowest {@code count} bits, for 1 to 64. */
    public static long lowest(int count) {
        return -1L >>> -count;
    }

    /** The bits of word number {@code word} whose position in the whole row is {@code residue} modulo 3. */
    public static long thirds(int word, int residue) {
        // 64 is 1 modulo 3, so each word starts one step further into the pattern.
        return EVERY_THIRD << ((residue + 2 * word) % 3);
    }

    public int length() {
        return length;
    }

    public int wordCount() {
        return words.length;
    }

    /** Word number {@code index}, or zero past the end. */
    public long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    public long[] toWords() {
        return words.clone();
    }

    /** The bit at {@code index}, as 0 or 1. */
    public int bit(int index) {
        return (int) (words[index >>> 6] >>> index) & 1;
    }

    /** The 64 bits from {@code offset} on, with zeros past the end. */
    public long wordAt(int offset) {
        int index = offset >>> 6;
        // Two shifts, because Java would take a single shift by 64 as none.
        return (word(index) >>> offset) | (word(index + 1) << 1 << ~offset);
    }

    public int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /**
     * Counts the bits that this row has and another of the same length lacks. Counting a word is slow on some
     * processors, so a carry-save adder first folds two words into a running parity, and only the carries are counted.
     */
    public int countWithout(Bits other) {
        int first = words.length % 2;
        long parity = first == 0 ? 0 : words[0] & ~other.words[0];
        int carries = 0;
        for (int i = first; i < words.length; i += 2) {
            long one = words[i] & ~other.words[i];
            long two = words[i + 1] & ~other.words[i + 1];
            carries += Long.bitCount((one & two) | ((one ^ two) & parity));
            parity ^= one ^ two;
        }
        return 2 * carries + Long.bitCount(parity);
    }

    public boolean isZero() {
        for (long word : words) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean intersects(Bits other) {
        long shared = 0;
        for (int i = 0; i < words.length; i++) {
            shared |= words[i] & other.words[i];
        }
        return shared != 0;
    }

    /** The dot product over GF(2): the parity of the bits that both rows have. */
    public int dot(Bits other) {
        long shared = 0;
        for (int i = 0; i < words.length; i++) {
            shared ^= words[i] & other.words[i];
        }
        return Long.bitCount(shared) & 1;
    }

    /** The bits in which this row and another of the same length differ. */
    public Bits xor(Bits other) {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = words[i] ^ other.words[i];
        }
        return new Bits(result, length);
    }

    public Bits not() {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = ~words[i];
        }
        return wrap(result, length);
    }

    /** The positions of the set bits, in rising order. */
    public IntStream ones() {
        return BitSet.valueOf(words).stream();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits bits && length == bits.length && Arrays.equals(words, bits.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
