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
 * Holds the positions of the consecutive records that one call of {@link RecordScanner#next} has found. The positions
 * are stored in arrays of numbers to save work for the garbage collector, which would otherwise have to copy one small
 * object for each record.
 */
public final class ScannedBlock extends AbstractList<RawRecord> {
    /** Parses the bytes of one record in some format. Implementations must be thread-safe. */
    @FunctionalInterface
    public interface RawReader {
        /** Returns the parsed record, or null for a blank row, a comment or a header. */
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

    void markLastAsBroken(BadRecord fault) {
        faults.put(size - 1, fault);
    }

    /**
     * Sets the array that contains the records. The scanner calls this last, because its buffer may be replaced by a
     * larger array during the scan.
     */
    ScannedBlock withBytes(byte[] buffer) {
        bytes = buffer;
        return this;
    }

    /**
     * Returns a block whose records {@code format} parses on demand. A record that the scanner marked as broken is
     * rejected without being parsed.
     */
    public Block parsedBy(RawReader format, FieldInterpreter interpreter) {
        return new Block(size, i -> ends[i] - starts[i], i -> {
            BadRecord fault = faults.isEmpty() ? null : faults.get(i);
            return fault == null
                    ? format.read(lines[i], text(i))
                    : interpreter.reject(lines[i], Fields.NONE, fault, text(i));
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
