package io.flipbatch.batch;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/**
 * Maps an input through a parallel stream, a bounded window at a time. While the pool solves one window, the calling
 * thread reads the next and another writes the last. Only a few windows are in memory, and the order is kept.
 *
 * <p>A worker waits for nothing but the rest of its own stream. One that waited for a task of another kind could go to
 * sleep on top of queued work, and the whole pool with it.
 */
public final class Pipeline implements AutoCloseable {
    /** Takes the chunks' results, in input order. */
    @FunctionalInterface
    public interface Sink<T> {
        void accept(T result) throws IOException;
    }

    private final ForkJoinPool pool;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    public Pipeline(int threads) {
        pool = new ForkJoinPool(threads);
    }

    /** Offers the pool a task that waits for no other. A single thread has no time to spare, and drops it. */
    Executor helpers() {
        return pool.getParallelism() > 1 ? pool : task -> {};
    }

    /** Returns, or throws, only when nothing reads the records or writes to the sink any more. */
    public <T> void run(BlockReader records, Function<Chunk, T> solver, Sink<T> sink) throws IOException {
        try {
            if (pool.getParallelism() > 1) {
                pump(records, solver, sink, pool, writer);
            } else {
                // One thread means one: it reads and writes too.
                CompletableFuture.runAsync(
                                () -> Uncheck.run(() -> pump(records, solver, sink, Runnable::run, Runnable::run)),
                                pool)
                        .join();
            }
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

    private static <T> void pump(
            BlockReader records, Function<Chunk, T> solver, Sink<T> sink, Executor workers, Executor writer)
            throws BadInput {
        CompletableFuture<?> solving = CompletableFuture.completedFuture(null);
        CompletableFuture<?> writing = solving;
        CompletableFuture<?> earlierWriting = solving;
        try {
            for (List<Chunk> window = records.nextWindow(); !window.isEmpty(); window = records.nextWindow()) {
                CompletableFuture<?> lastSolving = solving;
                CompletableFuture<?> lastWriting = writing;
                // Queued before the last window ends, so that no thread waits for that one's slowest chunk.
                CompletableFuture<List<T>> results = solve(window, solver, workers);
                solving = results;
                writing = lastWriting.thenCompose(done -> results).thenAcceptAsync(all -> write(all, sink), writer);
                // The next read reuses the last window's bytes.
                lastSolving.join();
                // A slow sink holds up the reading, so that unwritten results cannot pile up.
                earlierWriting.join();
                earlierWriting = lastWriting;
                if (records.format().hasPaused()) {
                    // The next read may wait for this window's answers, so a failure to give them must show first.
                    writing.join();
                }
            }
            writing.join();
        } finally {
            CompletableFuture.allOf(solving, writing)
                    .exceptionally(reportedAbove -> null)
                    .join();
        }
    }

    private static <T> void write(List<T> results, Sink<T> sink) {
        results.forEach(result -> Uncheck.run(() -> sink.accept(result)));
    }

    /** A parallel stream runs in the pool of the thread that starts it. */
    private static <T> CompletableFuture<List<T>> solve(
            List<Chunk> window, Function<Chunk, T> solver, Executor workers) {
        return CompletableFuture.supplyAsync(
                () -> SingleElementSpliterator.parallelStream(window)
                        .map(solver)
                        .toList(),
                workers);
    }

    @Override
    public void close() {
        pool.shutdown();
        writer.shutdown();
    }
}
