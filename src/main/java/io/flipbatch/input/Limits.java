package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How much of an input is in memory at once. A window or a chunk ends with the record that fills it.
 *
 * @param windowChunks the shares into which a window's work is cut
 * @param recordBytes the longest record that is read
 */
public record Limits(int windowBytes, int windowRecords, int windowChunks, int recordBytes) {
    public static final Limits DEFAULT = new Limits(8 << 20, 1 << 15, 4, 16 << 20);

    /** Move lists can be ten times as long as their records. */
    public static final Limits FOR_LONG_RESULTS = new Limits(1 << 20, 1 << 15, 32, DEFAULT.recordBytes);

    /** Enough to keep a thread busy. Each one more is a task to hand out and a write to make. */
    private static final int CHUNKS_PER_THREAD = 3;

    /** Any record, however short, costs about as much as this many bytes of a long one. */
    private static final int BYTES_PER_RECORD = 512;

    /** The same limits, with chunks enough for so many threads. */
    public Limits sharedAmong(int threads) {
        return new Limits(windowBytes, windowRecords, Math.max(windowChunks, CHUNKS_PER_THREAD * threads), recordBytes);
    }

    /** Cuts a window into chunks of about equal work.  */
    List<Chunk> cut(int records, IntUnaryOperator bytes, IntFunction<@Nullable Entry> reader) {
        long allWork = 0;
        for (int i = 0; i < records; i++) {
            allWork += BYTES_PER_RECORD + bytes.applyAsInt(i);
        }
        long share = allWork / windowChunks;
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
}
