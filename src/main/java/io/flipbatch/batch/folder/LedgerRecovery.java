package io.flipbatch.batch.folder;

import io.flipbatch.io.Checksum;
import io.flipbatch.io.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Enters in the ledger the files that flipbatch wrote without one: version 1.0 kept none, and a folder may have been
 * copied without its hidden files. Only here does anything but the ledger say whose a file is.
 *
 * <p>A file that starts as its kind does is entered with the content that flipbatch left in it, as far as that is
 * known. So one that has been edited since is moved aside like any other.
 */
final class LedgerRecovery {
    /** A run writes its last files within this time of its last row of history. */
    private static final Duration LAST_WRITES = Duration.ofMinutes(1);

    private final Ledger ledger;
    private final Instant lastRunEnded;

    /** Must be made before the run adds to the history. */
    LedgerRecovery(Ledger ledger, Path history) {
        this.ledger = ledger;
        lastRunEnded = Instant.ofEpochMilli(history.toFile().lastModified()).plus(LAST_WRITES);
    }

    /** A file of the whole run, or an input's summary: nothing describes it, so only its time can show an edit. */
    void byTime(OutputFile kind, Path file) throws IOException {
        if (isMissed(kind, file)) {
            boolean untouched = Files.getLastModifiedTime(file).toInstant().isBefore(lastRunEnded);
            ledger.adopt(file, untouched ? Checksum.of(file) : Checksum.EMPTY);
        }
    }

    /** An input's files, stale or not. Its summary has the checksums of the others. */
    void of(OutputFileSet files) throws IOException {
        for (OutputFile kind : OutputFile.PER_INPUT) {
            for (Path file : List.of(files.file(kind), files.stale(kind))) {
                if (kind == OutputFile.SUMMARY) {
                    byTime(kind, file);
                } else if (isMissed(kind, file)) {
                    Optional<Checksum> written = files.earlier()
                            .map(InputSummary::checksums)
                            .map(all -> kind == OutputFile.REJECTS ? all.rejects() : all.results());
                    ledger.adopt(file, written.orElse(Checksum.EMPTY));
                }
            }
        }
    }

    private boolean isMissed(OutputFile kind, Path file) {
        return !ledger.lists(file) && kind.recognises(file);
    }
}
