package io.flipbatch.input.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** One input of a run, as found by {@link InputFinder}. The output files and the reports use the input's name. */
public sealed interface Input {
    String name();

    /** Returns the path with all symbolic links resolved, or nothing if this input is not a regular file. */
    default Optional<Path> realFile() throws IOException {
        return this instanceof Stored stored && Files.isRegularFile(stored.path())
                ? Optional.of(stored.path().toRealPath())
                : Optional.empty();
    }

    /**
     * An input stream implements this interface if it knows which file it reads. Parquet needs the file, because it
     * reads its data out of order.
     */
    interface Located {
        /** Returns the regular file that holds the same bytes as this stream, or null if there is none. */
        @Nullable
        Path file();
    }

    /** An input without a path, such as standard input or a file inside a zip. */
    record Streamed(String name, IOSupplier<InputStream> bytes) implements Input {}

    /** An input that is a file on disk. The file may turn out to be missing when it is opened. */
    record Stored(String name, Path path) implements Input {}

    /**
     * An input that is already known to fail, such as an Excel workbook. It stays in the list so that the run reports
     * the reason.
     */
    record Unusable(String name, String reason) implements Input {}
}
