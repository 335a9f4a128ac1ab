package io.flipbatch.testset;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.flipbatch.io.FileErrors;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * Lets only one process at a time add tests to a folder. {@link TestAdder} holds this lock.
 *
 * <p>A process creates the file {@code .flipbatch-adding.lock} in the folder and locks it. When the process is done, it
 * deletes the file, so that nothing is left in the user's folder.
 *
 * <p>A second process may already have opened that file and be waiting for the lock. A lock on a deleted file would
 * keep nobody out. So the first process writes one byte into the deleted file, which it still has open. The second
 * process sees that the file is not empty, and starts again with a new file.
 */
final class SetLock implements Closeable {
    private final Path file;
    private final FileChannel channel;

    private SetLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
        Runtime.getRuntime().addShutdownHook(new Thread(this::releaseOnSignal));
    }

    /** Takes the lock on a folder, and waits first if another process holds it. */
    static SetLock acquire(Path folder) throws IOException {
        Path file = folder.resolve(".flipbatch-adding.lock");
        while (true) {
            FileChannel channel = FileChannel.open(file, CREATE, WRITE, LinkOption.NOFOLLOW_LINKS);
            try {
                channel.lock();
            } catch (IOException e) {
                channel.close();
                throw FileErrors.ofLocking(folder, e);
            }
            // The process that held the lock before us may have deleted the lock file while we waited. Locking a
            // deleted file keeps nobody out, so in that case we try again. To signal the deletion, deleteLockFile()
            // writes one byte into the deleted file. Both processes have that same file open, so we see the byte too.
            boolean wasDeleted = channel.size() > 0 && file.toFile().length() == 0;
            if (!wasDeleted) {
                return new SetLock(file, channel);
            }
            channel.close();
        }
    }

    /**
     * Deletes the lock file when the process is stopped, for example by Ctrl-C. The operating system releases the lock
     * itself when the process ends.
     */
    private void releaseOnSignal() {
        try {
            deleteLockFile();
        } catch (IOException leftForTheNextRun) {
            // A leftover lock file blocks nobody, because the operating system releases the lock when this process
            // ends.
        }
    }

    private synchronized void deleteLockFile() throws IOException {
        if (channel.isOpen() && channel.size() == 0) {
            Files.deleteIfExists(file);
            channel.write(ByteBuffer.allocate(1));
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            deleteLockFile();
        }
    }
}
