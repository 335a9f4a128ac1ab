package io.flipbatch.input.scan;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * Holds the part of an input that {@link RecordScanner} is scanning, and reads more bytes on demand.
 *
 * <p>The buffer alternates between two arrays, so that one block of records can be solved while the next is read.
 */
final class ScanBuffer {
    /**
     * Each read is small, so that its bytes are still in the processor's cache when they are checksummed and scanned.
     */
    private static final int READ_BYTES = 1 << 18;

    private static final int FIRST_BYTES = 1 << 12;

    /**
     * If a pipe delivers this many bytes at once, we assume that the sender is streaming a whole file, as {@code cat}
     * does. Such a sender does not wait for an answer to each line, so we can afford to wait briefly for more data.
     */
    private static final int BULK_INPUT_BYTES = 1 << 15;

    /**
     * How long to wait for more data when a busy pipe runs empty. A pipe holds little data, so without this wait, we
     * could solve only small blocks of records at a time.
     */
    private static final long REFILL_NANOS = 1_000_000;

    /**
     * The usual buffer size: one block of records, plus an eighth, because the last record usually ends a little beyond
     * the block size.
     */
    private static final int USUAL_BYTES = BlockLimits.DEFAULT.blockBytes() / 8 * 9;

    private final InputStream text;

    /**
     * The largest buffer that should be needed: a full block of records, plus one more record of the maximum length.
     */
    private final int mostBytes;

    private byte[] bytes = new byte[FIRST_BYTES];
    private byte[] previousBytes = new byte[FIRST_BYTES];
    /** This is the number of bytes in the current array that hold input. */
    private int limit;

    private boolean ended;

    /** This is the position after the last line feed that {@link #hasWholeLine} has found. */
    private int wholeLinesEnd;

    /** Creates a buffer that starts small and grows as needed, for records of up to {@code recordBytes} bytes. */
    ScanBuffer(InputStream text, int recordBytes) {
        this.text = text;
        mostBytes = BlockLimits.DEFAULT.blockBytes() + recordBytes + FIRST_BYTES;
    }

    /** Returns the byte at {@code position}, or -1 past the end of the input. */
    int at(int position) throws IOException {
        return position < limit || fill(position) ? bytes[position] & 0xFF : -1;
    }

    /**
     * Returns the first position in {@code [from, to)} of a byte that is less than {@code bound}. If there is none,
     * returns {@code to} or the end of the input, whichever comes first.
     */
    int findBelow(int from, int to, int bound) throws IOException {
        int at = from;
        while (at < to && (at < limit || fill(at))) {
            int end = Math.min(to, limit);
            at = ByteLanes.indexBelow(bytes, at, end, bound);
            if (at < end) {
                break;
            }
        }
        return at;
    }

    /**
     * Reads the bytes that have already arrived through a pipe, and returns whether the line at {@code position} is
     * complete.
     */
    boolean hasWholeLine(int position) throws IOException {
        int searched = position;
        while (position >= wholeLinesEnd && !ended) {
            int end = limit;
            while (end > searched && bytes[end - 1] != '\n') {
                end--;
            }
            if (end > searched) {
                wholeLinesEnd = end;
            } else if (limit < USUAL_BYTES && isMoreComing()) {
                searched = limit;
                fill(limit);
            } else {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns whether the pipe has more bytes ready to read. If the buffer already holds 32 KiB, the sender is probably
     * sending a whole file rather than waiting for each answer. In that case, this method waits up to a millisecond
     * before it returns false.
     */
    private boolean isMoreComing() throws IOException {
        long deadline = System.nanoTime() + (limit < BULK_INPUT_BYTES ? 0 : REFILL_NANOS);
        while (text.available() == 0) {
            if (System.nanoTime() - deadline >= 0) {
                return false;
            }
            LockSupport.parkNanos(1);
        }
        return true;
    }

    byte[] array() {
        return bytes;
    }

    Span span(int from, int to) {
        return new Span(bytes, from, to);
    }

    /** Removes the bytes in {@code [from, to)}, and moves the later bytes down to close the gap. */
    void cutOut(int from, int to) {
        System.arraycopy(bytes, to, bytes, from, limit - to);
        limit -= to - from;
        wholeLinesEnd = 0;
    }

    /**
     * Starts a new block of records at {@code position}, which becomes position 0. The remaining bytes are copied to a
     * second array, so that the previous block can still be used. The two arrays take turns, so the next call
     * overwrites that previous block.
     */
    void restartAt(int position) {
        limit -= position;
        wholeLinesEnd = 0;
        byte[] next = previousBytes.length - ByteLanes.PADDING < limit ? new byte[bytes.length] : previousBytes;
        System.arraycopy(bytes, position, next, 0, limit);
        previousBytes = bytes;
        bytes = next;
    }

    /** Reads until the buffer contains {@code position}. Returns false if the input ends first. */
    private boolean fill(int position) throws IOException {
        while (position >= limit && !ended) {
            if (limit == bytes.length - ByteLanes.PADDING) {
                int growthLimit = bytes.length < USUAL_BYTES ? USUAL_BYTES : mostBytes;
                bytes = Arrays.copyOf(bytes, Math.max(limit + FIRST_BYTES, Math.min(4 * bytes.length, growthLimit)));
            }
            int count = text.read(bytes, limit, Math.min(READ_BYTES, bytes.length - ByteLanes.PADDING - limit));
            ended = count < 0;
            limit += Math.max(0, count);
        }
        return position < limit;
    }
}
