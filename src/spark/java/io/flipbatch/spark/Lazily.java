package io.flipbatch.spark;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.ParsedRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/** Reads records only as Spark pulls on their results, so that a partition of any length fits in memory. */
final class Lazily {
    private Lazily() {}

    /** Maps the records of the input called {@code name} a window at a time, and runs {@code atEnd} after the last. */
    static <T> Iterator<T> map(String name, BlockReader records, Function<ParsedRecord, T> mapper, IORunnable atEnd) {
        return new Iterator<>() {
            private Iterator<T> window = Collections.emptyIterator();
            private boolean ended;

            @Override
            public boolean hasNext() {
                while (!window.hasNext() && !ended) {
                    window = named(name, this::nextWindow).iterator();
                }
                return window.hasNext();
            }

            private List<T> nextWindow() throws IOException {
                List<Chunk> chunks = records.nextWindow();
                ended = chunks.isEmpty();
                if (ended) {
                    atEnd.run();
                }
                return chunks.stream()
                        .flatMap(chunk -> IntStream.range(0, chunk.size()).mapToObj(chunk::read))
                        .filter(Objects::nonNull)
                        .map(mapper)
                        .toList();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return window.next();
            }
        };
    }

    /** Runs some reading. A fault names the input, since a job has many. */
    static <T> T named(String name, IOSupplier<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new BadInput(name, e).unchecked();
        } catch (UncheckedIOException e) {
            throw new BadInput(name, requireNonNull(e.getCause())).unchecked();
        }
    }
}
