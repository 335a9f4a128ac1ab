package io.flipbatch.batch.folder;

import io.flipbatch.input.files.Input;
import io.flipbatch.io.FileErrors;
import io.flipbatch.io.Folders;
import io.flipbatch.io.Ledger;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * The output folder of {@code flipbatch solve}, locked so that no other run can write to it until this object is
 * closed. Every file is first written in a hidden subfolder ({@link StagingFolder}), and moved into place when it is
 * complete. {@link ReplacePolicy} decides what happens to an existing file of the same name.
 */
public final class OutputFolder implements Closeable {
    static final String LOG_NAME = "flipbatch.log";

    /** A run starts a new log file if the current log has reached this size, so that logs cannot fill the disk. */
    private static final long LOG_BYTES = 5 << 20;

    private static final int OLD_LOGS = 3;

    private final Path path;
    private final ReplacePolicy policy;
    private final FileChannel lock;
    private final Ledger ledger;
    private final LedgerRecovery recovery;
    private final UnreportedInputs unreported;
    private final StagingFolder staging;
    private final Publisher publisher;

    private OutputFolder(Path path, boolean force, FileChannel lock) throws IOException {
        this.path = path;
        this.lock = lock;
        ledger = new Ledger(path);
        policy = new ReplacePolicy(this, ledger, force);
        recovery = new LedgerRecovery(ledger, file(OutputFile.HISTORY));
        for (OutputFile kind : OutputFile.PER_RUN) {
            recovery.recoverByTime(kind, file(kind));
        }
        unreported = new UnreportedInputs(this, path.resolve(".flipbatch.unreported"));
        staging = new StagingFolder(path);
        publisher = new Publisher(this);
    }

    /**
     * Creates the folder if necessary, and locks it. The operating system releases the lock when the process ends, so a
     * killed run does not block the next run.
     *
     * @param force whether the user gave {@code --force}
     * @throws IOException if another run holds the lock
     */
    static OutputFolder lock(Path path, boolean force) throws IOException {
        Path lockFile = Folders.create(path).resolve(".flipbatch.lock");
        FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (!tryLock(lock, path)) {
                throw new IOException(path + " is locked: another flipbatch run is writing to it");
            }
            return new OutputFolder(path, force, lock);
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    private static boolean tryLock(FileChannel lock, Path folder) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (IOException e) {
            throw FileErrors.ofLocking(folder, e);
        }
    }

    /**
     * Returns whether the search for inputs must skip {@code found}, so that flipbatch never reads its own results as
     * input. This is true for the output folder {@code path}, and for a file that flipbatch wrote in any run.
     */
    public static boolean isOutput(Path path, Path found) {
        try {
            return Files.isDirectory(found) ? Files.isSameFile(found, path) : OutputFile.isFlipbatchOutput(found);
        } catch (IOException e) {
            return false;
        }
    }

    Path path() {
        return path;
    }

    Path file(OutputFile kind) {
        return path.resolve(kind.fileName());
    }

    /**
     * Returns the output files of one input, such as {@code a.csv.results.csv} for {@code a.csv}.
     *
     * <p>As a side effect, this repairs the {@link Ledger}, which lists the files that flipbatch wrote. If an earlier
     * run wrote one of these files and its entry was lost, the entry is added again.
     */
    OutputFileSet filesOf(Input input) throws IOException {
        OutputFileSet files = new OutputFileSet(this, ledger, input);
        recovery.recover(files);
        return files;
    }

    /**
     * Returns the path of a log file: {@code flipbatch.log} for age 0, {@code flipbatch.log.1} for age 1, and so on.
     */
    Path log(int age) {
        return path.resolve(LOG_NAME + (age == 0 ? "" : "." + age));
    }

    /**
     * Returns the file to log to, after rotating the log files if the current log is full. Logback's own rotation is
     * not used, because it would treat characters such as {@code %} in the folder's path as a pattern.
     */
    Path startLog() throws IOException {
        if (log(0).toFile().length() >= LOG_BYTES) {
            for (int age = OLD_LOGS; age > 0; age--) {
                if (Files.exists(log(age - 1))) {
                    Files.move(log(age - 1), log(age), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
        return log(0);
    }

    /** Writes a file that describes the whole run, such as {@code summary.json}, in one atomic step. */
    void write(OutputFile kind, byte[] content) throws IOException {
        staging.write(file(kind), content, policy::publish);
    }

    /** Deletes an outdated file such as {@code summary.json}. If a user has edited the file, renames it instead. */
    void remove(OutputFile kind) throws IOException {
        staging.run(() -> ledger.remove(file(kind)));
    }

    UnreportedInputs unreported() {
        return unreported;
    }

    ReplacePolicy policy() {
        return policy;
    }

    Ledger ledger() {
        return ledger;
    }

    Publisher publisher() {
        return publisher;
    }

    StagingFolder staging() {
        return staging;
    }

    @Override
    public void close() throws IOException {
        try (lock;
                ledger) {
            publisher.close();
            staging.close();
        }
        Folders.sync(path);
    }
}
