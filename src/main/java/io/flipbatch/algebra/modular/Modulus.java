package io.flipbatch.algebra.modular;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.bits.ByteLanes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Arithmetic on packed vectors of digits modulo K, for K from 2 to 9. The solvers store both boards and solutions as
 * such vectors.
 *
 * <p>A vector is a {@code long[]}. Each digit has a fixed group of bits, called its <em>lane</em>, and digit 0 is in
 * the lowest bits. One operation on a {@code long} thus adds many digits at once (SIMD within a register). Modulo 2, a
 * lane is one bit, as in {@link Bits}. Otherwise a lane has 4 or 8 bits, which is enough for the sum of two digits.
 *
 * <p>Unless a method says otherwise, all digits must be below K, vectors that are combined must have the same length,
 * and the cost is linear in the number of words.
 */
public final class Modulus {
    /** The largest supported modulus. It is also the most colours that a puzzle can have. */
    public static final int MAX_VALUE = 9;

    private static final Modulus[] ALL =
            IntStream.rangeClosed(2, MAX_VALUE).mapToObj(Modulus::new).toArray(Modulus[]::new);

    private final int modulus;
    private final int laneBits;
    /** The base-2 logarithm of {@link #laneBits}. */
    private final int laneShift;

    /** The value 1 in every digit of a {@code long}. With four bits per digit, this is 0x1111_1111_1111_1111. */
    private final long ones;

    /**
     * A mask for the top bit of every digit in a {@code long}. With four bits per digit, it is 0x8888_8888_8888_8888.
     */
    private final long highBits;

    /**
     * The offset that {@link #add(long, long)} uses to compare all the digits in a {@code long} with the modulus at
     * once. For example, modulo 3 each digit has four bits, and the offset is 8 - 3 = 5 in every digit. The digits 0 to
     * 2 then become 5 to 7. The digits 3 and 4, which are too large, become 8 and 9, and so have their top bit set.
     */
    private final long bias;

    private Modulus(int modulus) {
        this.modulus = modulus;
        laneBits = switch (modulus) {
            case 2 -> 1;
            case 9 -> 8;
            default -> 4;
        };
        laneShift = Integer.numberOfTrailingZeros(laneBits);
        ones = Long.divideUnsigned(-1L, Bits.lowMask(laneBits));
        highBits = ones << (laneBits - 1);
        bias = highBits - modulus * ones;
    }

    /** Returns the shared instance for a modulus, which must be from 2 to {@link #MAX_VALUE}. */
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

    /**
     * Returns the vector whose digit at index i is {@code digit.applyAsInt(i)}, in O(length). Each digit must be below
     * the modulus.
     */
    public long[] vector(int length, IntUnaryOperator digit) {
        long[] vector = new long[wordsFor(length)];
        for (int i = 0; i < length; i++) {
            put(vector, i, digit.applyAsInt(i));
        }
        return vector;
    }

    /**
     * Returns a packed vector in which all {@code length} digits equal {@code digit}. The length must be at least 1.
     */
    public long[] repeated(int length, int digit) {
        long[] vector = new long[wordsFor(length)];
        Arrays.fill(vector, digit * ones);
        vector[vector.length - 1] &= Bits.lowMask(length << laneShift);
        return vector;
    }

    /** Returns a packed vector of {@code length} digits that is 1 at each of the given indexes, and 0 elsewhere. */
    public long[] onesAt(int length, int... places) {
        long[] vector = new long[wordsFor(length)];
        for (int place : places) {
            put(vector, place, 1);
        }
        return vector;
    }

    /** Unpacks the first {@code length} digits of a vector, in O(length). */
    public int[] digits(long[] vector, int length) {
        int[] digits = new int[length];
        Arrays.setAll(digits, index -> get(vector, index));
        return digits;
    }

    /**
     * Parses {@code count} ASCII digits, eight at a time, and appends them to a packed vector. Returns false if any
     * byte is not a digit below the modulus. The modulus must be above 2, and the array must have {@link
     * ByteLanes#PADDING} spare bytes after the text.
     */
    public boolean appendDigits(byte[] text, int from, int count, BitsBuilder vector) {
        long invalid = 0;
        for (int done = 0; done < count; done += Long.BYTES) {
            int chunk = Math.min(Long.BYTES, count - done);
            long digits = (ByteLanes.load(text, from + done) ^ ByteLanes.repeat('0')) & ByteLanes.lowBytesMask(chunk);
            invalid |= digits | (digits + ByteLanes.repeat(0x80 - modulus));
            vector.append(laneBits == Byte.SIZE ? digits : nibbles(digits), chunk << laneShift);
        }
        return (invalid & ByteLanes.repeat(0x80)) == 0;
    }

    /** Packs eight bytes, each below 16, into the low 32 bits of the result, with four bits for each byte. */
    private static long nibbles(long bytes) {
        long pairs = (bytes | (bytes >>> 4)) & 0x00FF_00FF_00FF_00FFL;
        long fours = (pairs | (pairs >>> 8)) & 0x0000_FFFF_0000_FFFFL;
        return (fours | (fours >>> 16)) & 0xFFFF_FFFFL;
    }

