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
    private final long zeroSymbols;

    /**
     * The bit that tells the two symbols apart, repeated in all eight bytes. For {@code '0'} (0x30) and {@code '1'}
     * (0x31), it is 0x01. If the symbols differ in several bits, the lowest is used.
     */
    private final long markers;

    /**
     * The XOR of the two symbols, divided by its lowest set bit. For example, {@code '#' ^ 'O'} is 0x6C, so this is
     * 0x6C / 0x04. {@link #invalidBits} explains how it is used.
     */
    private final long spread;

    /**
     * {@link #GATHER}, adjusted for the bit that tells the two symbols apart. For example, if the symbols first differ
     * in bit 2, this is {@code GATHER >>> 2}. Multiplying by it then collects bit 2 of all eight bytes in the top byte.
     */
    private final long gatherMarkers;

    /**
     * The bits of each character that are checked for validity. With a two-letter alphabet, these are all the bits.
     *
     * <p>With the three letters RGB, the packer that looks for G must accept both B (0x42) and R (0x52) as "not G". B
     * and R differ only in the bit 0x10, so that bit is not checked. A second packer looks for R.
     */
    private final long checked;

    /**
     * Creates a packer that reads {@code zeroSymbol} as 0 and {@code oneSymbol} as 1.
     *
     * <p>Text with three letters, such as {@code RGB}, needs two packers. One reads only G as 1, and the other reads
     * only R as 1. Both have B as their {@code zeroSymbol}. The text is valid if both packers accept it, and no
     * character is read as 1 by both. The caller must check this.
     *
     * <p>Not every three letters are suitable. G and R must differ from B in separate bits, as they do: {@code 'B' ^
     * 'G'} is 0x05, and {@code 'B' ^ 'R'} is 0x10.
     *
     * @param symbols all the letters that the text may contain
     */
    public BitPacker(String symbols, char zeroSymbol, char oneSymbol) {
        int markerBit = Integer.numberOfTrailingZeros(zeroSymbol ^ oneSymbol);
        zeroSymbols = ByteLanes.repeat(zeroSymbol);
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
                long lanes = ByteLanes.load(bytes, from + i * Long.SIZE + lane) ^ zeroSymbols;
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
        long low = (ByteLanes.load(bytes, from) ^ zeroSymbols) & ByteLanes.lowBytesMask(Math.min(count, Long.BYTES));
        long high = (ByteLanes.load(bytes, from + Long.BYTES) ^ zeroSymbols)
                & ByteLanes.lowBytesMask(Math.max(0, count - Long.BYTES));
        return ((invalidBits(low) | invalidBits(high)) & checked) == 0 ? (gather(high) << Byte.SIZE) | gather(low) : -1;
    }

    /**
     * Turns eight characters into one bit each: with the symbols W and B, each W gives 0 and each B gives 1.
     *
     * @param lanes the characters, one in each byte. They must be XORed with {@link #zeroSymbols}, so that each W has
     *     become a zero byte
     */
    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /**
     * Checks eight characters at once, and returns zero if and only if each is one of the two symbols.
     *
     * <p>For example, let the symbols be {@code #} and {@code O}. The caller has XORed every byte with {@code #}, which
     * turns {@code #} into 0x00 and {@code O} into 0x6C. One bit is enough to tell these two values apart, and we use
     * the lowest, 0x04. If that bit is clear, the byte should be 0x00. If it is set, the byte should be 0x6C.
     * Multiplying the bit by 0x6C / 0x04 gives exactly these expected values. The result is the actual bytes minus the
     * expected bytes.
     *
     * @param lanes eight characters, XORed with {@link #zeroSymbols}
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
