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

/** Replaces a user's file by a mended copy, in one step, unless anything about the file would be lost by that. */
final class FileReplacer {
    /** A file must have been left alone for this long, since its writer may be between two pieces of a line. */
    private static final int QUIET_MILLIS = 500;

    /** What changes when a file is written to or replaced. */
    private static final String STAMP = "size,lastModifiedTime,fileKey";

    private FileReplacer() {}

    /**
     * Mends the white space of a file, which is named by its real path.
     *
     * @throws IOException with the reason, if the file is left as it was
     */
    static Set<FaultCode> mend(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        // The system lets its administrator write to any file, so the permissions themselves are asked too.
        if (!Files.isWritable(file)
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE))) {
            throw new IOException("it is read-only");
        }
        if (posix != null && (int) Files.getAttribute(file, "unix:nlink") > 1) {
            throw new IOException("it has other hard links, which would be cut off from it");
        }
        Map<String, Object> before = Files.readAttributes(file, STAMP);
        awaitQuiet(file);
        try (FileChannel old = FileChannel.open(file);
                AtomicFile copy = AtomicFile.beside(file)) {
            Set<FaultCode> mended = WhiteSpaceCleaner.mend(Channels.newInputStream(old), copy.stream());
            copy.finish();
            copy.keepOwner();
            if (mended.isEmpty()
                    || isOpenForWriting(file)
                    || !Files.readAttributes(file, STAMP).equals(before)) {
                throw new IOException("another program is writing it");
            }
            copy.publish();
            // What was appended in the moment since that last look went to the old file.
            if (old.size() > old.position()) {
                try (OutputStream tail = Files.newOutputStream(file, APPEND)) {
                    Channels.newInputStream(old).transferTo(tail);
                }
            }
            return mended;
        }
    }

    private static void awaitQuiet(Path file) throws IOException {
        long age = System.currentTimeMillis() - Files.getLastModifiedTime(file).toMillis();
        try {
            Thread.sleep(Math.max(0, QUIET_MILLIS - Math.abs(age)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    /** A program that holds the file open would go on writing to the old one. Linux lists open files under /proc. */
    private static boolean isOpenForWriting(Path file) {
        return ProcessHandle.allProcesses().anyMatch(process -> {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc", Long.toString(process.pid()), "fd"))) {
                return descriptors.anyMatch(descriptor -> writesTo(descriptor, file));
            } catch (IOException | UncheckedIOException goneOrHidden) {
                return false;
            }
        });
    }

    /** The permissions of a descriptor's link are the mode in which the file was opened. */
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
