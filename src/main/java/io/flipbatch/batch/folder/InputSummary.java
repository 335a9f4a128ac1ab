package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.Checksum;
import io.flipbatch.io.Folders;
import io.flipbatch.io.Json;
import io.flipbatch.io.Release;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of an input's {@code summary.json} that tells a later run whose results these are, and whether they stand.
 *
 * @param source the input's real path, or {@code -} for standard input
 * @param givenPath its absolute path as it was reached, through any links; releases before 3.0 stored none
 * @param sourceFolder the inode number of the folder that held it, where there is one
 * @param options the fingerprint of the options that decide results
 */
record InputSummary(
        String version,
        String name,
        String source,
        @Nullable String givenPath,
        @Nullable Long sourceFolder,
        String options,
        Checksums checksums) {
    /** Those of the results and the rejects serve only for an {@link LedgerRecovery}, should the ledger be lost. */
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

    static InputSummary of(Input input, SolveOptions options, Checksums checksums) throws IOException {
        return new InputSummary(
                Release.VERSION,
                input.name(),
                source(input),
                givenPath(input),
                folder(input),
                options.fingerprint(),
                checksums);
    }

    private static @Nullable Long folder(Input input) throws IOException {
        Optional<Path> file = input.realFile();
        return file.isPresent()
                        && FileSystems.getDefault()
                                .supportedFileAttributeViews()
                                .contains("unix")
                ? (Long) Files.getAttribute(Folders.parent(file.get()), "unix:ino")
                : null;
    }

    private static @Nullable String givenPath(Input input) {
        return input instanceof Input.Stored stored
                ? stored.path().toAbsolutePath().normalize().toString()
                : null;
    }

    private static String source(Input input) throws IOException {
        return input instanceof Input.Stored stored
                ? input.realFile().orElse(stored.path().toAbsolutePath()).toString()
                : "-";
    }

    /** The summary in a file, unless there is none or it is damaged. */
    static Optional<InputSummary> read(Path file) throws IOException {
        return OutputFile.SUMMARY.recognises(file)
                ? Json.read(InputSummary.class, Files.newInputStream(file))
                : Optional.empty();
    }

    /**
     * Whether a later summary is of the same file, or of the same content elsewhere. The path alone does not tell: a
     * folder may have been archived, and a new one made under its name. But a link that has moved on, such as {@code
     * current}, leads to the same input.
     */
    boolean isOfSameInput(InputSummary later) {
        boolean sameFolder = sourceFolder == null || sourceFolder.equals(later.sourceFolder);
        boolean samePlace = source.equals(later.source) ? sameFolder : wasReachedBy(later.givenPath);
        return samePlace || checksums.input.equals(later.checksums.input);
    }

    private boolean wasReachedBy(@Nullable String path) {
        return path != null && path.equals(givenPath);
    }

    /** Whether the source still exists, and is not {@code input}. */
    boolean isOfAnotherFile(Input input) throws IOException {
        try {
            Path earlier = Path.of(source);
            return earlier.isAbsolute()
                    && !wasReachedBy(givenPath(input))
                    && Files.isRegularFile(earlier)
                    && !(input instanceof Input.Stored stored
                            && Files.exists(stored.path())
                            && Files.isSameFile(earlier, stored.path()));
        } catch (InvalidPathException notInThisLocale) {
            return !source.equals(source(input));
        }
    }
}
