package io.flipbatch.io;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Small operations on folders. */
public final class Folders {
    private Folders() {}

    /** Makes a folder if there is none. A link to a folder counts as one. */
    public static Path create(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    public static Path parent(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /**
     * Puts a folder's renames on disk, so that a power cut cannot reorder them with later ones. Windows, CIFS and Ceph
     * refuse this, and Java cannot tell their refusal from a fault; a real fault also fails the files' own syncs.
     */
    public static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException refused) {
            // The order of renames is then the file system's own affair.
        }
    }

    /** A file in the system's temporary folder that is gone once it is closed, or once the process is killed. */
    public static FileChannel temporaryFile() throws IOException {
        try {
            return FileChannel.open(
                    Files.createTempFile("flipbatch", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw FileErrors.ofTemporaryFolder(e);
        }
    }

    /** A new folder in the system's temporary folder, for the caller to delete. */
    public static Path temporaryFolder() throws IOException {
        try {
            return Files.createTempDirectory("flipbatch");
        } catch (IOException e) {
            throw FileErrors.ofTemporaryFolder(e);
        }
    }

    /** Whether this is the name of the folder that each volume has, and that only root may open. */
    public static boolean isLostAndFound(String name) {
        return name.equals("lost+found");
    }

    /** The path of {@code file} below {@code folder}, with slashes on every system. */
    public static String nameBelow(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
