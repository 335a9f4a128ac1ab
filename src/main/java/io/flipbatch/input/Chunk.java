package io.flipbatch.input;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Some consecutive records of a window: the unit of parallel work. Any thread may read a chunk. */
public final class Chunk {
    private final IntFunction<@Nullable Entry> window;
    private final int from;
    private final int to;

    Chunk(IntFunction<@Nullable Entry> window, int from, int to) {
        this.window = window;
        this.from = from;
        this.to = to;
    }

    public int size() {
        return to - from;
    }

    /** Reads record number {@code index}. Null stands for a blank row or a comment. */
    public @Nullable Entry read(int index) {
        return window.apply(from + index);
    }
}
