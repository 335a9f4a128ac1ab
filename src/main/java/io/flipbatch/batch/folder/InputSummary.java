package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.source.Input;
import io.flipbatch.io.Checksum;
import io.flipbatch.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The part of an input's {@code summary.json} that tells a later run whose results these are, and whether they stand.
 *
 * @param source the input's real path, or {@code -} for standard input
 * @param options the fingerprint of the options that decide results
 */
record InputSummary(String version, String name, String source, String options, Checksums checksums) {
    record Checksums(Checksum input, Checksum results, Checksum rejects) {
        Checksums {
            requireNonNull(input);
            requireNonNull(results);
            requireNonNull(rejects);
        }
    }

    InputSummary {
        // A damaged file may lack any field.
        requireNonNull(source);
        requireNonNull(checksums);
    }

    static String source(Input input) throws IOException {
        if (input instanceof Input.Stored stored) {
            return (Files.isRegularFile(stored.path())
                            ? stored.path().toRealPath()
                            : stored.path().toAbsolutePath())
                    .toString();
        }
        return "-";
    }

    /** The summary in a file, unless there is none or it is damaged. */
    static Optional<InputSummary> read(Path file) throws IOException {
        return OutputFile.SUMMARY.recognises(file)
                ? Json.read(InputSummary.class, Files.newInputStream(file))
                : Optional.empty();
    }

    /** Whether both are of one path, or of one content that has moved. */
    boolean isOfSameInput(InputSummary other) {
        return source.equals(other.source) || checksums.input.equals(other.checksums.input);
    }

    /** Whether the source still exists, and is not {@code input}. */
    boolean isOfAnotherFile(Input input) throws IOException {
        try {
            Path earlier = Path.of(source);
            return earlier.isAbsolute()
                    && Files.isRegularFile(earlier)
                    && !(input instanceof Input.Stored stored
                            && Files.exists(stored.path())
                            && Files.isSameFile(earlier, stored.path()));
        } catch (InvalidPathException notInThisLocale) {
            return !source.equals(source(input));
        }
    }
}
