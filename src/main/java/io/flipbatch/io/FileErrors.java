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

/** Puts the file system's exceptions into a user's words. */
public final class FileErrors {
    private FileErrors() {}

    /** The cause, after the file's name where the exception has one. */
    public static String describe(IOException failure) {
        return failure instanceof FileSystemException e && e.getFile() != null
                ? requireNonNullElse(e.getOtherFile(), e.getFile()) + ": " + cause(failure)
                : cause(failure);
    }

    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file stands where a folder is needed";
        } else if (failure instanceof EOFException) {
            return "the data ends too early";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return requireNonNullElse(reason, failure.getClass().getSimpleName());
    }

    /** A failure to write in the temporary folder, which the user never named and would not think of. */
    static IOException ofTemporaryFolder(IOException failure) {
        return new IOException(
                "cannot write in the temporary folder " + System.getProperty("java.io.tmpdir") + ": " + cause(failure)
                        + "; name another with FLIPBATCH_OPTS=-Djava.io.tmpdir=FOLDER",
                failure);
    }

    /** A failure to load a codec, whose native code is unpacked into the temporary folder and run from there. */
    public static IOException ofNativeCode(Error failure) {
        return new IOException(
                "cannot load a codec from the temporary folder " + System.getProperty("java.io.tmpdir")
                        + "; name one in which programs may be written and run, with"
                        + " FLIPBATCH_OPTS=-Djava.io.tmpdir=FOLDER",
                failure);
    }

    /** A failure to ask for a lock, as opposed to a lock that is taken. */
    public static IOException ofLocking(Path folder, IOException failure) {
        return new IOException(
                "cannot lock " + folder + ": " + cause(failure) + "; use a folder on a local disk, or on NFS start the"
                        + " lock service (rpc.statd), or mount with nolock if only this machine writes there",
                failure);
    }

    /** Java takes file names in the locale's character set, which under cron is ASCII. */
    public static String cause(InvalidPathException failure) {
        return failure.getInput().chars().allMatch(c -> c < 0x80)
                ? "not a valid file name (" + failure.getReason() + ")"
                : "the name is not ASCII, and Java cannot open it in this locale; set LC_ALL=C.UTF-8, as bin/flipbatch"
                        + " does";
    }
}
