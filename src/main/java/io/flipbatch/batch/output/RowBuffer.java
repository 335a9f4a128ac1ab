package io.flipbatch.batch.output;

import io.flipbatch.bits.Lanes;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;

/** The bytes of some result rows, built without a string for any of them. */
public final class RowBuffer extends OutputStream {
    /** A longer move list is not held as text, but spelt out straight into the output. */
    static final int MOST_MOVES_HELD = 1 << 17;

    /** Text that belongs at {@code offset}, and is too long to hold. */
    private record Deferred(int offset, IOConsumer<OutputStream> text) {}

    /** The digits of the numbers that most sizes and answers are. */
    private static final long[] SMALL =
            IntStream.range(0, 256).mapToLong(RowBuffer::eightDigits).toArray();

    private final List<Deferred> deferred = new ArrayList<>();
    private byte[] bytes;
    private int length;

    public RowBuffer(int capacity) {
        bytes = new byte[capacity + Lanes.SLACK];
    }

    RowBuffer put(char ascii) {
        reserve(1);
        bytes[length++] = (byte) ascii;
        return this;
    }

    RowBuffer put(Span text) {
        reserve(text.length() + Lanes.SLACK);
        if (text.length() <= Lanes.SLACK) {
            // Two words cost less than a call. What they copy past the end is overwritten by the next text.
            Lanes.store(bytes, length, Lanes.load(text.bytes(), text.from()));
            Lanes.store(bytes, length + Long.BYTES, Lanes.load(text.bytes(), text.from() + Long.BYTES));
        } else {
            System.arraycopy(text.bytes(), text.from(), bytes, length, text.length());
        }
        length += text.length();
        return this;
    }

    /** Puts a word of ours, not a user's. */
    RowBuffer put(String ascii) {
        reserve(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            bytes[length++] = (byte) ascii.charAt(i);
        }
        return this;
    }

    RowBuffer put(long number) {
        if (number < 0 || number >= 100_000_000) {
            return number == -1 ? put('-').put('1') : put(Long.toString(number));
        }
        reserve(Long.BYTES);
        long digits = number < SMALL.length ? SMALL[(int) number] : eightDigits((int) number);
        // Leading zeros lie in the lowest lanes. The last digit stays even if it is zero.
        int zeros = Long.numberOfTrailingZeros(digits | (1L << 56)) >>> 3;
        Lanes.store(bytes, length, (digits | Lanes.repeat('0')) >>> (Byte.SIZE * zeros));
        length += Long.BYTES - zeros;
        return this;
    }

    /**
     * A digit in each byte lane, the most significant first. Each step splits all fields at once, dividing by a
     * multiply and a shift: 10486 / 2^20 serves for 1/100 below 10,000, and 103 / 2^10 for 1/10 below 100.
     */
    private static long eightDigits(int number) {
        long fours = (number / 10_000) | ((long) (number % 10_000) << 32);
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000_007F_0000_007FL;
        long pairs = hundreds | ((fours - 100 * hundreds) << 16);
        long tens = ((pairs * 103) >>> 10) & 0x000F_000F_000F_000FL;
        return tens | ((pairs - 10 * tens) << 8);
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + more + 256));
        }
    }

    @Override
    public void write(int b) {
        put((char) b);
    }

    @Override
    public void write(byte[] more, int offset, int count) {
        reserve(count);
        System.arraycopy(more, offset, bytes, length, count);
        length += count;
    }

    /** Leaves a place here for text that is made only when the rows are written. */
    void defer(IOConsumer<OutputStream> text) {
        deferred.add(new Deferred(length, text));
    }

    public void writeTo(OutputStream out) throws IOException {
        int written = 0;
        for (Deferred later : deferred) {
            out.write(bytes, written, later.offset - written);
            written = later.offset;
            later.text.accept(out);
        }
        out.write(bytes, written, length - written);
    }
}
