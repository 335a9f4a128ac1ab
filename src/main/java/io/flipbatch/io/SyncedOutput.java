package io.flipbatch.io;

import java.io.FilterOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Writes a file, and has the disk keep pace. Left alone, the system would hold a large file in memory until it is
 * synced, and the job would then stand idle while all of it is written.
 */
final class SyncedOutput extends FilterOutputStream {
    private static final long SYNC_BYTES = 1 << 25;

    private final Flushable disk;
    private Future<?> syncing = CompletableFuture.completedFuture(null);
    private long unsynced;

    /** Writes to {@code bytes}. Flushing {@code disk} puts them on it, and may go on beside the writing. */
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
            // The system tells of a failed write only once, so no sync's failure may be dropped.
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

    /** Returns once all that was written is on disk. */
    void sync() throws IOException {
        Tasks.await(syncing);
        disk.flush();
    }
}
