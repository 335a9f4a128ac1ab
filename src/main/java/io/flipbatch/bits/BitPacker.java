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
     * The XOR of the two allowed characters, with its trailing zero bits removed. For example, {@code '#' ^ 'O'} is
     * 0b1101100, which gives 0b11011. {@link #invalidBits} multiplies by this number to rebuild a valid byte from a
     * single bit.
     */
    private final long spread;

    /**
     * The multiplier with which {@link #gather} moves eight bits, one from each byte, into the top byte of a {@code
     * long}. The constant {@link #GATHER} does this for bit 0 of each byte. To move bit 2 instead, this field is {@code
     * GATHER >>> 2}.
     */
    private final long gatherMarkers;

    /**
     * A mask that says which bits of each character to check when looking for invalid text. With a two-letter alphabet,
     * all bits are checked.
     *
     * <p>With three letters, some bits are ignored so that the third letter is accepted. For example, when B is read as
     * 0 and G as 1, ignoring the bit 0x10 makes R (0x52) look like B (0x42).
     */
    private final long checked;

    /**
     * Creates a packer that reads {@code zeroSymbol} as 0 and {@code oneSymbol} as 1.
     *
     * <p>A three-letter alphabet such as {@code RGB} needs two packers: one finds the Gs, the other finds the Rs, and
     * both read B as 0. The caller must check that both packers accept the text, and that no position is found by both.
     *
     * <p>This works only if the XORs of the character codes have no bit in common. Here, {@code 'B' ^ 'G'} is 0x05 and
     * {@code 'B' ^ 'R'} is 0x10.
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

    /** Packs eight characters into eight bits. The caller must first XOR the characters with {@link #zeros}. */
    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /**
     * Checks eight characters at once, and returns zero if and only if each is one of the two allowed characters.
     *
     * <p>For example, allow {@code #} (0x23) and {@code O} (0x4F). The caller has XORed each byte with {@code #}, so a
     * valid byte is now 0x00 or 0x6C. The method keeps only the bit 0x04 of each byte, and multiplies by 0x6C / 0x04.
     * That rebuilds 0x00 and 0x6C exactly, but no other byte. So the rebuilt bytes equal the given bytes only if all
     * eight are valid.
     *
     * @param lanes eight characters, XORed with {@link #zeros}
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
