package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The records of a table or a line file. Their cells are read by the threads that solve them. */
final class FramedRecords implements Records {
    private final RecordScanner framer;
    private final RowReader reader;
    private final Limits limits;
    private final @Nullable Span restart;
    private final Queue<List<Chunk>> readAhead = new ArrayDeque<>();

    /**
     * Goes on from where recognising the format left off.
     *
     * @param rejected the records above the header
     * @param first the records that have been framed already
     */
    FramedRecords(
            RecordScanner framer,
            RowReader reader,
            Limits limits,
            @Nullable Span restart,
            List<Entry> rejected,
            List<RawRecord> first) {
        this.framer = framer;
        this.reader = reader;
        this.limits = limits;
        this.restart = restart;
        if (!rejected.isEmpty()) {
            readAhead.add(limits.cut(rejected));
        }
        // The first rows are sampled alike under any limits, so they may make several windows.
        int start = 0;
        int filled = 0;
        for (int end = 1; end <= first.size(); end++) {
            filled += first.get(end - 1).text().length();
            if (filled >= limits.windowBytes() || end == first.size()) {
                List<RawRecord> window = first.subList(start, end);
                readAhead.add(
                        limits.cut(window.size(), i -> window.get(i).text().length(), i -> reader.read(window.get(i))));
                start = end;
                filled = 0;
            }
        }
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
            return readAhead.remove();
        }
        RecordWindow frames = framer.next(limits.windowRecords(), limits.windowBytes());
        return limits.cut(frames.size(), frames::length, i -> frames.read(i, reader));
    }
}
