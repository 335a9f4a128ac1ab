package io.flipbatch.memory;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the working memory of all solvers in the process, whatever the number of threads. Work that needs much waits
 * its turn. It is never refused, so no result depends on the budget.
 */
public final class MemoryBudget {
    private static final int ALL_KIB = 64 << 10;

    /** Any thread may have this much without asking, which spares small boards the shared counter. */
    private static final int FREE_BYTES = 48 << 10;

    private static final Semaphore LEFT_KIB = new Semaphore(ALL_KIB, true);

    private MemoryBudget() {}

    /**
     * Does work that needs so many bytes, or all of the budget if that is less. The work must not ask for more, nor
     * wait for anything but parallel streams of its own.
     */
    public static <T extends @Nullable Object> T holding(long bytes, Supplier<T> work) {
        if (bytes <= FREE_BYTES) {
            return work.get();
        }
        int kib = (int) Math.min(ALL_KIB, bytes >> 10);
        LEFT_KIB.acquireUninterruptibly(kib);
        try {
            return work.get();
        } finally {
            LEFT_KIB.release(kib);
        }
    }
}
