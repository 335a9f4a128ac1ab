package io.flipbatch.bits;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable row of bits, in which the solvers store boards and presses. Each word holds 64 bits, and bit 0 is the
 * lowest bit of the first word. The unused bits of the last word are always zero. Methods that combine two rows require
 * them to have the same length.
 */
public final class Bits {
    /** A word in which every third bit is set: bits 0, 3, 6 and so on, up to 63. */
    public static final long EVERY_THIRD = 0x9249_2492_4924_9249L;

    // These fields never change. They are not final, because Java 17 on ARM puts a slow memory barrier after every
    // constructor that sets a final field.
    private long[] words;
    private int length;

    private Bits(long[] words, int length) {
        this.words = words;
        this.length = length;
    }

    /**
     * Returns a row of the first {@code length} bits of {@code words}. The row may keep and change the array, so the
     * caller must not modify it afterwards.
     */
    public static Bits wrap(long[] words, int length) {
        int needed = wordsFor(length);
        long[] kept = words.length == needed ? words : Arrays.copyOf(words, needed);
        if (needed > 0) {
            kept[needed - 1] &= lowMask(length);
        }
        return new Bits(kept, length);
    }

    /** Returns a row in which bit {@code i} is set if and only if {@code isSet} is true for {@code i}. */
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

    /** Returns the number of 64-bit words that are needed to hold {@code length} bits. */
    public static int wordsFor(int length) {
        return (length + 63) >>> 6;
    }

    /**
     * Returns a mask of the lowest {@code count} bits, for a count from 1 to 64. Larger counts wrap around, so that the
     * length of a row gives the mask for its last word. For example, 67 gives the lowest 3 bits.
     */
    public static long lowMask(int count) {
        return -1L >>> -count;
    }

    /**
     * Returns 64 bits of an endless mask in which every third bit is set.
     *
     * @param word 0 for the bits 0 to 63, 1 for the bits 64 to 127, and so on
     * @param residue the first set bit of the endless mask. For example, 1 selects the bits 1, 4, 7 and so on
     */
    public static long everyThirdMask(int word, int residue) {
        // Since 64 % 3 is 1, the pattern in each word is shifted by one position from the pattern in the word before.
        return EVERY_THIRD << ((residue + 2 * word) % 3);
    }

    public int length() {
        return length;
    }

    public int wordCount() {
        return words.length;
    }

    /** Returns the 64-bit word with this index, or zero if the index is past the end of the row. */
    public long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    public long[] toWords() {
        return words.clone();
    }

    /** Returns the bit at {@code index}, as 0 or 1. */
    public int bit(int index) {
        return (int) (words[index >>> 6] >>> index) & 1;
    }

    /** Returns the 64 bits that start at bit {@code offset}. Bits past the end of the row are zero. */
    public long wordAt(int offset) {
        int index = offset >>> 6;
        // The second word is shifted in two steps, because the total can be 64, and Java treats a shift by 64 as a
        // shift by 0.
        return (word(index) >>> offset) | (word(index + 1) << 1 << ~offset);
    }

    /** Returns the number of bits that are set. */
    public int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /**
     * Counts the positions where this row has a 1 and {@code other} has a 0. For example, 1110 without 0100 gives 2.
     */
    public int countWithout(Bits other) {
        // Long.bitCount is slow on some processors, so this loop counts the 1 bits in pairs (the Harley-Seal method).
        // For each of the 64 bit positions, "unpaired" remembers a 1 that has no partner yet. Two more words bring a
        // position to at most three 1s, so at most one pair is completed there. One call to bitCount therefore counts
        // all the new pairs in two words.
        int first = words.length % 2;
        long unpaired = first == 0 ? 0 : words[0] & ~other.words[0];
        int pairs = 0;
        for (int i = first; i < words.length; i += 2) {
            long a = words[i] & ~other.words[i];
            long b = words[i + 1] & ~other.words[i + 1];
            pairs += Long.bitCount((a & b) | ((a ^ b) & unpaired));
            unpaired ^= a ^ b;
        }
        return 2 * pairs + Long.bitCount(unpaired);
    }

    public boolean intersects(Bits other) {
        long shared = 0;
        for (int i = 0; i < words.length; i++) {
            shared |= words[i] & other.words[i];
        }
        return shared != 0;
    }

    /** Returns a row that has a 1 wherever this row and the other row differ. */
    public Bits xor(Bits other) {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = words[i] ^ other.words[i];
        }
        return new Bits(result, length);
    }

    /** Returns the positions of the set bits, in rising order. */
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
