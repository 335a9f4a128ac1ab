package io.flipbatch.input.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Something to read, and the name under which its results go. */
public sealed interface Input {
    String name();

    /** The real path, if this is a regular file. */
    default Optional<Path> realFile() throws IOException {
        return this instanceof Stored stored && Files.isRegularFile(stored.path())
                ? Optional.of(stored.path().toRealPath())
                : Optional.empty();
    }

    /** A stream of an input's bytes, for a format that needs to read them out of order. */
    interface Located {
        /** The regular file that holds the same bytes, if there is one. */
        @Nullable
        Path file();
    }

    /** Bytes that have no path of their own: standard input, or a file in an archive. */
    record Streamed(String name, IOSupplier<InputStream> bytes) implements Input {}

    /** A file. It may turn out to be missing. */
    record Stored(String name, Path path) implements Input {}

    /** Something that was given or found as an input, and is known to fail. */
    record Unusable(String name, String reason) implements Input {}
}
