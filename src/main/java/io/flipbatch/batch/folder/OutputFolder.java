package io.flipbatch.batch.folder;

import io.flipbatch.input.files.Input;
import io.flipbatch.io.AtomicFile;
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

/** An output folder, locked against other runs. Its {@link Ledger} decides what may be replaced, unless forced. */
public final class OutputFolder implements Closeable {
    private static final long LOG_BYTES = 5 << 20;
    private static final int OLD_LOGS = 3;

    private final Path path;
    private final boolean force;
    private final FileChannel lock;
    private final Ledger ledger;
    private final LedgerRecovery adoption;
    private final UnreportedInputs unreported;
    private final StagingFolder staging;

    private OutputFolder(Path path, boolean force, FileChannel lock) throws IOException {
        this.path = path;
        this.force = force;
        this.lock = lock;
        ledger = new Ledger(path);
        adoption = new LedgerRecovery(ledger, file(OutputFile.HISTORY));
        for (OutputFile kind : OutputFile.PER_RUN) {
            adoption.byTime(kind, file(kind));
        }
        unreported = new UnreportedInputs(this, path.resolve(".flipbatch.unreported"));
        staging = new StagingFolder(path);
    }

    /**
     * Makes the folder if need be, and takes the operating system's lock, which dies with the process.
     *
     * @param force whether any file in the way is replaced
     */
    public static OutputFolder lock(Path path, boolean force) throws IOException {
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

    /** Whether something found in an input folder is the output folder, or a file that some run wrote. */
    public static boolean isOutput(Path path, Path found) {
        try {
            return Files.isDirectory(found) ? Files.isSameFile(found, path) : OutputFile.isOurs(found);
        } catch (IOException e) {
            return false;
        }
    }

    public Path file(OutputFile kind) {
        return path.resolve(kind.fileName());
    }

    Path file(OutputFile kind, String input) {
        return path.resolve(kind.fileName(input));
    }

    /** An input's files. The ledger now lists all of them that are flipbatch's. */
    OutputFileSet filesOf(Input input) throws IOException {
        OutputFileSet files = new OutputFileSet(this, input);
        adoption.of(files);
        return files;
    }

    /** The log, or an older one for an age from 1. */
    Path log(int age) {
        return path.resolve("flipbatch.log" + (age == 0 ? "" : "." + age));
    }

    /** The file to log to. A full one is rolled here, since Logback would read the folder's path as a pattern. */
    public Path startLog() throws IOException {
        if (log(0).toFile().length() >= LOG_BYTES) {
            for (int age = OLD_LOGS; age > 0; age--) {
                if (Files.exists(log(age - 1))) {
                    Files.move(log(age - 1), log(age), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
        return log(0);
    }

    /** Writes a file of the whole run. */
    public void write(OutputFile kind, byte[] content) throws IOException {
        try (AtomicFile file = staging.start(file(kind))) {
            file.stream().write(content);
            staging.run(() -> publish(file));
        }
    }

    /** Takes away a file of the whole run that no longer holds. One that was edited is kept under another name. */
    public void remove(OutputFile kind) throws IOException {
        staging.run(() -> ledger.remove(file(kind)));
    }

    void publish(AtomicFile file) throws IOException {
        if (force) {
            ledger.adopt(file.target(), file.finish());
            file.publish();
        } else {
            ledger.publish(file);
        }
    }

    public UnreportedInputs unreported() {
        return unreported;
    }

    boolean isForced() {
        return force;
    }

    Ledger ledger() {
        return ledger;
    }

    StagingFolder staging() {
        return staging;
    }

    @Override
    public void close() throws IOException {
        try (lock;
                ledger) {
            staging.close();
        }
        Folders.sync(path);
    }
}
