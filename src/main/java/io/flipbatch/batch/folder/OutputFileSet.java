package io.flipbatch.batch.folder;

import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Folders;
import io.flipbatch.io.Ledger;
import io.flipbatch.io.Release;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One input's files in the output folder: its results, its rejects and its summary, and perhaps stale ones. */
final class OutputFileSet {
    private static final String STALE = ".stale";

    private final OutputFolder folder;
    private final Ledger ledger;
    private final Input input;

    OutputFileSet(OutputFolder folder, Input input) {
        this.folder = folder;
        this.input = input;
        ledger = folder.ledger();
    }

    Path file(OutputFile kind) {
        return folder.file(kind, input.name());
    }

    Path stale(OutputFile kind) {
        return file(kind).resolveSibling(file(kind).getFileName() + STALE);
    }

    AtomicFile start(OutputFile kind) throws IOException {
        return folder.staging().start(file(kind));
    }

    /** The summary of the last run that solved an input of this name, stale or not. */
    Optional<InputSummary> earlier() throws IOException {
        Optional<InputSummary> current = InputSummary.read(file(OutputFile.SUMMARY));
        return current.isPresent() ? current : InputSummary.read(stale(OutputFile.SUMMARY));
    }

    /** The earlier tally, if solving the input again would give just the files that are here. */
    Optional<Tally> standingTally(Path source, SolveOptions options, OutputFile results) throws IOException {
        Path path = file(OutputFile.SUMMARY);

        InputSummary summary = ledger.vouchesFor(path) ? InputSummary.read(path).orElse(null) : null;
        boolean stands = summary != null
                && Release.VERSION.equals(summary.version())
                && options.fingerprint().equals(summary.options())
                && summary.checksums().input().matches(source)
                && ledger.vouchesFor(file(results))
                && ledger.vouchesFor(file(OutputFile.REJECTS));
        return stands ? Summary.read(Files.newInputStream(path)) : Optional.empty();
    }

    /** Replaces the files. The old summary goes first and the new one comes last, so it never lies. */
    void publish(AtomicFile results, AtomicFile rejects, AtomicFile summary, InputSummary about) throws IOException {
        summary.finish();
        folder.staging().run(() -> {
            Optional<InputSummary> earlier = earlier();
            if (earlier.isPresent() && !folder.isForced() && !earlier.get().isOfSameInput(about)) {
                moveAside("belongs to an earlier input at "
                        + SafeText.text(earlier.get().source()));
            }
            if (folder.isForced()) {
                Files.deleteIfExists(summary.target());
            }
            ledger.remove(summary.target());
            Folders.sync(Folders.parent(summary.target()));
            folder.publish(results);
            folder.publish(rejects);
            Folders.sync(Folders.parent(summary.target()));
            folder.publish(summary);
            removeOutdated(results.target());
        });
    }

    private void moveAside(String why) throws IOException {
        // The summary goes last, so that after a kill the next run still knows whose the other files are.
        for (OutputFile kind :
                List.of(OutputFile.CSV_RESULTS, OutputFile.JSON_RESULTS, OutputFile.REJECTS, OutputFile.SUMMARY)) {
            ledger.moveAside(file(kind), why);
            ledger.moveAside(stale(kind), why);
        }
    }

    /** Removes the stale files, and results in the format that is no longer asked for. */
    private void removeOutdated(Path results) throws IOException {
        for (OutputFile kind : OutputFile.PER_INPUT) {
            if (ledger.vouchesFor(stale(kind))) {
                Files.delete(stale(kind));
            }
        }
        for (OutputFile kind : List.of(OutputFile.CSV_RESULTS, OutputFile.JSON_RESULTS)) {
            if (!file(kind).equals(results) && ledger.lists(file(kind))) {
                ledger.remove(file(kind));
            }
        }
    }

    /** Renames a failed input's earlier files, so that they are neither lost nor taken for this run's. */
    void markStale(List<OutputFile> kinds) throws IOException {
        folder.staging().run(() -> {
            for (OutputFile kind : kinds) {
                if (ledger.lists(file(kind)) && Files.exists(file(kind))) {
                    ledger.rename(file(kind), stale(kind));
                }
            }
        });
    }

    /** The source that the summary here names, if that is not this input and still exists. */
    Optional<String> otherSource() throws IOException {
        Optional<InputSummary> summary = InputSummary.read(file(OutputFile.SUMMARY));
        return summary.isPresent() && summary.get().isOfAnotherFile(input)
                ? summary.map(InputSummary::source)
                : Optional.empty();
    }
}
