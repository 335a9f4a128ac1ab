package io.flipbatch.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Waits for background I/O tasks and unwraps their exceptions, for {@link ReadAhead} and {@link SyncedOutput}. */
final class Tasks {
    private Tasks() {}

    /**
     * Waits for a task, and returns its result. If the task threw an IOException or an Error, rethrows that. Any other
     * exception is a bug, and is wrapped in an IllegalStateException.
     */
    static <T> T await(Future<T> task) throws IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    /** Waits for a task to end, and ignores its result or its failure. */
    static void awaitEnd(Future<?> task) throws InterruptedIOException {
        try {
            task.get();
        } catch (InterruptedException e) {
            throw interrupted();
        } catch (ExecutionException e) {
            // The caller only needs the task to have stopped, so a failure does not matter.
        }
    }

    private static InterruptedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("interrupted");
    }
}
