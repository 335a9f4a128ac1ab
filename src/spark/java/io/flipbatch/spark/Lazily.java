package io.flipbatch.spark;

import java.io.UncheckedIOException;
import java.util.function.Function;
import java.util.Collections;
import io.flipbatch.input.BadInput;
import static java.util.Objects.requireNonNull;
import java.io.IOException;
import io.flipbatch.input.Entry;
import org.apache.commons.io.function.IOSupplier;
import java.util.Iterator;
import io.flipbatch.input.Records;
import io.flipbatch.input.Chunk;
import java.util.stream.IntStream;
import java.util.List;
import java.util.Objects;
import java.util.NoSuchElementException;
import org.apache.commons.io.function.IORunnable;

/** Reads records only as Spark pulls on their results, so that a partition of any length fits in memory. */
final class Lazily {
    private Lazily() {}

    /** Maps the records of the input called {@code name} a window at a time, and runs {@code atEnd} after the last. */
    static <T> Iterator<T> map(String name, Records records, Function<Entry, T> mapper, IORunnable atEnd) {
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
