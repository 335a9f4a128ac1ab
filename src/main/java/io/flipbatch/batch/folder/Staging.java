package io.flipbatch.batch.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Failures;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The hidden folder in which files are prepared, which is all that a killed run can leave behind. On SIGTERM or Ctrl-C,
 * a step under way may finish, no other begins, and the folder is cleared.
 */
final class Staging implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Staging.class);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(2);

    /** Some changes to the output folder that belong together. */
    interface Step {
        void run() throws IOException;
    }

    private final Path folder;
    private final Thread onSignal = new Thread(this::stopInTime);
    private boolean stopping;

    Staging(Path outputFolder) throws IOException {
        folder = outputFolder.resolve(".flipbatch-staging");
        clear();
        Files.createDirectory(folder);
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    synchronized AtomicFile start(Path target) throws IOException {
        awaitExitIfStopping();
        return new AtomicFile(target, folder);
    }

    synchronized void run(Step step) throws IOException {
        awaitExitIfStopping();
        step.run();
    }

    /** Logging blocks for ever on a full pipe, and the JVM exits only when this returns. To give up is a safe kill. */
    private void stopInTime() {
        Thread stopper = new Thread(this::stop);
        stopper.start();
        try {
            stopper.join(LONGEST_STOP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void stop() {
        stopping = true;
        try {
            clear();
        } catch (IOException e) {
            LOG.warn("the next run will clear {}", Failures.describe(e));
        }
        LOG.warn("stopped by a signal; the inputs that were finished keep their results");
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
