package io.flipbatch.input.parquet;

import io.flipbatch.bits.ByteLanes;
import java.util.Arrays;
import org.apache.parquet.io.ParquetDecodingException;

/**
 * Decodes a sequence of small integers in Parquet's "RLE / bit-packing hybrid" encoding. Parquet uses this encoding for
 * dictionary indexes, and for the numbers that describe how values are nested.
 *
 * <p>The data is a series of runs. A run either repeats one number, or packs several numbers into a few bits each. The
 * Parquet library has its own decoder, but that decoder is slower and cannot fill an array.
 */
final class RunLengthDecoder {
    private static final int NUMBERS_PER_PACKED_GROUP = 8;

    private final byte[] paddedBytes;
    private final long endBit;
    private final int bitsPerNumber;
    private long nextBit;

    private long leftInRun;
    private boolean isPacked;
    private int repeatedNumber;

    RunLengthDecoder(byte[] runs, int bitsPerNumber) {
        paddedBytes = Arrays.copyOf(runs, runs.length + ByteLanes.PADDING);
        endBit = (long) runs.length * Byte.SIZE;
        this.bitsPerNumber = bitsPerNumber;
    }

    /** Returns the next decoded number. Throws if the data has no more numbers. */
    int next() {
        while (leftInRun == 0) {
            startRun();
        }
        leftInRun--;
        return isPacked ? bitsAt(take(bitsPerNumber), bitsPerNumber) : repeatedNumber;
    }

    /** Decodes the next {@code count} numbers into the start of an array. Throws if the data has too few numbers. */
    void read(int[] numbers, int count) {
        for (int from = 0; from < count; ) {
            if (leftInRun == 0) {
                startRun();
            }
            int to = from + (int) Math.min(leftInRun, count - from);
            if (isPacked) {
                long bit = take((to - from) * bitsPerNumber);
                for (int i = from; i < to; i++, bit += bitsPerNumber) {
                    numbers[i] = bitsAt(bit, bitsPerNumber);
                }
            } else {
                Arrays.fill(numbers, from, to, repeatedNumber);
            }
            leftInRun -= to - from;
            from = to;
        }
    }

    /**
     * Reads the header of the next run of numbers. The header's lowest bit is 1 if the run packs different numbers, and
     * 0 if it repeats one number. The other bits give the length of the run.
     */
    private void startRun() {
        long header = Integer.toUnsignedLong(readVarInt());
        isPacked = (header & 1) == 1;
        leftInRun = (header >>> 1) * (isPacked ? NUMBERS_PER_PACKED_GROUP : 1);
        if (!isPacked) {
            int wholeBytes = (bitsPerNumber + Byte.SIZE - 1) / Byte.SIZE;
            repeatedNumber = bitsAt(take(wholeBytes * Byte.SIZE), bitsPerNumber);
        }
    }

    /**
     * Reads a variable-length integer (varint). Each byte holds seven bits of the number, lowest bits first. The top
     * bit of a byte is set if another byte follows.
     */
    private int readVarInt() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            int part = bitsAt(take(Byte.SIZE), Byte.SIZE);
            number |= (part & 0x7F) << shift;
            if (part < 0x80) {
                return number;
            }
        }
    }

    /** Consumes the next {@code bits} bits of the data, and returns the bit offset at which they start. */
    private long take(int bits) {
        nextBit += bits;
        if (nextBit > endBit) {
            throw new ParquetDecodingException("a page has fewer numbers than its header says");
        }
        return nextBit - bits;
    }

    private int bitsAt(long bit, int count) {
        long word = ByteLanes.load(paddedBytes, (int) (bit >>> 3));
        return (int) ((word >>> (bit & 7)) & ((1L << count) - 1));
    }
}
