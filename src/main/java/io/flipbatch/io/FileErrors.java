package io.flipbatch.io;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Turns the exceptions of file operations into messages that a user can understand and act on. */
public final class FileErrors {
    private FileErrors() {}

    /**
     * Returns a message such as "out/a.csv: permission denied". The file name is left out if the exception has none.
     */
    public static String describe(IOException failure) {
        return failure instanceof FileSystemException e && e.getFile() != null
                ? requireNonNullElse(e.getOtherFile(), e.getFile()) + ": " + cause(failure)
                : cause(failure);
    }

    /** Returns the reason for the failure without the file name, such as "permission denied". */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is in the place where a folder is needed";
        } else if (failure instanceof EOFException) {
            return "the data ends too early";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return requireNonNullElse(reason, failure.getClass().getSimpleName());
    }

    /**
     * Wraps a failure to write in the system's temporary folder. The message names that folder, because the user never
     * chose it and would not think of it.
     */
    static IOException ofTemporaryFolder(IOException failure) {
        return new IOException(
                "cannot write in the temporary folder " + System.getProperty("java.io.tmpdir") + ": " + cause(failure)
                        + "; name another with FLIPBATCH_OPTS=-Djava.io.tmpdir=FOLDER",
                failure);
    }

    /**
     * Wraps a failure to load a compression library. Such a library unpacks its native code into the temporary folder
     * and runs it from there, which fails if that folder is mounted with {@code noexec}.
     */
    public static IOException ofNativeCode(Error failure) {
        return new IOException(
                "cannot load a codec from the temporary folder " + System.getProperty("java.io.tmpdir")
                        + "; name one in which programs may be written and run, with"
                        + " FLIPBATCH_OPTS=-Djava.io.tmpdir=FOLDER",
                failure);
    }

    /**
     * Returns a readable error for a file system that does not support locks, such as NFS without its lock service. Do
     * not use this method when locking failed because another process holds the lock.
     */
    public static IOException ofLocking(Path folder, IOException failure) {
        return new IOException(
                "cannot lock " + folder + ": " + cause(failure) + "; use a folder on a local disk, or on NFS start the"
                        + " lock service (rpc.statd), or mount with nolock if only this machine writes there",
                failure);
    }

    /**
     * Returns a message that explains why Java refuses a file name. The usual cause is a non-ASCII name in an ASCII
     * locale, as under cron. In that case the message tells the user to change the locale.
     */
    public static String cause(InvalidPathException failure) {
        return failure.getInput().chars().allMatch(c -> c < 0x80)
                ? "not a valid file name (" + failure.getReason() + ")"
                : "the name is not ASCII, and Java cannot open it in this locale; set LC_ALL=C.UTF-8, as bin/flipbatch"
                        + " does";
    }
}
