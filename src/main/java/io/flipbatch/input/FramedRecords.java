package io.flipbatch.input;

import java.util.List;
import java.util.stream.Stream;

/** The records of a table or a line file. */
final class FramedRecords implements Records {
    private final Framer framer;
    private final RowReader reader;
    private final Limits limits;
    private final boolean hasExpected;
    private List<Chunk> readAhead;

    /**
     * Goes on from where recognising the format left off.
     *
     * @param rejected the records above the header
     * @param first the records that have been framed already
     */
    FramedRecords(
            Framer framer,
            RowReader reader,
            Limits limits,
            boolean hasExpected,
            List<Entry> rejected,
            List<Frame> first) {
        this.framer = framer;
        this.reader = reader;
        this.limits = limits;
        this.hasExpected = hasExpected;
        readAhead = Stream.concat(Stream.of(new ReadChunk(rejected)), chunks(first).stream())
                .toList();
    }

    @Override
    public boolean hasExpected() {
        return hasExpected;
    }

    @Override
    public List<Chunk> nextWindow() throws BadInput {
        List<Chunk> window = readAhead;
        readAhead = List.of();
        return window.isEmpty() ? chunks(framer.next(limits.windowRecords(), limits.windowBytes())) : window;
    }

    private List<Chunk> chunks(List<Frame> window) {
        return limits.cut(window, frame -> frame.text().length()).stream()
                .<Chunk>map(frames -> new FramedChunk(frames, reader))
                .toList();
    }
}
