package io.flipbatch.input;

/**
 * Limits how much of an input {@link BlockReader} holds in memory. Records are read in batches, called {@link Block}s.
 * A block is full as soon as it reaches either {@code blockBytes} or {@code blockRecords}.
 *
 * @param blockBytes the number of bytes at which a block is full
 * @param blockRecords the number of records at which a block is full
 * @param blockChunks the most tasks ({@link Chunk}s) into which a block is cut, so that threads can share the work
 * @param recordBytes the length of the longest record that is read
 */
public record BlockLimits(int blockBytes, int blockRecords, int blockChunks, int recordBytes) {
    /**
     * The normal limits. A block of 8 MiB has enough records to keep all threads busy. It also suits a small heap,
     * which must hold two blocks: one is solved while the next is read.
     */
    public static final BlockLimits DEFAULT = new BlockLimits(8 << 20, 1 << 15, 4, 16 << 20);

    /**
     * Use these limits when the output lists each solution's moves. Such a list can be ten times as long as its input
     * record, so fewer bytes are read at a time to save memory.
     */
    public static final BlockLimits FOR_LONG_RESULTS = new BlockLimits(1 << 20, 1 << 15, 32, DEFAULT.recordBytes);

    /**
     * Each block of records is cut into this many tasks (chunks) for each thread. Three are enough to keep the threads
     * busy. More would be slower, because each chunk is scheduled and written separately.
     */
    private static final int CHUNKS_PER_THREAD = 3;

    /**
     * Returns a copy with enough chunks in each block to keep all threads busy. For example, 8 threads get at least 24
     * chunks.
     */
    public BlockLimits sharedAmong(int threads) {
        return new BlockLimits(
                blockBytes, blockRecords, Math.max(blockChunks, CHUNKS_PER_THREAD * threads), recordBytes);
    }
}
