package io.flipbatch.batch.folder;

import static java.util.Objects.requireNonNull;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.input.source.Input;
import io.flipbatch.io.Checksum;
import io.flipbatch.io.Json;
import io.flipbatch.io.Release;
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

    /** The source that the summary in {@code file} names, if that is not {@code input} and still exists. */
    static Optional<String> otherSource(Path file, Input input) throws IOException {
        Optional<String> source = read(file).map(InputSummary::source);
        return source.isPresent() && isAnotherFile(source.get(), input) ? source : Optional.empty();
    }

    private static boolean isAnotherFile(String source, Input input) throws IOException {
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

    /** Whether solving the input again would give just the files that are in the folder. */
    boolean stillHolds(Input.Stored input, SolveOptions now, OutputFolder folder) {
        try {
            return Release.VERSION.equals(version)
                    && now.fingerprint().equals(options)
                    && checksums.input.matches(input.path())
                    && checksums.results.matches(folder.file(OutputFile.RESULTS, input.name()))
                    && checksums.rejects.matches(folder.file(OutputFile.REJECTS, input.name()));
        } catch (IOException e) {
            // Solving it will tell what cannot be read.
            return false;
        }
    }
}
