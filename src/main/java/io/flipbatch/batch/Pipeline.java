package io.flipbatch.batch;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.Records;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;

/**
 * Maps an input through a parallel stream, a bounded window at a time. While one window is being solved, the same
 * pool reads the next and writes the last, so memory holds three windows at most, and the order is the input's.
 */
public final class Pipeline implements AutoCloseable {
    /** Takes the chunks' results, in input order. */
    @FunctionalInterface
    public interface Sink<T> {
        void accept(T result) throws IOException;
    }

    private final ForkJoinPool pool;

    public Pipeline(int threads) {
        pool = new ForkJoinPool(threads);
    }

    /** Returns, or throws, only when nothing reads the records or writes to the sink any more. */
    public <T> void run(Records records, Function<Chunk, T> solver, Sink<T> sink) throws IOException {
        try {
            // A parallel stream runs in the pool of the thread that starts it.
            CompletableFuture.runAsync(() -> pump(records, solver, sink), pool).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw requireNonNull(failure.getCause());
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    private static <T> void pump(Records records, Function<Chunk, T> solver, Sink<T> sink) {
        List<Chunk> window = read(records);
        List<T> solved = List.of();
        while (!window.isEmpty()) {
            List<T> last = solved;
            ForkJoinTask<List<Chunk>> reading =
                    ForkJoinTask.adapt(() -> read(records)).fork();
            ForkJoinTask<?> writing =
                    ForkJoinTask.adapt(() -> write(last, sink)).fork();
            try {
                solved = OneByOne.parallelStream(window).map(solver).toList();
            } finally {
                writing.quietlyJoin();
                reading.quietlyJoin();
            }
            writing.join();
            window = reading.join();
        }
        write(solved, sink);
    }

    private static List<Chunk> read(Records records) {
        try {
            return records.nextWindow();
        } catch (BadInput e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> void write(List<T> results, Sink<T> sink) {
        try {
            for (T result : results) {
                sink.accept(result);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
