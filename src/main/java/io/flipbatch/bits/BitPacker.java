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
     * A multiplier that turns the lowest bit in which the two characters differ into all the bits in which they differ.
     * For example, {@code '#' ^ 'O'} is 0x6C, whose lowest set bit is 4. The multiplier is then 27, because 4 * 27 =
     * 0x6C. {@link #invalidBits} uses it to compute what a valid byte must look like.
     */
    private final long spread;

    /**
     * A multiplier that collects one bit from each of eight bytes into the highest byte of the product. It collects the
     * bits that {@link #markers} selects, and all other bits must be cleared first. For example, if {@code markers}
     * selects bit 2 of each byte, the multiplier is {@code GATHER >>> 2}.
     */
    private final long gatherMarkers;

    /**
     * A mask of the bits that are validated in each byte of the text. With an alphabet of two letters, these are all
     * the bits.
     *
     * <p>With the three letters B, G and R, one packer finds the Gs, and a second packer finds the Rs. Both read B as
     * 0. The first packer must not reject an R, which is a valid letter. R (0x52) differs from B (0x42) only in the bit
     * 0x10, so the first packer leaves that bit out of this mask, and an R then looks like a B.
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

    /** Converts {@code count} characters to one bit each. Returns null if the text has an invalid character. */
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

    /**
     * Converts a short text to one bit for each character, with the first character in the lowest bit. For example,
     * {@code "110"} gives 0b011. Returns -1 if the text has an invalid character. {@code count} must not exceed {@link
     * #MAX_SHORT_LENGTH}.
     */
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
     * Checks eight characters at once, and returns zero if and only if each is one of the two allowed characters. The
     * caller must first XOR each byte with the character that stands for 0.
     *
     * <p>Take the characters {@code #} and {@code O}. After the XOR, a valid byte is 0x00 or 0x6C, and its bit 2 tells
     * which. So the method computes an expected value for each byte: 0x6C if bit 2 is set, and 0x00 if not. It returns
     * the actual bytes minus the expected bytes. One 64-bit subtraction is enough for all eight, because the difference
     * is zero only if the two {@code long}s are equal.
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
