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
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The hidden folder in which output files are written before they are moved to their final names. A killed run leaves
 * unfinished files only here, and the next run deletes them.
 *
 * <p>This class also handles SIGTERM and Ctrl-C. It waits for any change to the output folder that is under way in
 * {@link #run}, blocks all further changes, and deletes the hidden folder.
 */
final class StagingFolder implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(StagingFolder.class);
    /** The longest time for which cleaning up may delay the exit after SIGTERM or Ctrl-C. */
    private static final int LONGEST_STOP_SECONDS = 2;

    private final Path folder;

    /**
     * Keeps the cleanup after SIGTERM or Ctrl-C from interrupting a change to the output folder. Each thread holds the
     * read lock while it changes the folder. The cleanup takes the write lock, so it waits for those changes and blocks
     * any new changes.
     */
    private final ReadWriteLock stepLock = new ReentrantReadWriteLock(true);

    private final Thread shutdownHook = new Thread(this::stopInTime);

    StagingFolder(Path outputFolder) throws IOException {
        folder = outputFolder.resolve(".flipbatch-staging");
        clear();
        Files.createDirectory(folder);
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    AtomicFile start(Path target) throws IOException {
        stepLock.readLock().lock();
        try {
            return new AtomicFile(target, folder);
        } finally {
            stepLock.readLock().unlock();
        }
    }

    /** Writes a whole file under a temporary name, and then calls {@code publish} to give the file its final name. */
    void write(Path target, byte[] content, IOConsumer<AtomicFile> publish) throws IOException {
        try (AtomicFile file = start(target)) {
            file.stream().write(content);
            run(() -> publish.accept(file));
        }
    }

    /**
     * Runs file operations that belong together, such as moving an input's results and summary into place. If SIGTERM
     * or Ctrl-C arrives meanwhile, the JVM waits briefly for {@code step} to finish before it exits.
     */
    void run(IORunnable step) throws IOException {
        stepLock.readLock().lock();
        try {
            step.run();
        } finally {
            stepLock.readLock().unlock();
        }
    }

    /**
     * Cleans up after SIGTERM or Ctrl-C, but gives up after a time limit. The JVM cannot exit until this method
     * returns, and logging would block forever if standard error were a full pipe. Giving up is safe, because the
     * output folder is designed to survive a kill at any moment.
     */
    private void stopInTime() {
        CompletableFuture.runAsync(this::stop)
                .completeOnTimeout(null, LONGEST_STOP_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /**
     * Deletes the unfinished files when the JVM is shutting down. The lock is deliberately never released, so that no
     * other thread can change the output folder before the JVM exits.
     */
    private void stop() {
        stepLock.writeLock().lock();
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
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException signalArrived) {
            LOG.debug("a signal arrived as the run ended");
        }
    }
}
