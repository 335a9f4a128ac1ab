package io.flipbatch.batch.folder;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.Ledger;
import io.flipbatch.io.Release;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The files in the output folder that belong to one input: its results, its rejected records and its summary. If the
 * input fails in a later run, these files become stale, which means that {@code .stale} is added to their names.
 */
record OutputFileSet(OutputFolder folder, Ledger ledger, Input input) {
    private static final Logger LOG = LoggerFactory.getLogger(OutputFileSet.class);
    private static final String STALE = ".stale";

    Path file(OutputFile kind) {
        return folder.path().resolve(kind.fileName(input.name()));
    }

    Path stale(OutputFile kind) {
        return file(kind).resolveSibling(file(kind).getFileName() + STALE);
    }

    /**
     * Reads the JSON summary that an earlier run wrote for an input of this name. If the summary file is missing, the
     * method tries the same file name with {@code .stale} added, because a failed run renames the file that way.
     */
    Optional<InputSummary> earlierSummary() throws IOException {
        Optional<InputSummary> current = InputSummary.read(file(OutputFile.SUMMARY));
        return current.isPresent() ? current : InputSummary.read(stale(OutputFile.SUMMARY));
    }

    /**
     * Returns the statistics from the stored summary if the input need not be solved again. That is so if the input,
     * the options and flipbatch's version are all unchanged, and nobody has edited the output files.
     */
    Optional<Tally> reusableTally(Path source, SolveOptions options, OutputFile results) throws IOException {
        Path path = file(OutputFile.SUMMARY);
        InputSummary summary = ledger.isUnedited(path) ? InputSummary.read(path).orElse(null) : null;
        String decision;
        Optional<Tally> tally = Optional.empty();
        if (summary == null) {
            decision = "solving: it is new, it failed last time, or its summary was edited or deleted";
        } else if (!Release.VERSION.equals(summary.version())) {
            decision = "solving again: another version of flipbatch wrote its results";
        } else if (!options.fingerprint().equals(summary.options())) {
            decision = "solving again: the options have changed";
        } else if (!summary.checksums().input().matches(source)) {
            decision = "solving again: its content has changed";
        } else if (!ledger.isUnedited(file(results)) || !ledger.isUnedited(file(OutputFile.REJECTS))) {
            decision = "solving again: its results or rejects were edited or deleted";
        } else {
            tally = Summary.read(Files.newInputStream(path));
            decision = tally.isPresent()
                    ? "skipping: its content, its results, the options and the version are unchanged"
                    : "solving again: its summary cannot be read";
        }
        LOG.debug("{}: {}", SafeText.text(input.name()), decision);
        return tally;
    }

    /** Removes the input's {@code *.stale} files, and its results in the other format (CSV or JSON Lines). */
    void removeOutdated(Path results) throws IOException {
        for (OutputFile kind : OutputFile.PER_INPUT) {
            if (ledger.isUnedited(stale(kind))) {
                Files.delete(stale(kind));
            }
        }
        for (OutputFile kind : List.of(OutputFile.CSV_RESULTS, OutputFile.JSON_RESULTS)) {
            if (!file(kind).equals(results) && ledger.isListed(file(kind))) {
                ledger.remove(file(kind));
            }
        }
    }

    /**
     * Adds {@code .stale} to the names of files from an earlier run, after the input has failed in this run. The old
     * results are kept, but nobody can mistake them for current results.
     */
    void markStale(List<OutputFile> kinds) throws IOException {
        folder.staging().run(() -> {
            for (OutputFile kind : kinds) {
                if (ledger.isListed(file(kind)) && Files.exists(file(kind))) {
                    ledger.rename(file(kind), stale(kind));
                }
            }
        });
    }
}
