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
     * Helps to validate the text. One bit of a byte is enough to tell the two symbols apart. Multiplying that bit by
     * this number gives {@code zeroSymbol ^ oneSymbol}, from which the rest of the byte can be checked.
     */
    private final long spread;

    /**
     * A multiplier that packs eight symbols into eight bits. It takes from each byte the bit that tells the two symbols
     * apart, and moves these bits into the top byte. It is {@link #GATHER} shifted right by the position of that bit.
     * The shift loses nothing, because the lowest seven bits of {@code GATHER} are zero.
     */
    private final long gatherMarkers;

    /**
     * The bits of each byte that this packer validates. With two symbols, these are all the bits. With three symbols,
     * such as R, G and B, the packer for G ignores the bits in which B differs from R. The packer for B checks those
     * bits.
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

    /** Packs eight symbols into eight bits. The caller must first XOR each byte with the symbol for 0. */
    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /**
     * Validates eight bytes of text, and returns zero if and only if each byte is one of the two symbols. The caller
     * must first XOR each byte with the symbol for 0.
     *
     * <p>The method reads one bit of each byte to predict the whole byte, and subtracts the prediction. A valid byte
     * gives zero and borrows nothing from the next byte. So the first invalid byte always gives a non-zero result.
     */
    private long invalidBits(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
