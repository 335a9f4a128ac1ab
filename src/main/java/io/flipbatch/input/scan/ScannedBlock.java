package io.flipbatch.input.scan;

import io.flipbatch.input.Block;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the records of one window lie. They are held as plain numbers, because an object for each would outlive the
 * collector's next pass, and be copied by it.
 */
public final class ScannedBlock extends AbstractList<RawRecord> {
    /** Reads the bytes of one record of some format. Thread-safe. */
    @FunctionalInterface
    public interface RawReader {
        /** The record, or null for a blank row, a comment or a header. */
        @Nullable
        ParsedRecord read(long line, Span record);
    }

    private final Map<Integer, BadRecord> faults = new HashMap<>();
    private byte[] bytes = new byte[0];
    private int[] starts;
    private int[] ends;
    private long[] lines;
    private int size;

    ScannedBlock(int capacity) {
        starts = new int[capacity];
        ends = new int[capacity];
        lines = new long[capacity];
    }

    void add(long line, int start, int end) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size + 1);
            ends = Arrays.copyOf(ends, starts.length);
            lines = Arrays.copyOf(lines, starts.length);
        }
        starts[size] = start;
        ends[size] = end;
        lines[size++] = line;
    }

    void markLast(BadRecord fault) {
        faults.put(size - 1, fault);
    }

    /** Names the array that the records lie in, which is known only once the buffer has stopped growing. */
    ScannedBlock in(byte[] buffer) {
        bytes = buffer;
        return this;
    }

    /** The window in which {@code format} reads each record, and {@code reader} rejects any whose end was not found. */
    public Block readBy(RawReader format, FieldInterpreter reader) {
        return new Block(size, i -> ends[i] - starts[i], i -> {
            BadRecord fault = faults.isEmpty() ? null : faults.get(i);
            return fault == null
                    ? format.read(lines[i], text(i))
                    : reader.reject(lines[i], Fields.NONE, fault, text(i));
        });
    }

    public Span text(int index) {
        return new Span(bytes, starts[index], ends[index]);
    }

    @Override
    public RawRecord get(int index) {
        return new RawRecord(lines[index], text(index), faults.get(index));
    }

    @Override
    public int size() {
        return size;
    }
}
