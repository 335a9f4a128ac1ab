package io.flipbatch.input.scan;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.input.BadInput;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * The part of an input that is in memory. It reads on demand, and a position stays valid until {@link #restartAt}.
 * Two arrays take turns, so that one window can be solved while the next is read.
 */
final class ScanBuffer {
    /** Small enough to be checksummed and scanned while it is still in the processor's cache. */
    private static final int READ_BYTES = 1 << 18;

    private static final int FIRST_BYTES = 1 << 12;

    /** So much at once comes from a file that is poured into a pipe, and not from a writer who waits for answers. */
    private static final int POURED_BYTES = 1 << 15;

    /** How long such a writer gets to refill the pipe. Without it, no window would be larger than the pipe. */
    private static final long REFILL_NANOS = 1_000_000;

    private final InputStream text;
    private final int usualBytes;
    private final int mostBytes;
    private byte[] bytes = new byte[FIRST_BYTES];
    private byte[] spare = new byte[FIRST_BYTES];
    private int limit;
    private boolean ended;

    /** Each position below this is known to have a line feed at or after it. */
    private int wholeLines;

    /**
     * Makes a buffer whose growth pauses at {@code usualBytes}, and that is asked for little past {@code mostBytes}.
     */
    ScanBuffer(InputStream text, int usualBytes, int mostBytes) {
        this.usualBytes = usualBytes;
        this.text = text;
        this.mostBytes = mostBytes;
    }

    /** The byte at {@code position}, or -1 past the end of the input. */
    int at(int position) throws BadInput {
        return position < limit || fill(position) ? bytes[position] & 0xFF : -1;
    }

    /** The first position in {@code [from, to)} of a byte below {@code bound}; else {@code to} or the input's end. */
    int findBelow(int from, int to, int bound) throws BadInput {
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

    /** Whether the line at {@code position} can be read to its end without waiting. It reads whatever has come. */
    boolean holdsLine(int position) throws BadInput {
        int searched = position;
        while (position >= wholeLines && !ended) {
            int end = limit;
            while (end > searched && bytes[end - 1] != '\n') {
                end--;
            }
            if (end > searched) {
                wholeLines = end;
            } else if (limit < usualBytes && isMoreComing()) {
                searched = limit;
                fill(limit);
            } else {
                return false;
            }
        }
        return true;
    }

    private boolean isMoreComing() throws BadInput {
        try {
            long deadline = System.nanoTime() + (limit < POURED_BYTES ? 0 : REFILL_NANOS);
            while (text.available() == 0) {
                if (System.nanoTime() - deadline >= 0) {
                    return false;
                }
                LockSupport.parkNanos(1);
            }
            return true;
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    byte[] array() {
        return bytes;
    }

    Span span(int from, int to) {
        return new Span(bytes, from, to);
    }

    /** Forgets the bytes in {@code [from, to)}, and moves later ones down. */
    void cutOut(int from, int to) {
        System.arraycopy(bytes, to, bytes, from, limit - to);
        limit -= to - from;
        wholeLines = 0;
    }

    /** Makes {@code position} the new zero. Spans taken since the last restart stay valid until the next. */
    void restartAt(int position) {
        limit -= position;
        wholeLines = 0;
        byte[] next = spare.length - ByteLanes.SLACK < limit ? new byte[bytes.length] : spare;
        System.arraycopy(bytes, position, next, 0, limit);
        spare = bytes;
        bytes = next;
    }

    private boolean fill(int position) throws BadInput {
        while (position >= limit && !ended) {
            if (limit == bytes.length - ByteLanes.SLACK) {
                bytes = Arrays.copyOf(bytes, Math.max(limit + FIRST_BYTES, Math.min(4 * bytes.length, nextStop())));
            }
            int count = read(Math.min(READ_BYTES, bytes.length - ByteLanes.SLACK - limit));
            ended = count < 0;
            limit += Math.max(0, count);
        }
        return position < limit;
    }

    private int read(int most) throws BadInput {
        try {
            return text.read(bytes, limit, most);
        } catch (IOException e) {
            throw BadInput.unreadable(e);
        }
    }

    private int nextStop() {
        return bytes.length < usualBytes ? usualBytes : mostBytes + FIRST_BYTES;
    }
}
