package io.flipbatch.memory;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Limits the working memory that all solvers in the process use together, so that the heap does not grow with the
 * number of threads. A solver that needs much memory waits until enough is free. A request is never refused, so no
 * result depends on the budget.
 */
public final class MemoryBudget {
    /** The total working memory for all solvers: 64 MiB, which leaves room for everything else in a heap of 256 MiB. */
    private static final int TOTAL_KIB = 64 << 10;

    /**
     * Requests up to this size are not counted, so that threads that solve small boards do not compete for the
     * semaphore.
     */
    private static final int MAX_UNCOUNTED_BYTES = 48 << 10;

    private static final Semaphore AVAILABLE_KIB = new Semaphore(TOTAL_KIB, true);

    private MemoryBudget() {}

    /**
     * Reserves this many bytes, runs the work, and then releases the bytes. A request for more than the whole budget
     * reserves the whole budget, and so runs alone.
     *
     * <p>To avoid a deadlock, the work must not reserve more memory, and must not wait for anything except its own
     * parallel streams.
     */
    public static <T extends @Nullable Object> T withReserved(long bytes, Supplier<T> work) {
        if (bytes <= MAX_UNCOUNTED_BYTES) {
            return work.get();
        }
        int kib = (int) Math.min(TOTAL_KIB, bytes >> 10);
        AVAILABLE_KIB.acquireUninterruptibly(kib);
        try {
            return work.get();
        } finally {
            AVAILABLE_KIB.release(kib);
        }
    }
}
