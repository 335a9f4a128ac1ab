package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Some consecutive records of a window: the unit of parallel work. Any thread may read a chunk. */
public record Chunk(IntFunction<@Nullable ParsedRecord> window, int from, int to) {
    /** Any record, however short, costs about as much as this many bytes of a long one. */
    private static final int BYTES_PER_RECORD = 512;

    /** Cuts a window's records into at most so many chunks, of about equal work. */
    static List<Chunk> cut(
            int records, IntUnaryOperator bytes, int shares, IntFunction<@Nullable ParsedRecord> reader) {
        long allWork = 0;
        for (int i = 0; i < records; i++) {
            allWork += BYTES_PER_RECORD + bytes.applyAsInt(i);
        }
        long share = allWork / shares;
        List<Chunk> chunks = new ArrayList<>();
        int start = 0;
        long work = 0;
        for (int i = 0; i < records; i++) {
            work += BYTES_PER_RECORD + bytes.applyAsInt(i);
            if (work > share || i == records - 1) {
                chunks.add(new Chunk(reader, start, i + 1));
                start = i + 1;
                work = 0;
            }
        }
        return chunks;
    }

    public int size() {
        return to - from;
    }

    /** Reads record number {@code index}. Null stands for a blank row or a comment. */
    public @Nullable ParsedRecord read(int index) {
        return window.apply(from + index);
    }
}
