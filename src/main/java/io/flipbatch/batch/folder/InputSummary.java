package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.Checksum;
import io.flipbatch.io.Json;
import io.flipbatch.io.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an input's {@code NAME.summary.json} that identify the input. A later run reads them to learn which
 * file the results came from, and whether the results are still up to date. The component names are JSON field names,
 * so they must not change.
 *
 * @param version the version of flipbatch that wrote the results
 * @param source the input's path with symbolic links resolved, or {@code -} for standard input
 * @param givenPath the input's absolute path with symbolic links not resolved. Releases before 3.0 did not store it
 * @param options the {@linkplain SolveOptions#fingerprint options that affect the results}, as text
 */
record InputSummary(
        String version,
        String name,
        String source,
        @Nullable String givenPath,
        String options,
        Checksums checksums) {
    /**
     * The checksums of an input file, and of the two files written for it: its results and its rejected records. The
     * input's checksum shows whether the input has changed. The other two checksums show whether a user has edited the
     * output files. They are a backup for the {@code Ledger}, the output folder's own list of checksums.
     */
    record Checksums(Checksum input, Checksum results, Checksum rejects) {
        Checksums {
            requireNonNull(input);
            requireNonNull(results);
            requireNonNull(rejects);
        }
    }

    InputSummary {
        // This record is read from JSON, and a damaged file may lack any field. Throwing here marks the file as
        // damaged.
        requireNonNull(source);
        requireNonNull(checksums);
    }

    static InputSummary of(Input input, SolveOptions options, Checksums checksums) throws IOException {
        return new InputSummary(
                Release.VERSION, input.name(), sourceOf(input), givenPathOf(input), options.fingerprint(), checksums);
    }

    static @Nullable String givenPathOf(Input input) {
        return input instanceof Input.Stored stored
                ? stored.path().toAbsolutePath().normalize().toString()
                : null;
    }

    static String sourceOf(Input input) throws IOException {
        return input instanceof Input.Stored stored
                ? input.realFile().orElse(stored.path().toAbsolutePath()).toString()
                : "-";
    }

    /** Reads a summary file. Returns empty if the file is missing or damaged. */
    static Optional<InputSummary> read(Path file) throws IOException {
        return OutputFile.SUMMARY.matchesStartOf(file)
                ? Json.read(InputSummary.class, Files.newInputStream(file))
                : Optional.empty();
    }

    /**
     * Returns whether {@code path} is the path by which the user named the input, before symbolic links were resolved.
     */
    boolean wasGivenAs(@Nullable String path) {
        return path != null && path.equals(givenPath);
    }
}
