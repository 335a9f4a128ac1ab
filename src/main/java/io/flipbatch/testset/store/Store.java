package io.flipbatch.testset.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;

/** The files of a test set, by their paths below its root, with slashes. Thread-safe. */
public sealed interface Store extends Closeable permits FolderStore, ZipStore {
    /** The file that says which problem a set is for. It is not hidden, because problemtools rejects hidden files. */
    String PROBLEM_FILE = "flipbatch-problem.conf";

    static boolean isZip(Path path) {
        String name = String.valueOf(path.getFileName());
        return !withoutZipExtension(name).equals(name) && !Files.isDirectory(path);
    }

    static String withoutZipExtension(String name) {
        return name.replaceFirst("(?i)\\.(zip|kpp)\\z", "");
    }

    /** Dot files, and the folder in which macOS keeps its own data. */
    static boolean isHidden(String segment) {
        return (segment.startsWith(".") && !segment.equals("..")) || segment.equals("__MACOSX");
    }

    /** A name up to its last slash, inclusive. */
    static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** The folder, or the zip. */
    Path root();

    Set<String> names();

    /** The root's own path, with a slash at its end. A layout can show in the folders above a set. */
    String above();

    /** What a message calls a file. */
    String shown(String name);

    /** The name of the file that {@code name} stands for once symbolic links are followed: usually its own. */
    String target(String name);

    /** A file's bytes. A damaged zip entry fails at its end, at the latest. */
    InputStream open(String name) throws IOException;

    default <T> T read(String name, IOFunction<InputStream, T> reader) throws IOException {
        try (InputStream bytes = open(name)) {
            return reader.apply(bytes);
        }
    }
}
