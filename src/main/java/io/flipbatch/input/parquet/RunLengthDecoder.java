package io.flipbatch.input.parquet;

import io.flipbatch.bits.ByteLanes;
import java.util.Arrays;
import org.apache.parquet.io.ParquetDecodingException;

/**
 * Decodes the levels or the dictionary indexes of one page. They are in the encoding that the Parquet specification
 * calls the "RLE / bit-packing hybrid": a series of runs, each of which either repeats one number or packs several
 * numbers into a few bits each. The Parquet library's decoder is slower, and cannot fill an array.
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

    /** Returns the next number. Throws if the runs end too early. */
    int next() {
        while (leftInRun == 0) {
            startRun();
        }
        leftInRun--;
        return isPacked ? bitsAt(take(bitsPerNumber), bitsPerNumber) : repeatedNumber;
    }

    /** Puts the next {@code count} numbers at the start of an array. Throws if the runs end too early. */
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

    /** Reads the header of a run. Its lowest bit gives the kind of run, and its other bits give the length. */
    private void startRun() {
        long header = Integer.toUnsignedLong(readVarInt());
        isPacked = (header & 1) == 1;
        leftInRun = (header >>> 1) * (isPacked ? NUMBERS_PER_PACKED_GROUP : 1);
        if (!isPacked) {
            int wholeBytes = (bitsPerNumber + Byte.SIZE - 1) / Byte.SIZE;
            repeatedNumber = bitsAt(take(wholeBytes * Byte.SIZE), bitsPerNumber);
        }
    }

    /** Reads a number that has seven bits in each byte, lowest first. A byte's top bit says that another follows. */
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

    /** Moves past some bits, and returns the position of the first. */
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
