package io.flipbatch.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records whose ends have been found, and whose cells are read by the thread that solves them. */
record FramedChunk(List<Frame> frames, RowReader reader) implements Chunk {
    @Override
    public int size() {
        return frames.size();
    }

    @Override
    public @Nullable Entry read(int index) {
        return reader.read(frames.get(index));
    }
}
