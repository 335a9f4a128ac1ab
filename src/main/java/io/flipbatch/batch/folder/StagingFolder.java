package io.flipbatch.batch.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.FileErrors;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.IORunnable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The hidden folder in which files are prepared, which is all that a killed run can leave behind. On SIGTERM or Ctrl-C,
 * a step under way may finish, no other begins, and the folder is cleared.
 */
final class StagingFolder implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(StagingFolder.class);
    private static final int LONGEST_STOP_SECONDS = 2;

    private final Path folder;
    private final Lock turn = new ReentrantLock(true);
    private final Thread onSignal = new Thread(this::stopInTime);

    StagingFolder(Path outputFolder) throws IOException {
        folder = outputFolder.resolve(".flipbatch-staging");
        clear();
        Files.createDirectory(folder);
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    AtomicFile start(Path target) throws IOException {
        turn.lock();
        try {
            return new AtomicFile(target, folder);
        } finally {
            turn.unlock();
        }
    }

    /** Makes some changes to the output folder that belong together. */
    void run(IORunnable step) throws IOException {
        turn.lock();
        try {
            step.run();
        } finally {
            turn.unlock();
        }
    }

    /** Logging blocks for ever on a full pipe, and the JVM exits only when this returns. To give up is a safe kill. */
    private void stopInTime() {
        CompletableFuture.runAsync(this::stop)
                .completeOnTimeout(null, LONGEST_STOP_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Takes the turn and never gives it back, so any later step waits until the JVM exits. */
    private void stop() {
        turn.lock();
        try {
            clear();
        } catch (IOException e) {
            LOG.warn("the next run will clear {}", FileErrors.describe(e));
        }
        LOG.warn("stopped by a signal; the inputs that were finished keep their results");
    }

    private void clear() throws IOException {
        if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder)) {
                for (Path file : leftovers) {
                    Files.deleteIfExists(file);
                }
            }
        }
        Files.deleteIfExists(folder);
    }

    @Override
    public void close() throws IOException {
        run(this::clear);
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException signalArrived) {
            LOG.debug("a signal arrived as the run ended");
        }
    }
}
