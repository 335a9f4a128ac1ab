package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Block} of records that one thread parses and solves as a single task.
 *
 * @param blockParser parses the record at an index of the whole block
 * @param from the index in the block of the chunk's first record
 * @param to the index in the block just after the chunk's last record
 */
public record Chunk(IntFunction<@Nullable ParsedRecord> blockParser, int from, int to) {
    /**
     * The work of solving a record is estimated as its length in bytes plus this constant. The constant stands for the
     * overhead that even the shortest record has.
     */
    private static final int BYTES_PER_RECORD = 512;

    /** Cuts a block of records into at most {@code mostChunks} chunks, each of which takes about the same work. */
    static List<Chunk> cut(
            int records, IntUnaryOperator bytes, int mostChunks, IntFunction<@Nullable ParsedRecord> reader) {
        long allWork = 0;
        for (int i = 0; i < records; i++) {
            allWork += BYTES_PER_RECORD + bytes.applyAsInt(i);
        }
        long workPerChunk = allWork / mostChunks;
        List<Chunk> chunks = new ArrayList<>();
        int start = 0;
        long work = 0;
        for (int i = 0; i < records; i++) {
            work += BYTES_PER_RECORD + bytes.applyAsInt(i);
            if (work > workPerChunk || i == records - 1) {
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

    /** Parses the record at this index of the chunk. Returns null if it is a blank row, a comment or a header. */
    public @Nullable ParsedRecord read(int index) {
        return blockParser.apply(from + index);
    }
}
