package io.flipbatch.batch.folder;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Failures;
import io.flipbatch.io.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An output folder, locked against other runs. Files are prepared in a staging folder inside it, which is all that a
 * killed run can leave behind.
 */
public final class OutputFolder implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(OutputFolder.class);
    private static final String STALE = ".stale";

    private final Path path;
    private final Path staging;
    private final FileChannel lock;
    private final Thread onSignal = new Thread(this::stop);
    private boolean stopping;

    private OutputFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
        staging = path.resolve(".flipbatch-staging");
    }

    /** Makes the folder if need be, and takes the operating system's lock, which dies with the process. */
    public static OutputFolder lock(Path path) throws IOException {
        Path lockFile = Folders.create(path).resolve(".flipbatch.lock");
        OutputFolder folder =
                new OutputFolder(path, FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        try {
            if (folder.lock.tryLock() == null) {
                throw new IOException(path + " is locked: another flipbatch run is writing to it");
            }
            folder.clearStaging();
            Files.createDirectory(folder.staging);
        } catch (IOException e) {
            folder.lock.close();
            throw e;
        }
        Runtime.getRuntime().addShutdownHook(folder.onSignal);
        return folder;
    }

    public Path log() {
        return path.resolve("flipbatch.log");
    }

    public Path file(OutputFile kind) {
        return path.resolve(kind.fileName());
    }

    Path file(OutputFile kind, String input) {
        return path.resolve(kind.fileName(input));
    }

    /** Whether something found in an input folder is the output folder, or a file that some run wrote. */
    public static boolean isOutput(Path path, Path found) {
        try {
            return Files.isDirectory(found) ? Files.isSameFile(found, path) : OutputFile.isOurs(found);
        } catch (IOException e) {
            return false;
        }
    }

    synchronized AtomicFile stage(Path target) throws IOException {
        awaitExitIfStopping();
        return new AtomicFile(target, staging);
    }

    /** Writes a file of the whole run. */
    public synchronized void write(OutputFile kind, byte[] content) throws IOException {
        try (AtomicFile file = stage(file(kind))) {
            file.stream().write(content);
            file.publish();
        }
    }

    /** Replaces an input's files. The old summary goes first and the new one comes last, so it never lies. */
    synchronized void publish(String input, AtomicFile results, AtomicFile rejects, byte[] summary) throws IOException {
        Path summaryPath = file(OutputFile.SUMMARY, input);
        try (AtomicFile summaryFile = stage(summaryPath)) {
            summaryFile.stream().write(summary);
            summaryFile.finish();
            if (Files.deleteIfExists(summaryPath)) {
                Folders.sync(Folders.parent(summaryPath));
            }
            results.publish();
            rejects.publish();
            Folders.sync(Folders.parent(summaryPath));
            summaryFile.publish();
        }
        for (OutputFile kind : OutputFile.PER_INPUT) {
            if (Files.exists(stale(kind, input)) && kind.recognises(stale(kind, input))) {
                Files.delete(stale(kind, input));
            }
        }
    }

    /** Renames a failed input's earlier files, so that they are neither lost nor taken for this run's. */
    synchronized void setAside(String input, List<OutputFile> kinds) throws IOException {
        for (OutputFile kind : kinds) {
            if (kind.recognises(file(kind, input))) {
                Files.move(file(kind, input), stale(kind, input), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private Path stale(OutputFile kind, String input) {
        return path.resolve(kind.fileName(input) + STALE);
    }

    /** On SIGTERM or Ctrl-C: lets a publication under way finish, and lets no other begin. */
    private synchronized void stop() {
        stopping = true;
        LOG.warn("stopped by a signal; the inputs that were finished keep their results");
        try {
            clearStaging();
        } catch (IOException e) {
            LOG.warn("the next run will clear {}", Failures.describe(e));
        }
    }

    private synchronized void awaitExitIfStopping() throws IOException {
        try {
            while (stopping) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    private void clearStaging() throws IOException {
        if (Files.isDirectory(staging, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(staging)) {
                for (Path file : leftovers) {
                    Files.deleteIfExists(file);
                }
            }
        }
        Files.deleteIfExists(staging);
    }

    @Override
    public synchronized void close() throws IOException {
        awaitExitIfStopping();
        try (lock) {
            clearStaging();
            Folders.sync(path);
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException signalArrived) {
            LOG.debug("a signal arrived as the run ended");
        }
    }
}
