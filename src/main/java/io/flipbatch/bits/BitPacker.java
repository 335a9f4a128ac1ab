package io.flipbatch.bits;

import org.jspecify.annotations.Nullable;

/** Checks text of two symbols and packs it to a bit for each, eight bytes at a time. */
public final class BitPacker {
    /** The most symbols that {@link #packFew} takes. */
    public static final int FEW = 2 * Long.BYTES;

    /** Multiplying by this moves the low bit of byte i to bit 56 + i. No two partial products collide. */
    private static final long GATHER = 0x0102_0408_1020_4080L;

    /** The symbol for 0 in every byte. */
    private final long zeros;
    /** The <em>marker</em> of each byte: the lowest bit in which the two symbols differ. */
    private final long markers;
    /** A marker times this is all the bits in which they differ. */
    private final long spread;

    /** {@link #GATHER} for the markers in place of the low bits. Its lowest seven bits are zero, so none is lost. */
    private final long gatherMarkers;

    /** The bits of each byte that this packer checks. */
    private final long checked;

    /**
     * Makes a packer that gives 0 for {@code zero} and 1 for {@code one}. If there are more {@code symbols}, each must
     * differ from {@code zero} in bits that no other does. A packer then checks only its own bits, so a row is known to
     * be valid only once it is packed for every symbol and no two of the results overlap.
     */
    public BitPacker(String symbols, char zero, char one) {
        int markerBit = Integer.numberOfTrailingZeros(zero ^ one);
        zeros = ByteLanes.repeat(zero);
        markers = ByteLanes.LOW_BITS << markerBit;
        spread = (long) (zero ^ one) >>> markerBit;
        gatherMarkers = GATHER >>> markerBit;
        int varying = symbols.chars().reduce(0, (bits, symbol) -> bits | (symbol ^ zero));
        checked = ~ByteLanes.repeat(varying & ~(zero ^ one));
    }

    /** The bits of {@code count} symbols, or null if any byte is no symbol. */
    public @Nullable Bits pack(byte[] bytes, int from, int count) {
        long[] words = new long[Bits.wordsFor(count)];
        int whole = count / Long.SIZE;
        long faults = 0;
        for (int i = 0; i < whole; i++) {
            long packed = 0;
            for (int lane = Long.SIZE - Long.BYTES; lane >= 0; lane -= Long.BYTES) {
                long lanes = ByteLanes.load(bytes, from + i * Long.SIZE + lane) ^ zeros;
                faults |= faults(lanes);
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
        return (faults & checked) == 0 ? Bits.wrap(words, count) : null;
    }

    /** The bits of up to {@link #FEW} symbols, or -1 if any byte is no symbol. */
    public long packFew(byte[] bytes, int from, int count) {
        long low = (ByteLanes.load(bytes, from) ^ zeros) & ByteLanes.first(Math.min(count, Long.BYTES));
        long high =
                (ByteLanes.load(bytes, from + Long.BYTES) ^ zeros) & ByteLanes.first(Math.max(0, count - Long.BYTES));
        return ((faults(low) | faults(high)) & checked) == 0 ? (gather(high) << Byte.SIZE) | gather(low) : -1;
    }

    private long gather(long lanes) {
        return ((lanes & markers) * gatherMarkers) >>> 56;
    }

    /**
     * Zero just if every byte is a symbol. From each byte it takes the symbol that the byte's marker bit stands for. A
     * symbol leaves zero and borrows nothing, so the lowest byte that is no symbol always leaves something.
     */
    private long faults(long lanes) {
        return lanes - (lanes & markers) * spread;
    }
}
