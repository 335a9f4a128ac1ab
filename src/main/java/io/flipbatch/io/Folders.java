package io.flipbatch.io;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Helpers for creating and syncing folders, and for temporary files. */
public final class Folders {
    private Folders() {}

    /** Creates the folder and its parents, unless the folder or a symbolic link to a folder already exists. */
    public static Path create(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    public static Path parent(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /**
     * Syncs a folder to disk, so that the files renamed in it so far keep their new names after a power cut. Errors are
     * ignored, because Windows, CIFS and Ceph cannot sync a folder. A real disk fault is still noticed when the files
     * themselves are synced.
     */
    public static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException refused) {
            // Some file systems cannot sync a folder. There is no other way to force the sync, so carry on.
        }
    }

    /** Opens a new temporary file, which is deleted when it is closed or when the process is killed. */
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

    /** Creates a folder inside the system's temporary folder. The caller must delete it. */
    public static Path temporaryFolder() throws IOException {
        try {
            return Files.createTempDirectory("flipbatch");
        } catch (IOException e) {
            throw FileErrors.ofTemporaryFolder(e);
        }
    }

    /** Returns whether the name is {@code lost+found}. Linux volumes have such a folder, and only root may open it. */
    public static boolean isLostAndFound(String name) {
        return name.equals("lost+found");
    }

    /** Returns the path of {@code file} relative to {@code folder}, with forward slashes on every operating system. */
    public static String nameBelow(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
