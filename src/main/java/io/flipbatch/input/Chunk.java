package io.flipbatch.input;

import org.jspecify.annotations.Nullable;

/** Some consecutive records: the unit of parallel work. Any thread may read a chunk. */
public interface Chunk {
    int size();

    /** Reads record number {@code index}. Null stands for a blank row or a comment. */
    @Nullable
    Entry read(int index);
}
