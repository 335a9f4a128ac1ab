package io.flipbatch.batch;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.Input;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * The place where a {@link Run} sends each input's results: an output folder, or standard output. Standard output
 * stores nothing, so it needs only {@link #solve}. The other methods have defaults.
 */
public interface Destination {
    /**
     * Solves the input, writes its results, and returns its statistics. The results may still be on their way to the
     * disk, so call {@link #awaitStored} before reporting that the input is done.
     *
     * @param bytes the content of the input. The caller closes this stream
     */
    Tally solve(Input input, ChecksummedInput bytes, Batch batch) throws IOException;

    /** Returns the time at which the run started. This time identifies the run in the history and the summaries. */
    default Instant started() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS);
    }

    /** Returns the statistics that an earlier run stored for this input, if the input can be skipped as unchanged. */
    default Optional<Tally> reusableTally(Input input) throws IOException {
        return Optional.empty();
    }

    /** Returns whether an earlier run solved this input, but was killed before it showed the user its final summary. */
    default boolean isUnreported(Input input) {
        return false;
    }

    /** Returns whether this input's results are still being written to disk. */
    default boolean isStoring(Input input) {
        return false;
    }

    /** Waits until any new results of this input are safely stored. Throws if they could not be stored. */
    default void awaitStored(Input input) throws IOException {}

    /**
     * Marks the output that an earlier run wrote for this input as outdated. Call this when the input fails, so that a
     * user cannot mistake the old files for the results of this run.
     *
     * @param resultsToo true to mark the summary, results and rejected records, or false to mark only the summary
     */
    default void markStale(Input input, boolean resultsToo) throws IOException {}

    /** Records the outcome of one input in the history of runs. */
    default void addToHistory(InputResult result) throws IOException {}
}
