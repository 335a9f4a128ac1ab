package io.flipbatch.testset.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;

/**
 * Gives read access to the files of a test set, whether they are in a folder or in a zip. A file's name is its path
 * below the root, with forward slashes. Implementations are thread-safe.
 */
public sealed interface Store extends Closeable permits FolderStore, ZipStore {
    /**
     * The name of the file that says which problem a test set is for. The name has no leading dot, because Kattis's
     * problemtools rejects hidden files.
     */
    String PROBLEM_FILE = "flipbatch-problem.conf";

    /** Returns whether the path is named like a zip. A {@code .kpp} file is a zip for the judge Kattis. */
    static boolean isZip(Path path) {
        String name = String.valueOf(path.getFileName());
        return !withoutZipExtension(name).equals(name) && !Files.isDirectory(path);
    }

    static String withoutZipExtension(String name) {
        return name.replaceFirst("(?i)\\.(zip|kpp)\\z", "");
    }

    /**
     * Returns whether a file or folder is hidden: its name starts with a dot, or is the name that macOS adds to zips.
     * The folder {@code .hoodie} is an exception. It marks a Hudi table, which {@code audit} must see in order to
     * refuse it.
     */
    static boolean isHidden(String segment) {
        return (segment.startsWith(".") && !segment.equals("..") && !segment.equals(".hoodie"))
                || segment.equals("__MACOSX");
    }

    /** Returns a path up to and including its last slash, or an empty string if the path has no slash. */
    static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** Returns the part of a path after its last slash. */
    static String fileNameOf(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** Returns the path of the folder or of the zip file. */
    Path root();

    Set<String> names();

    /** Returns the input files that the user listed on the command line, or nothing for a whole folder or zip. */
    default Set<String> namedInputs() {
        return Set.of();
    }

    /** Returns the absolute path of the test set's folder, ending in a slash. For a zip, returns just a slash. */
    String absoluteRoot();

    /** Returns the path by which messages to the user refer to a file. */
    String shown(String name);

    /**
     * If {@code name} is a symbolic link, returns the name of the file that the link points to. For any other file,
     * returns {@code name} itself.
     */
    String target(String name);

    /**
     * Opens a file for reading. If a zip entry is damaged, the stream throws an exception at the latest when its end is
     * read.
     */
    InputStream open(String name) throws IOException;

    /** Opens a file, passes its stream to {@code reader}, closes the file, and returns the result of {@code reader}. */
    default <T> T read(String name, IOFunction<InputStream, T> reader) throws IOException {
        try (InputStream bytes = open(name)) {
            return reader.apply(bytes);
        }
    }

    /** Does nothing, unless the store keeps a file open, as a zip does. */
    @Override
    default void close() throws IOException {}
}
