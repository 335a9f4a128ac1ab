package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.Span;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The frames of one window. They are held as plain numbers, because an object for each would outlive the collector's
 * next pass, and be copied by it.
 */
final class RecordWindow extends AbstractList<RawRecord> {

    private final Map<Integer, BadRecord> flaws = new HashMap<>();
    private byte[] bytes = new byte[0];
    private int[] starts;
    private int[] ends;
    private long[] lines;
    private int size;

    RecordWindow(int capacity) {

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

    void markLast(BadRecord flaw) {
        flaws.put(size - 1, flaw);
    }

    /** Names the array that the frames lie in, which is known only once the buffer has stopped growing. */
    RecordWindow in(byte[] buffer) {
        bytes = buffer;
        return this;
    }

    int length(int index) {
        return ends[index] - starts[index];
    }

    /** Reads a frame. A sound one is not made into an object first. */
    @Nullable
    Entry read(int index, RowReader reader) {
        return flaws.isEmpty()
                ? reader.read(lines[index], new Span(bytes, starts[index], ends[index]))
                : reader.read(get(index));
    }

    @Override
    public RawRecord get(int index) {
        Span text = new Span(bytes, starts[index], ends[index]);
        return new RawRecord(lines[index], text, flaws.get(index));
    }

    @Override
    public int size() {
        return size;
    }
}
