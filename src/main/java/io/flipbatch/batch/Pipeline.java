package io.flipbatch.batch;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import io.flipbatch.io.Futures;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.slf4j.MDC;

/**
 * Reads, solves and writes the records of an input at the same time, and keeps the results in input order. {@link
 * Batch} uses it.
 *
 * <p>The input is read in blocks of records, and each block is divided into chunks for a parallel stream. While
 * the thread pool solves one block, the calling thread reads the next block, and a writer thread writes the results of
 * the previous block. So only a few blocks are in memory at once.
 *
 * <p>A pool thread must never wait for anything but the other chunks of its block. If it waited for another kind of
 * task, that task could be queued behind the waiting thread, and the whole pool could deadlock.
 */
public final class Pipeline implements AutoCloseable {
    private final ForkJoinPool pool;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    public Pipeline(int threads) {
        pool = new ForkJoinPool(threads);
    }

    /**
     * Returns the executor for background tasks that load the next parts of an input file into memory. These tasks
     * share the solvers' thread pool, so they must never wait for another task. If the pool has only one thread, the
     * executor drops the tasks, and the file is simply read when its bytes are needed.
     */
    Executor readAheadExecutor() {
        return pool.getParallelism() > 1 ? pool : task -> {};
    }

    /**
     * Applies {@code solver} to every chunk of records, and passes the results to {@code sink} in input order. By the
     * time this method returns or throws, no thread is using the reader or the sink any more.
     */
    public <T> void run(BlockReader records, Function<Chunk, T> solver, IOConsumer<T> sink) throws IOException {
        Map<String, String> logContext = requireNonNullElse(MDC.getCopyOfContextMap(), Map.of());
        if (pool.getParallelism() > 1) {
            Function<Chunk, T> solverInContext = chunk -> {
                MDC.setContextMap(logContext);
                return solver.apply(chunk);
            };
            processBlocks(records, solverInContext, sink, pool, inLogContext(logContext, writer));
        } else {
            // The user asked for a single thread, so the pool's thread also does the reading and the writing.
            Executor sameThread = Runnable::run;
            Runnable allWork = () -> Uncheck.run(() -> processBlocks(records, solver, sink, sameThread, sameThread));
            Futures.await(CompletableFuture.runAsync(allWork, inLogContext(logContext, pool)));
        }
    }

    /**
     * Returns an executor that sets SLF4J's logging context (MDC) for each task. The context holds the name of the
     * current input file, so that log lines from other threads can show that name too.
     */
    private static Executor inLogContext(Map<String, String> logContext, Executor executor) {
        return task -> executor.execute(() -> {
            MDC.setContextMap(logContext);
            task.run();
        });
    }

    private static <T> void processBlocks(
            BlockReader records, Function<Chunk, T> solver, IOConsumer<T> sink, Executor workers, Executor writer)
            throws IOException {
        CompletableFuture<?> solving = CompletableFuture.completedFuture(null);
        CompletableFuture<?> writing = solving;
        CompletableFuture<?> writingBeforePrevious = solving;
        try {
            for (List<Chunk> block = records.nextBlock(); !block.isEmpty(); block = records.nextBlock()) {
                CompletableFuture<?> previousSolving = solving;
                CompletableFuture<?> previousWriting = writing;
                // Start solving this block of records without waiting for the previous block. Otherwise one hard board
                // in the previous block would leave all the other threads idle.
                CompletableFuture<List<T>> results = solve(block, solver, workers);
                solving = results;
                writing = previousWriting
                        .thenCompose(done -> results)
                        .thenAcceptAsync(solved -> write(solved, sink), writer);
                // Wait until the previous block of records is solved, because reading the next block reuses its buffer.
                Futures.await(previousSolving);
                // If writing is slow, reading waits here, so that unwritten results cannot fill the memory.
                Futures.await(writingBeforePrevious);
                writingBeforePrevious = previousWriting;
                if (records.format().hasPaused()) {
                    // The input is a pipe, and the program that feeds it may send nothing more until it gets these
                    // answers. So wait until the answers are written. If the write failed, this throws instead of
                    // waiting forever for more input.
                    Futures.await(writing);
                }
            }
            Futures.await(writing);
        } finally {
            CompletableFuture.allOf(solving, writing)
                    .exceptionally(reportedAbove -> null)
                    .join();
        }
    }

    private static <T> void write(List<T> results, IOConsumer<T> sink) {
        results.forEach(result -> Uncheck.run(() -> sink.accept(result)));
    }

    /**
     * Starts solving the chunks of a block in parallel. The parallel stream is started from inside {@code workers},
     * because a parallel stream runs in the pool of the thread that starts it.
     */
    private static <T> CompletableFuture<List<T>> solve(
            List<Chunk> block, Function<Chunk, T> solver, Executor workers) {
        return CompletableFuture.supplyAsync(
                () -> SingleElementSpliterator.parallelStream(block).map(solver).toList(), workers);
    }

    @Override
    public void close() {
        pool.shutdown();
        writer.shutdown();
    }
}
