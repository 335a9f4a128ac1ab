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
    public static final Limits WITH_MOVES = new Limits(1 << 20, 1 << 15, 32, DEFAULT.recordBytes);

    /** Enough to keep a thread busy. Each one more is a task to hand out and a write to make. */
    private static final int CHUNKS_PER_THREAD = 3;

    /** Any record, however short, costs about as much as this many bytes of a long one. */
    private static final int BYTES_PER_RECORD = 512;

    /** Nullity is at most a board's shorter side, so a shorter record cannot hold one that takes long to prove. */
    private static final int LEAST_HARD_BYTES = 30 * 30;

    /** Longer records are nearly always rows, whose work goes by their length. */
    private static final int MOST_HARD_BYTES = 1 << 16;

    /** The same limits, with chunks enough for so many threads. */
    public Limits sharedAmong(int threads) {
        return new Limits(windowBytes, windowRecords, Math.max(windowChunks, CHUNKS_PER_THREAD * threads), recordBytes);
    }

    /** Cuts a window into chunks of about equal work. A record that may be hard ends its chunk. */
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
            int length = bytes.applyAsInt(i);
            work += BYTES_PER_RECORD + length;
            if (work > share || (length >= LEAST_HARD_BYTES && length <= MOST_HARD_BYTES) || i == records - 1) {
                chunks.add(new Chunk(reader, start, i + 1));
                start = i + 1;
                work = 0;
            }
        }
        return chunks;
    }

    /** Cuts a window of records that have been read already. */
    List<Chunk> cut(List<Entry> entries) {
        return cut(
                entries.size(),
                i -> entries.get(i) instanceof Entry.Valid valid ? valid.size().cells() : 0,
                entries::get);
    }
}
