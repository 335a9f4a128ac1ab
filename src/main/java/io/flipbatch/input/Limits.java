package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * How much of an input is in memory at once. A window or a chunk ends with the record that fills it.
 *
 * @param recordBytes the longest record that is read
 */
public record Limits(int windowBytes, int windowRecords, int chunkBytes, int recordBytes) {
    public static final Limits DEFAULT = new Limits(4 << 20, 1 << 15, 1 << 16, 16 << 20);

    /** Move lists can be ten times as long as their records. */
    public static final Limits WITH_MOVES = new Limits(1 << 20, 1 << 15, 1 << 14, DEFAULT.recordBytes);

    /** Nullity is at most a board's shorter side, so a shorter record cannot hold one that takes long to prove. */
    private static final int HARD_BOARD_BYTES = 30 * 30;

    /** Cuts a window into chunks, bounded in work as well as in bytes: a record that may be hard ends its chunk. */
    <T> List<List<T>> cut(List<T> window, ToIntFunction<T> bytes) {
        List<List<T>> chunks = new ArrayList<>();
        int start = 0;
        int filled = 0;
        for (int i = 0; i < window.size(); i++) {
            int length = bytes.applyAsInt(window.get(i));
            filled += length;
            if (filled >= chunkBytes || length >= HARD_BOARD_BYTES || i == window.size() - 1) {
                chunks.add(window.subList(start, i + 1));
                start = i + 1;
                filled = 0;
            }
        }
        return chunks;
    }
}
