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
     * A mask for the one bit in each byte that decides whether a character is read as 0 or as 1. It is the lowest bit
     * in which the two valid characters differ. For {@code '0'} (0x30) and {@code '1'} (0x31), each byte is 0x01.
     */
    private final long markers;

    /**
     * The multiplier with which {@link #invalidBits} rebuilds a whole valid byte from one bit. For text made of {@code
     * #} and {@code O}, it is 0x1B, which turns the bit 0x04 into 0x6C, the value of {@code '#' ^ 'O'}.
     */
    private final long spread;

    /**
     * The multiplier that collects one bit from each of eight characters in the top byte of the product. {@link
     * #GATHER} collects bit 0. To tell {@code #} from {@code O} we need bit 2, so for that text this is {@code GATHER
     * >>> 2}.
     */
    private final long gatherMarkers;

    /**
     * A mask of the bits that are checked when looking for invalid characters. For text with two letters, all bits are
     * checked. For text with three letters, the mask leaves out the bits that identify the third letter, so that the
     * third letter is accepted too. For example, a packer for B (0x42) and G also accepts R (0x52) by ignoring the bit
     * 0x10. This lets some invalid letters through, and the constructor explains how the caller catches them.
     */
    private final long checked;

    /**
     * Creates a packer that reads {@code zeroSymbol} as 0 and {@code oneSymbol} as 1. For example, {@code new
     * BitPacker("WB", 'W', 'B')} reads {@code WBB} as 0, 1, 1.
     *
     * <p>One bit cannot tell three letters apart, so text with three letters is read twice, by two packers. For RGB,
     * {@code new BitPacker("RGB", 'B', 'G')} finds each G, and {@code new BitPacker("RGB", 'B', 'R')} finds each R. The
     * caller must check that both packers accept the text, and that no character is found as both G and R.
     *
     * <p>This works only because {@code 'B' ^ 'G'} (0x05) and {@code 'B' ^ 'R'} (0x10) have no set bit in common. Any
     * other three letters must meet the same condition.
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
     * Checks eight characters at once, and returns zero if and only if each is one of the two valid characters.
     *
     * <p>For example, take text made of {@code #} and {@code O}. The caller has XORed each byte with {@code #}, so a
     * valid byte is now 0x00 or 0x6C. Keeping only the bit 0x04 turns these into 0x00 and 0x04. Multiplying by 0x1B
     * ({@link #spread}) turns them back into 0x00 and 0x6C. Any other byte comes back changed, so subtracting the
     * rebuilt bytes from the original bytes leaves a non-zero result.
     *
     * @param lanes eight characters, XORed with {@link #zeroSymbols}
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
