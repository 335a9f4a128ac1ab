package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The records of a table or a line file. Their cells are read by the threads that solve them. */
final class FramedRecords implements Records {
    private final Framer framer;
    private final RowReader reader;
    private final Limits limits;
    private final @Nullable Span restart;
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
            @Nullable Span restart,
            List<Entry> rejected,
            List<Frame> first) {
        this.framer = framer;
        this.reader = reader;
        this.limits = limits;
        this.restart = restart;
        readAhead = new ArrayList<>(limits.cut(rejected));
        readAhead.addAll(limits.cut(first.size(), i -> first.get(i).text().length(), i -> reader.read(first.get(i))));
    }

    @Override
    public boolean hasExpected() {
        return reader instanceof TableRows table && table.columns().has(Role.EXPECTED);
    }

    @Override
    public Optional<Span> restart() {
        return Optional.ofNullable(restart);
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
