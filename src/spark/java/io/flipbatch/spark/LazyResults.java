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

/**
 * Reads and solves records only when Spark asks for their results, so that a partition of any length fits in memory.
 */
final class LazyResults {
    private LazyResults() {}

    /**
     * Returns an iterator that reads one block of records at a time and applies {@code mapper} to each record. It runs
     * {@code atEnd} after the last block. Errors mention the input's {@code name}.
     */
    static <T> Iterator<T> map(String name, BlockReader records, Function<ParsedRecord, T> mapper, IORunnable atEnd) {
        return new Iterator<>() {
            private Iterator<T> block = Collections.emptyIterator();
            private boolean ended;

            @Override
            public boolean hasNext() {
                while (!block.hasNext() && !ended) {
                    block = named(name, this::mapNextBlock).iterator();
                }
                return block.hasNext();
            }

            private List<T> mapNextBlock() throws IOException {
                List<Chunk> chunks = records.nextBlock();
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
                return block.next();
            }
        };
    }

    /** Runs {@code reading}, and adds the input's name to any failure, because one job has many inputs. */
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
