package io.flipbatch.bits;

/** Checks text of two symbols and packs it to a bit for each, eight bytes at a time. */
public final class BitPacker {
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
        int whole = count & -Long.SIZE;
        if (whole > 0 && !packWholeWords(bytes, from, whole, bits)) {
            return false;
        }
        int rest = count - whole;
        long packed = 0;
        long strays = 0;
        for (int done = 0; done < rest; done += Long.BYTES) {
            long inside = Bits.lowest(Byte.SIZE * Math.min(Long.BYTES, rest - done));
            long lanes = (Lanes.load(bytes, from + whole + done) ^ zeros) & inside;
            long ones = ones(lanes);
            strays |= strays(lanes, ones);
            packed |= (ones * GATHER) >>> 56 << done;
        }
        if (rest > 0) {
            bits.append(packed, rest);
        }
        return (strays & checked) == 0;
    }

    private boolean packWholeWords(byte[] bytes, int from, int count, BitsBuilder bits) {
        long strays = 0;
        for (int at = from; at < from + count; at += Long.SIZE) {
            long packed = 0;
            for (int done = 0; done < Long.SIZE; done += Long.BYTES) {
                long lanes = Lanes.loadWhole(bytes, at + done) ^ zeros;
                long ones = ones(lanes);
                strays |= strays(lanes, ones);
                packed |= (ones * GATHER) >>> 56 << done;
            }
            bits.append(packed, Long.SIZE);
        }
        return (strays & checked) == 0;
    }

    /** 1 in each lane that has the marker bit, one of those in which the symbols differ. */
    private long ones(long lanes) {
        return (lanes >>> markerBit) & Lanes.LOW_BITS;
    }

    /** Spells the lanes again from their marker bits: whatever differs from the text is no symbol. */
    private long strays(long lanes, long ones) {
        return lanes ^ (ones * difference);
    }
}
