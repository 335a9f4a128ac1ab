package io.flipbatch.algebra.modular;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.bits.ByteLanes;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Arithmetic on vectors of digits modulo K, for K from 2 to 9. A vector is a {@code long[]} with a lane of bits for
 * each digit, lowest first, so that one operation adds a word of digits. Modulo 2 a lane is one bit, as in {@link
 * Bits}. Otherwise it is wide enough for the sum of two digits.
 */
public final class Modulus {
    public static final int GREATEST = 9;

    private static final Modulus[] ALL =
            IntStream.rangeClosed(2, GREATEST).mapToObj(Modulus::new).toArray(Modulus[]::new);

    private final int modulus;
    private final int laneBits;
    /** The base-2 logarithm of {@link #laneBits}. */
    private final int laneShift;
    /** The lowest bit of every lane. */
    private final long ones;
    /** The highest bit of every lane. */
    private final long tops;
    /** Added to a word, it sets the highest bit of each lane that holds K or more. */
    private final long bias;

    private Modulus(int modulus) {
        this.modulus = modulus;
        laneBits = switch (modulus) {
            case 2 -> 1;
            case 9 -> 8;
            default -> 4;
        };
        laneShift = Integer.numberOfTrailingZeros(laneBits);
        ones = Long.divideUnsigned(-1L, Bits.lowest(laneBits));
        tops = ones << (laneBits - 1);
        bias = tops - modulus * ones;
    }

    public static Modulus of(int modulus) {
        return ALL[modulus - 2];
    }

    public int value() {
        return modulus;
    }

    int laneBits() {
        return laneBits;
    }

    public int wordsFor(int digits) {
        return Bits.wordsFor(digits << laneShift);
    }

    public int digitsIn(int words) {
        return (words * Long.SIZE) >>> laneShift;
    }

    /** The vector of {@code length} digits, each from 0 to K-1. */
    public long[] vector(int length, IntUnaryOperator digit) {
        long[] vector = new long[wordsFor(length)];
        for (int i = 0; i < length; i++) {
            put(vector, i, digit.applyAsInt(i));
        }
        return vector;
    }

    /** The vector of {@code length} digits that are all the same. */
    public long[] repeated(int length, int digit) {
        long[] vector = new long[wordsFor(length)];
        Arrays.fill(vector, digit * ones);
        vector[vector.length - 1] &= Bits.lowest(length << laneShift);
        return vector;
    }

    /** The vector of {@code length} digits that has a 1 at each of these places, and 0 elsewhere. */
    public long[] onesAt(int length, int... places) {
        long[] vector = new long[wordsFor(length)];
        for (int place : places) {
            put(vector, place, 1);
        }
        return vector;
    }

    public int[] digits(long[] vector, int length) {
        int[] digits = new int[length];
        Arrays.setAll(digits, index -> get(vector, index));
        return digits;
    }

    /** For K above 2, appends the lanes of ASCII digits, eight at a time. Returns false if one is no digit below K. */
    public boolean appendDigits(byte[] text, int from, int count, BitsBuilder vector) {
        long faults = 0;
        for (int done = 0; done < count; done += Long.BYTES) {
            int some = Math.min(Long.BYTES, count - done);
            long digits = (ByteLanes.load(text, from + done) ^ ByteLanes.repeat('0')) & ByteLanes.first(some);
            faults |= digits | (digits + ByteLanes.repeat(0x80 - modulus));
            vector.append(laneBits == Byte.SIZE ? digits : nibbles(digits), some << laneShift);
        }
        return (faults & ByteLanes.repeat(0x80)) == 0;
    }

    /** Closes up eight bytes below 16 to four bits each. */
    private static long nibbles(long bytes) {
        long pairs = (bytes | (bytes >>> 4)) & 0x00FF_00FF_00FF_00FFL;
        long fours = (pairs | (pairs >>> 8)) & 0x0000_FFFF_0000_FFFFL;
        return (fours | (fours >>> 16)) & 0xFFFF_FFFFL;
    }

