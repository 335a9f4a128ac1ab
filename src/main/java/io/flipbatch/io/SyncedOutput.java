package io.flipbatch.io;

import java.io.FilterOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * An output stream that forces a large file to disk in the background while the file is still being written. {@link
 * AtomicFile} uses it. Without it, the operating system would keep the data in memory until the final sync, and the job
 * would be idle during that long sync.
 */
final class SyncedOutput extends FilterOutputStream {
    /** A background sync starts after this many new bytes, so a small file is synced only once, at its end. */
    private static final long SYNC_BYTES = 1 << 25;

    private final Flushable disk;
    private Future<?> syncing = CompletableFuture.completedFuture(null);
    private long unsynced;

    /**
     * Creates a stream that writes to {@code bytes}.
     *
     * @param disk forces the written bytes to disk when it is flushed. It must allow writing to go on during a flush
     */
    SyncedOutput(OutputStream bytes, Flushable disk) {
        super(bytes);
        this.disk = disk;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] buffer, int offset, int length) throws IOException {
        out.write(buffer, offset, length);
        unsynced += length;
        if (unsynced >= SYNC_BYTES && syncing.isDone()) {
            // The operating system reports a failed disk write to only one sync call. So the result of the previous
            // sync must be checked here, or its error would be lost.
            Tasks.await(syncing);
            unsynced = 0;
            FutureTask<?> sync = new FutureTask<>(() -> {
                disk.flush();
                return null;
            });
            new Thread(sync, "sync").start();
            syncing = sync;
        }
    }

    /** Waits until all the bytes written so far are on disk. */
    void sync() throws IOException {
        Tasks.await(syncing);
        disk.flush();
    }
}
