package io.flipbatch.input;

import java.util.ArrayList;
import java.util.List;

/** The records of a table or a line file. Their cells are read by the threads that solve them. */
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
        readAhead = new ArrayList<>(limits.cut(rejected));
        readAhead.addAll(limits.cut(first.size(), i -> first.get(i).text().length(), i -> reader.read(first.get(i))));
    }

    @Override
    public boolean hasExpected() {
        return hasExpected;
    }

    @Override
    public List<Chunk> nextWindow() throws BadInput {
        if (!readAhead.isEmpty()) {
            List<Chunk> window = readAhead;
            readAhead = List.of();
            return window;
        }
        Frames frames = framer.next(limits.windowRecords(), limits.windowBytes());
        return limits.cut(frames.size(), frames::length, i -> frames.read(i, reader));
    }
}
