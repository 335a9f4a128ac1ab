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
 * Lets one process at a time add tests to a folder, and leaves nothing behind. The lock is on a hidden file, which its
 * holder deletes. Another process may be waiting on that same file, so the holder then writes a byte into it: whoever
 * gets the lock on a file that is not empty knows that it has no name any more, and starts again.
 */
final class SetLock implements Closeable {
    private final Path file;
    private final FileChannel channel;

    private SetLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
        Runtime.getRuntime().addShutdownHook(new Thread(this::releaseOnSignal));
    }

    /** Waits until no other process holds the folder. */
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
            // A file of this name with something in it was not left by flipbatch, and serves as it is.
            if (channel.size() == 0 || file.toFile().length() > 0) {
                return new SetLock(file, channel);
            }
            channel.close();
        }
    }

    /** The lock itself is held until the process is gone. */
    private void releaseOnSignal() {
        try {
            retire();
        } catch (IOException leftForTheNextRun) {
            // The next run takes the file over, and deletes it.
        }
    }

    private synchronized void retire() throws IOException {
        if (channel.isOpen() && channel.size() == 0) {
            Files.deleteIfExists(file);
            channel.write(ByteBuffer.allocate(1));
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            retire();
        }
    }
}
