package io.flipbatch.input;

/**
 * How much of an input is in memory at once. A window or a chunk ends with the record that fills it.
 *
 * @param windowChunks the shares into which a window's work is cut
 * @param recordBytes the longest record that is read
 */
public record BlockLimits(int windowBytes, int windowRecords, int windowChunks, int recordBytes) {
    public static final BlockLimits DEFAULT = new BlockLimits(8 << 20, 1 << 15, 4, 16 << 20);

    /** Move lists can be ten times as long as their records. */
    public static final BlockLimits FOR_LONG_RESULTS = new BlockLimits(1 << 20, 1 << 15, 32, DEFAULT.recordBytes);

    /** Enough to keep a thread busy. Each one more is a task to hand out and a write to make. */
    private static final int CHUNKS_PER_THREAD = 3;

    /** The same limits, with chunks enough for so many threads. */
    public BlockLimits sharedAmong(int threads) {
        return new BlockLimits(
                windowBytes, windowRecords, Math.max(windowChunks, CHUNKS_PER_THREAD * threads), recordBytes);
    }
}
