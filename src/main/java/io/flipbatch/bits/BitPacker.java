package io.flipbatch.bits;

import org.jspecify.annotations.Nullable;

/** Checks text of two symbols and packs it to a bit for each, eight bytes at a time. */
public final class BitPacker {
    /** The most symbols that {@link #packFew} takes. */
    public static final int FEW = 2 * Long.BYTES;

    /** The gather multiply: it moves the low bit of lane i to bit 56 + i, and no two partial products collide. */
    private static final long GATHER = 0x0102_0408_1020_4080L;

    private final long zeros;
    /** In each lane, the lowest bit in which the symbols differ. */
    private final long markers;
    /** A marker times this is all the bits in which they differ. */
    private final long spread;

    /** {@link #GATHER} for the markers in place of the low bits. Its lowest seven bits are zero, so none is lost. */
    private final long gatherMarkers;

    private final long checked;

    /**
     * Makes a packer for the symbols {@code zero} and {@code one}.
     *
     * @param ignored bits of a byte that are left for another packer to check; {@code zero} and {@code one} agree
     *     on them
     */
    public BitPacker(char zero, char one, int ignored) {
        int markerBit = Integer.numberOfTrailingZeros(zero ^ one);
        zeros = Lanes.repeat(zero);
        markers = Lanes.LOW_BITS << markerBit;
        spread = (long) (zero ^ one) >>> markerBit;
        gatherMarkers = GATHER >>> markerBit;
        checked = ~Lanes.repeat(ignored);
    }

    /** The bits of {@code count} symbols, or null if any byte is no symbol. */
    public @Nullable Bits pack(byte[] bytes, int from, int count) {
        long[] words = new long[Bits.wordsFor(count)];
        int whole = count / Long.SIZE;
        long strays = 0;
        for (int i = 0; i < whole; i++) {
            long packed = 0;
            for (int lane = Long.SIZE - Long.BYTES; lane >= 0; lane -= Long.BYTES) {
                long lanes = Lanes.load(bytes, from + i * Long.SIZE + lane) ^ zeros;
                strays |= strays(lanes);
                packed = (packed << Byte.SIZE) | gather(lanes);
            }
            words[i] = packed;
        }
        for (int done = whole * Long.SIZE; done < count; done += FEW) {
            long few = packFew(bytes, from + done, Math.min(FEW, count - done));
            if (few < 0) {
                return null;
            }
            words[whole] |= few << (done % Long.SIZE);
        }
        return (strays & checked) == 0 ? Bits.wrap(words, count) : null;
    }

    /** The bits of up to {@link #FEW} symbols, or -1 if any byte is no symbol. */
    public long packFew(byte[] bytes, int from, int count) {
        long low = (Lanes.load(bytes, from) ^ zeros) & Lanes.first(Math.min(count, Long.BYTES));
        long high = (Lanes.load(bytes, from + Long.BYTES) ^ zeros) & Lanes.first(Math.max(0, count - Long.BYTES));
        return ((strays(low) | strays(high)) & checked) == 0 ? (gather(high) << Byte.SIZE) | gather(low) : -1;
    }

    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /** Spelt again from its marker, a symbol cancels without a borrow. So the first byte that is none always shows. */
    private long strays(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
