package io.flipbatch.spark;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.Entry;
import io.flipbatch.input.Limits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.Records;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;

/** Iterators that do their work only as Spark pulls on them, so that a partition of any length fits in memory. */
final class Lazily {
    private Lazily() {}

    static <A, B> Iterator<B> map(Iterator<A> source, Function<A, B> mapper) {
        return map(source, mapper, () -> {});
    }

    /** Runs {@code atEnd} whenever the source is found to be used up. */
    static <A, B> Iterator<B> map(Iterator<A> source, Function<A, B> mapper, Runnable atEnd) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                if (!source.hasNext()) {
                    atEnd.run();
                    return false;
                }
                return true;
            }

            @Override
            public B next() {
                return mapper.apply(source.next());
            }
        };
    }

    /** An input's records, read a window at a time. A fault names the input, since a job has many. */
    static Iterator<Entry> entries(String name, InputStream bytes, ReadOptions options) {
        Records records = named(name, () -> Records.open(name, bytes, options, Limits.DEFAULT));
        return new Iterator<>() {
            private Iterator<Entry> window = Collections.emptyIterator();
            private boolean ended;

            @Override
            public boolean hasNext() {
                while (!window.hasNext() && !ended) {
                    List<Chunk> chunks = named(name, records::nextWindow);
                    ended = chunks.isEmpty();
                    window = chunks.stream()
                            .flatMap(chunk -> IntStream.range(0, chunk.size()).mapToObj(chunk::read))
                            .filter(Objects::nonNull)
                            .iterator();
                }
                return window.hasNext();
            }

            @Override
            public Entry next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return window.next();
            }
        };
    }

    static <T> T named(String name, IOSupplier<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new UncheckedIOException(new BadInput(name, e));
        }
    }
}
