package io.flipbatch.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Waits for file operations that run on other threads. */
public final class Futures {
    private Futures() {}

    /**
     * Waits for a task to end, and returns its result. If the task failed, this method throws the task's exception. So
     * the caller sees "No space left on device", and not a wrapper such as {@code ExecutionException}.
     */
    public static <T extends @Nullable Object> T await(Future<T> task) throws IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            Throwable cause = e.getCause() instanceof UncheckedIOException wrapper ? wrapper.getCause() : e.getCause();
            if (cause instanceof IOException failure) {
                throw failure;
            }
            if (cause instanceof Error error) {
                throw error;
            }
            throw cause instanceof RuntimeException bug ? bug : new IllegalStateException(cause);
        }
    }
}
