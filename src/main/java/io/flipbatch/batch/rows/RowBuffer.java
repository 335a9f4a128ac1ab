package io.flipbatch.batch.rows;

import io.flipbatch.bits.ByteLanes;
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

    private static final Span MINUS_ONE = Span.of("-1");

    private final List<Deferred> deferred = new ArrayList<>();
    private byte[] bytes;
    private int length;

    public RowBuffer(int capacity) {
        bytes = new byte[capacity + ByteLanes.SLACK];
    }

    /** Puts a text, and an ASCII character after it. */
    void put(Span text, char after) {
        int count = text.length();
        byte[] to = reserve(count + ByteLanes.SLACK);
        int at = length;
        if (count <= ByteLanes.SLACK) {
            // Two words cost less than a call. What they copy past the end is overwritten by the next text.
            long head = ByteLanes.load(text.bytes(), text.from());
            long tail = ByteLanes.load(text.bytes(), text.from() + Long.BYTES);
            ByteLanes.store(to, at, head);
            ByteLanes.store(to, at + Long.BYTES, tail);
        } else {
            System.arraycopy(text.bytes(), text.from(), to, at, count);
        }
        to[at + count] = (byte) after;
        length = at + count + 1;
    }

    /** Puts a number, and an ASCII character after it. */
    void put(long number, char after) {
        if (number < 0 || number >= 100_000_000) {
            put(number == -1 ? MINUS_ONE : Span.of(Long.toString(number)), after);
            return;
        }
        byte[] to = reserve(ByteLanes.SLACK);
        long digits = number < SMALL.length ? SMALL[(int) number] : eightDigits((int) number);
        // Leading zeros lie in the lowest lanes. The last digit stays even if it is zero.
        int zeros = Long.numberOfTrailingZeros(digits | (1L << 56)) >>> 3;
        int end = length + Long.BYTES - zeros;
        ByteLanes.store(to, length, (digits | ByteLanes.repeat('0')) >>> (Byte.SIZE * zeros));
        to[end] = (byte) after;
        length = end + 1;
    }

    void replaceLast(char ascii) {
        bytes[length - 1] = (byte) ascii;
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

    private byte[] reserve(int more) {
        if (more > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + more + 256));
        }
        return bytes;
    }

    @Override
    public void write(int b) {
        put(Span.EMPTY, (char) b);
    }

    @Override
    public void write(byte[] more, int offset, int count) {
        System.arraycopy(more, offset, reserve(count), length, count);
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
