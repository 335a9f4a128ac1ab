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

/**
 * A growing byte buffer for the result rows of one chunk of records. It writes numbers and text directly as bytes, so
 * that no string is created for each row.
 */
public final class RowBuffer extends OutputStream {
    /**
     * The most moves of one solution that are stored in the buffer as text. A longer list is written straight to the
     * output later, to save memory.
     */
    static final int MOST_MOVES_HELD = 1 << 17;

    /**
     * A placeholder for text that is too long to store in the buffer, such as a huge list of moves. The callback {@code
     * text} writes the real text when the output reaches the position {@code offset}.
     */
    private record Deferred(int offset, IOConsumer<OutputStream> text) {}

    /**
     * A lookup table with the decimal digits of each number below 256, packed one digit per byte by {@link
     * #eightDigits}. It saves time, because most board sizes and answers are that small.
     */
    private static final long[] SMALL_NUMBER_DIGITS =
            IntStream.range(0, 256).mapToLong(RowBuffer::eightDigits).toArray();

    private static final Span MINUS_ONE = Span.of("-1");

    private final List<Deferred> deferred = new ArrayList<>();
    private byte[] bytes;
    private int length;

    public RowBuffer(int capacity) {
        bytes = new byte[capacity + ByteLanes.PADDING];
    }

    /** Appends the text, followed by one ASCII character such as a comma. */
    void put(Span text, char after) {
        int count = text.length();
        byte[] target = reserve(count + ByteLanes.PADDING);
        int at = length;
        if (count <= ByteLanes.PADDING) {
            // For a short text, copying two longs is faster than calling arraycopy. Any bytes that are copied beyond
            // the end of the text are overwritten by the next value.
            long head = ByteLanes.load(text.bytes(), text.from());
            long tail = ByteLanes.load(text.bytes(), text.from() + Long.BYTES);
            ByteLanes.store(target, at, head);
            ByteLanes.store(target, at + Long.BYTES, tail);
        } else {
            System.arraycopy(text.bytes(), text.from(), target, at, count);
        }
        target[at + count] = (byte) after;
        length = at + count + 1;
    }

    /** Appends the number in decimal, followed by one ASCII character such as a comma. */
    void put(long number, char after) {
        if (number < 0 || number >= 100_000_000) {
            put(number == -1 ? MINUS_ONE : Span.of(Long.toString(number)), after);
            return;
        }
        byte[] target = reserve(ByteLanes.PADDING);
        long digits =
                number < SMALL_NUMBER_DIGITS.length ? SMALL_NUMBER_DIGITS[(int) number] : eightDigits((int) number);
        // Count the zeros to drop, so that 00000042 is written as "42". From lowest to highest, the bytes of "digits"
        // are 0, 0, 0, 0, 0, 0, 4, 2, so we count zero bytes from the low end. Setting bit 56 stops the count at seven,
        // so that the number 0 keeps one digit.
        int zeros = Long.numberOfTrailingZeros(digits | (1L << 56)) >>> 3;
        int end = length + Long.BYTES - zeros;
        ByteLanes.store(target, length, (digits | ByteLanes.repeat('0')) >>> (Byte.SIZE * zeros));
        target[end] = (byte) after;
        length = end + 1;
    }

    void replaceLast(char ascii) {
        bytes[length - 1] = (byte) ascii;
    }

    /**
     * Returns the eight decimal digits of a number below 100,000,000, one digit in each byte of a long. The most
     * significant digit is in the lowest byte.
     *
     * <p>The number is split into two groups of four digits, then four pairs, then eight digits. Each step divides all
     * the groups at once, with a multiplication and a shift: {@code x * 10486 >>> 20} equals {@code x / 100} for x
     * below 10,000, and {@code x * 103 >>> 10} equals {@code x / 10} for x below 100.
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

    /**
     * Appends text that is too long to store in this buffer. Only the current position is remembered now. Later, {@link
     * #writeTo} calls {@code text} to write the text straight to the output at that position.
     */
    void defer(IOConsumer<OutputStream> text) {
        deferred.add(new Deferred(length, text));
    }

    public void writeTo(OutputStream out) throws IOException {
        int written = 0;
        for (Deferred insertion : deferred) {
            out.write(bytes, written, insertion.offset - written);
            written = insertion.offset;
            insertion.text.accept(out);
        }
        out.write(bytes, written, length - written);
    }
}
