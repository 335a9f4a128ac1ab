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
 * Adds missing entries to the {@link Ledger}, the hidden list of the files that flipbatch wrote. Entries can be missing
 * because version 1.0 kept no such list, or because a user copied the folder without its hidden files.
 *
 * <p>A file counts as flipbatch's own if it starts with the text that flipbatch writes in that kind of file. It is
 * listed with its original checksum if that is known, and otherwise with the checksum of an empty file. A file that may
 * have been edited therefore does not match its entry, and is renamed instead of overwritten.
 */
final class LedgerRecovery {
    /**
     * A run writes its summaries and report just after its last row of {@code history.csv}. A file that was modified
     * more than this long after the history is assumed to have been edited by a user.
     */
    private static final Duration LAST_WRITES = Duration.ofMinutes(1);

    private final Ledger ledger;
    private final Instant lastRunEnded;

    /**
     * Notes when the previous run ended, from the modification time of the history file. Call this before the current
     * run appends to the history.
     */
    LedgerRecovery(Ledger ledger, Path history) {
        this.ledger = ledger;
        lastRunEnded = Instant.ofEpochMilli(history.toFile().lastModified()).plus(LAST_WRITES);
    }

    /**
     * Adds a file to the ledger if it is missing there, using its modification time to tell whether it was edited. This
     * is for files such as {@code summary.json}, whose checksum is not stored in any other file.
     */
    void recoverByTime(OutputFile kind, Path file) throws IOException {
        if (isMissingFromLedger(kind, file)) {
            boolean isUnedited = Files.getLastModifiedTime(file).toInstant().isBefore(lastRunEnded);
            ledger.register(file, isUnedited ? Checksum.of(file) : Checksum.EMPTY);
        }
    }

    /**
     * Adds any of one input's output files that the ledger lacks, including those renamed to {@code *.stale}. The
     * original checksums of the results and rejects come from the input's summary.
     */
    void recover(OutputFileSet files) throws IOException {
        for (OutputFile kind : OutputFile.PER_INPUT) {
            for (Path file : List.of(files.file(kind), files.stale(kind))) {
                if (kind == OutputFile.SUMMARY) {
                    recoverByTime(kind, file);
                } else if (isMissingFromLedger(kind, file)) {
                    Optional<Checksum> original = files.earlierSummary()
                            .map(InputSummary::checksums)
                            .map(checksums -> kind == OutputFile.REJECTS ? checksums.rejects() : checksums.results());
                    ledger.register(file, original.orElse(Checksum.EMPTY));
                }
            }
        }
    }

    private boolean isMissingFromLedger(OutputFile kind, Path file) {
        return !ledger.isListed(file) && kind.matchesStartOf(file);
    }
}