    /** Returns the digit at this index, in O(1). */
    public int get(long[] vector, int index) {
        int bit = index << laneShift;
        return (int) (vector[bit >>> 6] >>> bit) & ((1 << laneBits) - 1);
    }

    /**
     * Sets the digit at this index, in O(1). The old digit must be zero or equal to the new digit, because the bits are
     * only ORed in.
     */
    public void put(long[] vector, int index, int digit) {
        int bit = index << laneShift;
        vector[bit >>> 6] |= (long) digit << bit;
    }

    /** Returns the index of the first non-zero digit at or after {@code from}, or -1 if there is none. */
    int nextNonZero(long[] vector, int from) {
        long wanted = -1L << (from << laneShift);
        for (int w = (from << laneShift) >>> 6; w < vector.length; w++, wanted = -1L) {
            if ((vector[w] & wanted) != 0) {
                return (w * Long.SIZE + Long.numberOfTrailingZeros(vector[w] & wanted)) >>> laneShift;
            }
        }
        return -1;
    }

    /**
     * Turns a vector of counts into a list of indexes, such as the switches to press. For example, the counts [0, 2, 1]
     * give the list [1, 1, 2]: index 1 twice, and index 2 once.
     */
    public IntStream indexesWithRepeats(long[] vector) {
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

    /**
     * Returns a bit mask that selects the non-zero digits of a packed vector. For example, if each digit is stored in
     * four bits, the vector 0x201 gives the mask 0xF0F.
     */
    public BitSet nonZeroMask(long[] vector) {
        return BitSet.valueOf(Arrays.stream(vector).map(this::nonZeroLanes).toArray());
    }

    /**
     * Returns the dot product of two vectors, reduced by the modulus. If the modulus is 2, each step handles 64 digits.
     * Any other modulus is slower, because each step handles one digit.
     */
    public int dot(long[] first, long[] other) {
        int sum = 0;
        if (modulus == 2) {
            for (int w = 0; w < first.length; w++) {
                sum += Long.bitCount(first[w] & other[w]);
            }
            return sum & 1;
        }
        for (int i = 0; i < digitsIn(first.length); i++) {
            sum += get(first, i) * get(other, i);
        }
        return sum % modulus;
    }

    private long nonZeroLanes(long word) {
        return (((word + highBits - ones) & highBits) >>> (laneBits - 1)) * Bits.lowMask(laneBits);
    }

    /**
     * Adds two short vectors, each packed in one {@code long}, digit by digit. For example, modulo 3, 0x12 plus 0x12 is
     * 0x21, because 1 + 1 is 2, and 2 + 2 wraps around to 1.
     */
    public long add(long word, long other) {
        if (modulus == 2) {
            return word ^ other;
        }
        long sum = word + other;
        return sum - (((sum + bias) & highBits) >>> (laneBits - 1)) * modulus;
    }

    /** Adds {@code term} to {@code sum}, in place. */
    public void add(long[] sum, long[] term) {
        add(sum, sum, term);
    }

    /** Stores the sum of two vectors in {@code sum}, which may be the same array as either of them. */
    public void add(long[] sum, long[] first, long[] other) {
        for (int w = 0; w < other.length; w++) {
            sum[w] = add(first[w], other[w]);
        }
    }

    /**
     * Computes {@code vector -= factor * term}, in place. The factor must be from 0 to the modulus. The method works by
     * adding: modulo 5, subtracting a term twice is the same as adding it three times.
     */
    public void subtract(long[] vector, long[] term, int factor) {
        for (int added = factor == 0 ? modulus : factor; added < modulus; added++) {
            add(vector, term);
        }
    }

    /** Returns {@code from - factor * term} as a new vector. The factor must be from 0 to the modulus. */
    public long[] difference(long[] from, long[] term, int factor) {
        long[] result = from.clone();
        subtract(result, term, factor);
        return result;
    }

    /** Adds up the digits that are packed in one {@code long}, as ordinary numbers. The digits 2, 2 and 1 give 5. */
    private int sum(long word) {
        if (modulus == 2) {
            return Long.bitCount(word);
        }
        long nibbles = 0x0F0F_0F0F_0F0F_0F0FL;
        // Each byte holds up to two digits of four bits. First add the two digits within each byte. The multiplication
        // then adds up all eight bytes, and leaves the total in the highest byte.
        return (int) ((((word & nibbles) + ((word >>> 4) & nibbles)) * 0x0101_0101_0101_0101L) >>> 56);
    }

    /** Adds up the digits of {@code vector & mask}. The total is not reduced by the modulus. */
    public int sum(long[] vector, long[] mask) {
        int sum = 0;
        for (int w = 0; w < mask.length; w++) {
            sum += sum(vector[w] & mask[w]);
        }
        return sum;
    }

    /**
     * Returns the sum of all digits, without reducing it by the modulus. For a solution, this is its number of presses.
     */
    public int sum(long[] vector) {
        int sum = 0;
        for (long word : vector) {
            sum += sum(word);
        }
        return sum;
    }
}
