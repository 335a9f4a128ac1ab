package io.flipbatch.bits;

import org.jspecify.annotations.Nullable;

/**
 * Converts text made of two symbols, such as {@code 0110} or {@code WBBW}, to one bit for each symbol, and checks it at
 * the same time. The fast board parsers use it. It handles eight bytes in each operation, so every array must have
 * {@link ByteLanes#PADDING} spare bytes after the text.
 */
public final class BitPacker {
    /** The most symbols that {@link #packShort} accepts in one call, which is two words of text. */
    public static final int MAX_SHORT_LENGTH = 2 * Long.BYTES;

    /**
     * Multiplying a word by this constant moves the lowest bit of byte i to bit 56 + i, so the top byte collects all
     * eight bits. The other bits of the word must be zero.
     */
    private static final long GATHER = 0x0102_0408_1020_4080L;

    /** A word that has the symbol for 0 in each of its eight bytes. */
    private final long zeros;

    /**
     * A word that has the <em>marker bit</em> set in each byte. The marker bit is the lowest bit in which the two
     * symbols differ, so that bit alone tells them apart.
     */
    private final long markers;

    /**
     * Multiplying the lowest bit in which the two symbols differ by this number gives all the bits in which they
     * differ.
     */
    private final long spread;

    /**
     * {@link #GATHER}, shifted so that it collects the bit that tells the two symbols apart, instead of the lowest bit
     * of each byte. The shift loses nothing, because the lowest seven bits of {@code GATHER} are zero.
     */
    private final long gatherMarkers;

    /**
     * A mask of the bits that this packer validates in each byte. It leaves out the bits that only a third symbol
     * changes.
     */
    private final long checked;

    /**
     * Creates a packer that gives the bit 0 for {@code zeroSymbol} and the bit 1 for {@code oneSymbol}.
     *
     * <p>An alphabet with more symbols, such as {@code RGB}, needs one packer for each symbol other than {@code
     * zeroSymbol}. Those symbols must differ from {@code zeroSymbol} in separate bits, and each packer checks only the
     * bits of its own symbol. So a text is valid only if every packer accepts it, and no two of the results have a 1 in
     * the same position.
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

    /** Returns eight bits, one for each byte of the word. The word must already be XORed with {@link #zeros}. */
    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /**
     * Returns zero if and only if all eight bytes are one of the two symbols. The word must already be XORed with
     * {@link #zeros}.
     *
     * <p>One bit of each byte says which symbol the byte should be, and the method subtracts that symbol. A valid byte
     * gives zero and borrows nothing from the next byte. So the first invalid byte always gives a non-zero result.
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
