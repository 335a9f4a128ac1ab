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
 * <p>The lock is taken on a hidden file, which the holder deletes at the end so that nothing is left in the user's
 * folder. Another process may already be waiting on the deleted file. The holder therefore writes one byte into the
 * file after deleting it. A process that then gets the lock sees that the file is not empty, and starts again with a
 * new file.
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
            // While this process waited, the previous holder of the lock may have deleted the file. A lock on a deleted
            // file is useless, so the holder writes a byte into the deleted file as a signal to try again. An empty
            // file is therefore safe to use. A non-empty file is also safe if the folder still has a non-empty file of
            // this name, because some other program then wrote the content.
            if (channel.size() == 0 || file.toFile().length() > 0) {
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
            // The lock file stays in the folder. The next run reuses it and then deletes it.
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
