package io.flipbatch.testset.judges;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.testset.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/**
 * Gives access to a file that belongs with a test set, usually an online judge's configuration file. The file may lie
 * outside the set's folder, as in {@code ../problem.xml}.
 *
 * @param path the file's path, relative to the test set
 */
record ManifestFile(Store store, String path) {
    /** The most bytes that are read from a file, so that a huge file cannot fill the heap. */
    private static final int MAX_BYTES = 3 << 20;

    boolean exists() {
        return store.names().contains(path) || Files.isRegularFile(onDisk());
    }

    private Path onDisk() {
        return store.root().toAbsolutePath().resolve(path).normalize();
    }

    byte[] bytes() throws IOException {
        try (InputStream in = store.names().contains(path) ? store.open(path) : Files.newInputStream(onDisk())) {
            return in.readNBytes(MAX_BYTES);
        }
    }

    /** Reads the file as UTF-8, and drops its byte order mark. */
    String text() throws IOException {
        return new String(bytes(), UTF_8).replace("\uFEFF", "");
    }

    Map<?, ?> yaml() throws IOException {
        return ManifestParser.yaml(text());
    }

    /** Returns the test set's files that are in or below this file's folder, as paths relative to that folder. */
    Set<String> neighbours() {
        String folder = Store.folderOf(path);
        return store.names().stream()
                .filter(name -> name.startsWith(folder))
                .map(name -> name.substring(folder.length()))
                .collect(toSet());
    }
}
