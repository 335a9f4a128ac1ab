package io.flipbatch.bits;

/** Checks text of two symbols and packs it to a bit for each, eight bytes at a time. */
public final class BitPacker {
    /** The most symbols that {@link #packFew} takes. */
    public static final int FEW = 2 * Long.BYTES;

    /** The gather multiply: it moves the low bit of lane i to bit 56 + i, and no two partial products collide. */
    private static final long GATHER = 0x0102_0408_1020_4080L;

    private final long zeros;
    private final long difference;
    private final int markerBit;
    private final long checked;

    /**
     * Makes a packer for the symbols {@code zero} and {@code one}.
     *
     * @param ignored bits of a byte that are left for another packer to check; {@code zero} and {@code one} agree
     *     on them
     */
    public BitPacker(char zero, char one, int ignored) {
        zeros = Lanes.repeat(zero);
        difference = zero ^ one;
        markerBit = Long.numberOfTrailingZeros(difference);
        checked = ~Lanes.repeat(ignored);
    }

    /** Appends {@code count} symbols to {@code bits}. Returns false, with the bits spoilt, at any other byte. */
    public boolean pack(byte[] bytes, int from, int count, BitsBuilder bits) {
        int end = from + count;
        int at = from;
        for (; end - at >= Long.SIZE; at += Long.SIZE) {
            if (!packWord(bytes, at, bits)) {
                return false;
            }
        }
        while (at < end) {
            int few = Math.min(FEW, end - at);
            int packed = packFew(bytes, at, few);
            if (packed < 0) {
                return false;
            }
            bits.append(packed, few);
            at += few;
        }
        return true;
    }

    private boolean packWord(byte[] bytes, int from, BitsBuilder bits) {
        long packed = 0;
        long strays = 0;
        for (int done = 0; done < Long.SIZE; done += Long.BYTES) {
            long lanes = Lanes.load(bytes, from + done) ^ zeros;
            strays |= strays(lanes);
            packed |= gather(lanes) << done;
        }
        bits.append(packed, Long.SIZE);
        return (strays & checked) == 0;
    }

    /** The bits of up to {@link #FEW} symbols, or -1 if any byte is no symbol. */
    public int packFew(byte[] bytes, int from, int count) {
        long low = (Lanes.load(bytes, from) ^ zeros) & Lanes.first(Math.min(count, Long.BYTES));
        long high = (Lanes.load(bytes, from + Long.BYTES) ^ zeros) & Lanes.first(Math.max(0, count - Long.BYTES));
        return ((strays(low) | strays(high)) & checked) != 0 ? -1 : (int) (gather(low) | (gather(high) << Byte.SIZE));
    }

    /** 1 in each lane that has the marker bit, one of those in which the symbols differ. */
    private long ones(long lanes) {
        return (lanes >>> markerBit) & Lanes.LOW_BITS;
    }

    private long gather(long lanes) {
        return (ones(lanes) * GATHER) >>> 56;
    }

    /** Spells the lanes again from their marker bits: whatever differs from the text is no symbol. */
    private long strays(long lanes) {
        return lanes ^ (ones(lanes) * difference);
    }
}
