package io.flipbatch.testset.fix;

import static java.nio.file.StandardOpenOption.APPEND;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.io.AtomicFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Replaces a user's file atomically with a copy whose white space is fixed. {@link TestFixer} uses it. The file is left
 * alone if it is read-only, has other hard links, or is being written by another program.
 */
final class FileReplacer {
    /**
     * How long a file must stay unchanged before its white space is fixed. A newer file may be only half written, and
     * the fix would then put a line break in the middle of an unfinished line.
     */
    private static final int MIN_AGE_MILLIS = 500;

    /** The file attributes that change when another program writes to the file or replaces it. */
    private static final String CHANGE_ATTRIBUTES = "size,lastModifiedTime,fileKey";

    private FileReplacer() {}

    /**
     * Fixes the white space of a file, and returns the kinds of fault that were fixed.
     *
     * @param file the real path of the file, with symbolic links resolved
     * @throws IOException if the file was left unchanged. The message gives the reason
     */
    static Set<FaultCode> fix(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        // Files.isWritable is always true for the root user, so the owner's write permission is checked too.
        if (!Files.isWritable(file)
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE))) {
            throw new IOException("it is read-only");
        }
        if (posix != null && (int) Files.getAttribute(file, "unix:nlink") > 1) {
            throw new IOException("it has other hard links, which would be cut off from it");
        }
        Map<String, Object> before = Files.readAttributes(file, CHANGE_ATTRIBUTES);
        waitUntilOldEnough(file);
        try (FileChannel original = FileChannel.open(file);
                AtomicFile copy = AtomicFile.beside(file)) {
            Set<FaultCode> fixedFaults = WhiteSpaceCleaner.clean(Channels.newInputStream(original), copy.stream());
            copy.finish();
            copy.keepOwner();
            if (fixedFaults.isEmpty()
                    || isOpenForWriting(file)
                    || !Files.readAttributes(file, CHANGE_ATTRIBUTES).equals(before)) {
                throw new IOException("another program is writing it");
            }
            copy.publish();
            // Another program may have appended to the original file between the check above and the replacement. Those
            // bytes are copied to the new file, so that they are not lost.
            if (original.size() > original.position()) {
                try (OutputStream tail = Files.newOutputStream(file, APPEND)) {
                    Channels.newInputStream(original).transferTo(tail);
                }
            }
            return fixedFaults;
        }
    }

    private static void waitUntilOldEnough(Path file) throws IOException {
        long age = System.currentTimeMillis() - Files.getLastModifiedTime(file).toMillis();
        try {
            Thread.sleep(Math.max(0, MIN_AGE_MILLIS - Math.abs(age)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    /**
     * Returns whether any process has the file open for writing. Such a process would keep writing to the replaced
     * file, and its output would be lost. This works only on Linux, which lists open files under {@code /proc}.
     */
    private static boolean isOpenForWriting(Path file) {
        return ProcessHandle.allProcesses().anyMatch(process -> {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc", Long.toString(process.pid()), "fd"))) {
                return descriptors.anyMatch(descriptor -> writesTo(descriptor, file));
            } catch (IOException | UncheckedIOException goneOrHidden) {
                return false;
            }
        });
    }

    /**
     * Returns whether a file descriptor under {@code /proc} is open for writing to the file. Linux shows a descriptor
     * as a symbolic link, whose permissions are the mode in which the file was opened.
     */
    private static boolean writesTo(Path descriptor, Path file) {
        try {
            return Files.readSymbolicLink(descriptor).equals(file)
                    && Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                            .contains(PosixFilePermission.OWNER_WRITE);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
