package io.flipbatch.bits;

import org.jspecify.annotations.Nullable;

/**
 * Converts text made of two symbols, such as {@code 0110} or {@code WBBW}, to one bit for each symbol, and checks it at
 * the same time. The fast board parsers use it. It handles eight bytes in each operation, so every array must have
 * {@link ByteLanes#PADDING} spare bytes after the text.
 */
public final class BitPacker {
    /** The most characters that {@link #packShort} accepts in one call. It reads the text as two {@code long}s. */
    public static final int MAX_SHORT_LENGTH = 2 * Long.BYTES;

    /**
     * A multiplier that packs eight bytes, each 0 or 1, into eight bits. After the multiplication, the highest byte of
     * the product holds the eight bits.
     */
    private static final long GATHER = 0x0102_0408_1020_4080L;

    /** Eight copies of the character that stands for a 0 bit, such as {@code W} in {@code WBBW}, one in each byte. */
    private final long zeros;

    /**
     * A mask that selects, in each of eight bytes, the lowest bit in which the two characters differ. For {@code '0'}
     * (0x30) and {@code '1'} (0x31), the mask is 0x01 in each byte. One such bit is enough to tell the two characters
     * apart.
     */
    private final long markers;

    /**
     * A multiplier for checking that each byte is one of the two allowed characters. Suppose that the characters differ
     * in the bits 0b1100. The packer reads only the lowest of these, 0b0100. This multiplier is then 3, which restores
     * 0b1100, so that the other bits of the byte can be checked too.
     */
    private final long spread;

    /**
     * A multiplier that packs eight characters into eight bits, which end up in the highest byte of the product. The
     * word must first be masked with {@link #markers}, which leaves one bit in each byte. {@link #GATHER} does the same
     * job when each byte keeps its bit 0. If each byte keeps bit 2 instead, for example, this multiplier is {@code
     * GATHER >>> 2}.
     */
    private final long gatherMarkers;

    /**
     * A mask of the bits that this packer checks in each byte of the text. Usually it checks all the bits. A text with
     * three letters, such as R, G and B, is read by two packers. The packer that finds each G must also accept a B, so
     * it ignores the bits in which B differs from R.
     */
    private final long checked;

    /**
     * Creates a packer that gives the bit 0 for {@code zeroSymbol} and the bit 1 for {@code oneSymbol}.
     *
     * <p>An alphabet of three symbols needs two packers. For {@code RGB} with R as zero, one packer finds the Gs and
     * the other finds the Bs. The bits in which G differs from R must not overlap the bits in which B differs from R,
     * because each packer ignores the other's bits. The caller must check that both packers accept the text, and that
     * no position is reported as both G and B.
     *
     * @param symbols the whole alphabet
     */
    public BitPacker(String symbols, char zeroSymbol, char oneSymbol) {
        int markerBit = Integer.numberOfTrailingZeros(zeroSymbol ^ oneSymbol);
        zeros = ByteLanes.repeat(zeroSymbol);
        markers = ByteLanes.LOW_BITS << markerBit;
        spread = (long) (zeroSymbol ^ oneSymbol) >>> markerBit;
        gatherMarkers = GATHER >>> markerBit;
        int varying = symbols.chars().reduce(0, (bits, symbol) -> bits | (symbol ^ zeroSymbol));
        checked = ~ByteLanes.repeat(varying & ~(zeroSymbol ^ oneSymbol));
    }

    /** Returns one bit for each of the {@code count} bytes, or null if any byte is not a valid symbol. */
    public @Nullable Bits pack(byte[] bytes, int from, int count) {
        long[] words = new long[Bits.wordsFor(count)];
        int wholeWords = count / Long.SIZE;
        long invalidBits = 0;
        for (int i = 0; i < wholeWords; i++) {
            long packed = 0;
            for (int lane = Long.SIZE - Long.BYTES; lane >= 0; lane -= Long.BYTES) {
                long lanes = ByteLanes.load(bytes, from + i * Long.SIZE + lane) ^ zeros;
                invalidBits |= invalidBits(lanes);
                packed = (packed << Byte.SIZE) | gather(lanes);
            }
            words[i] = packed;
        }
        for (int done = wholeWords * Long.SIZE; done < count; done += MAX_SHORT_LENGTH) {
            long tail = packShort(bytes, from + done, Math.min(MAX_SHORT_LENGTH, count - done));
            if (tail < 0) {
                return null;
            }
            words[wholeWords] |= tail << (done % Long.SIZE);
        }
        return (invalidBits & checked) == 0 ? Bits.wrap(words, count) : null;
    }

    /** Returns one bit for each of at most {@link #MAX_SHORT_LENGTH} bytes, or -1 if any byte is not a valid symbol. */
    public long packShort(byte[] bytes, int from, int count) {
        long low = (ByteLanes.load(bytes, from) ^ zeros) & ByteLanes.lowBytesMask(Math.min(count, Long.BYTES));
        long high = (ByteLanes.load(bytes, from + Long.BYTES) ^ zeros)
                & ByteLanes.lowBytesMask(Math.max(0, count - Long.BYTES));
        return ((invalidBits(low) | invalidBits(high)) & checked) == 0 ? (gather(high) << Byte.SIZE) | gather(low) : -1;
    }

    /**
     * Packs eight characters into eight bits. The caller must first XOR each byte with the character that stands for 0.
     */
    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /**
     * Checks eight bytes of text at once, and returns zero if and only if each byte is one of the two allowed
     * characters. The caller must first XOR each byte with the character that stands for 0.
     *
     * <p>The two characters can be told apart by a single bit. From that single bit, the method computes what the whole
     * byte should be, and subtracts this expected value. Valid bytes give zero, so they never borrow from the next
     * byte. The first invalid byte therefore always leaves a non-zero result.
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
