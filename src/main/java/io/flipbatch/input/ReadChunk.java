package io.flipbatch.input;

import java.util.List;

/** Records that have been read already. */
record ReadChunk(List<Entry> entries) implements Chunk {
    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public Entry read(int index) {
        return entries.get(index);
    }
}