    public int get(long[] vector, int index) {
        int bit = index << laneShift;
        return (int) (vector[bit >>> 6] >>> bit) & ((1 << laneBits) - 1);
    }

    /** Sets a digit that is zero so far, or already has this value. */
    public void put(long[] vector, int index, int digit) {
        int bit = index << laneShift;
        vector[bit >>> 6] |= (long) digit << bit;
    }

    /** The index of the first digit from {@code from} on that is not zero, or -1. */
    int nextNonZero(long[] vector, int from) {
        long wanted = -1L << (from << laneShift);
        for (int w = (from << laneShift) >>> 6; w < vector.length; w++, wanted = -1L) {
            if ((vector[w] & wanted) != 0) {
                return (w * Long.SIZE + Long.numberOfTrailingZeros(vector[w] & wanted)) >>> laneShift;
            }
        }
        return -1;
    }

    /** Each index in rising order, as many times as its digit says. */
    public IntStream places(long[] vector) {
        return IntStream.iterate(nextNonZero(vector, 0), index -> index >= 0, index -> nextNonZero(vector, index + 1))
                .mapMulti((index, out) -> {
                    for (int times = get(vector, index); times > 0; times--) {
                        out.accept(index);
                    }
                });
    }

    public int countNonZero(long[] vector) {
        int bits = 0;
        for (long word : vector) {
            bits += Long.bitCount(nonZeroLanes(word));
        }
        return bits >>> laneShift;
    }

    public int dot(long[] one, long[] other) {
        int sum = 0;
        for (int w = 0; modulus == 2 && w < one.length; w++) {
            sum += Long.bitCount(one[w] & other[w]);
        }
        for (int i = 0; modulus > 2 && i < digitsIn(one.length); i++) {
            sum += get(one, i) * get(other, i);
        }
        return modulus == 2 ? sum & 1 : sum % modulus;
    }

    /** All bits of the lanes of a word that are not zero. */
    public long nonZeroLanes(long word) {
        return (((word + tops - ones) & tops) >>> (laneBits - 1)) * Bits.lowest(laneBits);
    }

    long add(long word, long other) {
        if (modulus == 2) {
            return word ^ other;
        }
        long sum = word + other;
        return sum - (((sum + bias) & tops) >>> (laneBits - 1)) * modulus;
    }

    /** Adds {@code term} to {@code sum}, in place. */
    public void add(long[] sum, long[] term) {
        add(sum, sum, term);
    }

    /** Puts the sum of two vectors into {@code sum}, which may be one of them. */
    public void add(long[] sum, long[] one, long[] other) {
        for (int w = 0; w < other.length; w++) {
            sum[w] = add(one[w], other[w]);
        }
    }

    /** Takes {@code term} from {@code rest} so many times, in place, by adding it up to K-1 times. */
    public void subtract(long[] rest, long[] term, int times) {
        for (int added = times == 0 ? modulus : times; added < modulus; added++) {
            add(rest, term);
        }
    }

    /** A new vector: {@code from}, less {@code term} so many times. */
    public long[] difference(long[] from, long[] term, int times) {
        long[] rest = from.clone();
        subtract(rest, term, times);
        return rest;
    }

    /** The sum of a word's digits, as plain numbers. */
    private int sum(long word) {
        if (modulus == 2) {
            return Long.bitCount(word);
        }
        long nibbles = 0x0F0F_0F0F_0F0F_0F0FL;
        // No digit has more than four bits. The multiply adds all bytes into the highest.
        return (int) ((((word & nibbles) + ((word >>> 4) & nibbles)) * 0x0101_0101_0101_0101L) >>> 56);
    }

    /** The sum of a vector's digits in some lanes, of which {@code lanes} has all bits. */
    public int sum(long[] vector, long[] lanes) {
        int sum = 0;
        for (int w = 0; w < lanes.length; w++) {
            sum += sum(vector[w] & lanes[w]);
        }
        return sum;
    }

    public int sum(long[] vector) {
        int sum = 0;
        for (long word : vector) {
            sum += sum(word);
        }
        return sum;
    }
}
