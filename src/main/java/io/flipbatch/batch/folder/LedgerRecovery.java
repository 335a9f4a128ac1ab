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
 * Repairs the {@link Ledger}, a hidden file that lists the name and checksum of each file that flipbatch wrote. Entries
 * can be missing because version 1.0 kept no ledger, or because a user copied the folder without its hidden files.
 *
 * <p>An unlisted file is added if it starts like a flipbatch output file, for example with the right CSV header. If we
 * cannot rule out that a user edited the file, we list it with a deliberately wrong checksum. flipbatch then treats the
 * file as edited, and renames it instead of overwriting it.
 */
final class LedgerRecovery {
    /**
     * How long a run may take to write its reports, such as {@code summary.json}, after its last write to {@code
     * history.csv}. If a report was modified later than this, we assume that a user edited it.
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
     * Adds a report such as {@code summary.json} to the list of files that flipbatch wrote, if the list lacks the
     * report. Edits are normally detected with a stored checksum, but none exists here. So we go by the modification
     * time, and assume that a report changed after the previous run was edited by a user.
     */
    void recoverByTime(OutputFile kind, Path file) throws IOException {
        if (isMissingFromLedger(kind, file)) {
            boolean isUnedited = Files.getLastModifiedTime(file).toInstant().isBefore(lastRunEnded);
            ledger.register(file, isUnedited ? Checksum.of(file) : Checksum.EMPTY);
        }
    }

    /**
     * Adds one input's output files to the list of files that flipbatch wrote, if they are not listed yet. Files that
     * were renamed to {@code *.stale} are added too.
     *
     * <p>To detect edits later, the list needs the checksum that each file had when it was written. For the results
     * file and the rejects file, we copy the checksum from the JSON summary that was written with them.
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
