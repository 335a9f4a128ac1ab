package io.flipbatch.batch;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.Input;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** The place where a {@link Run} sends each input's results: an output folder, or standard output. */
public interface Destination {
    /** Returns the statistics that an earlier run stored for this input, if the input can be skipped as unchanged. */
    Optional<Tally> reusableTally(Input input) throws IOException;

    /** Returns whether an earlier run solved this input, but was killed before it could report the results. */
    default boolean isUnreported(Input input) {
        return false;
    }

    /** Solves the input, writes its results, and returns its statistics. */
    Tally solve(Input input, Batch batch, Progress progress) throws IOException;

    /**
     * Marks the summary from an earlier run as outdated, because the input has failed in this run. Otherwise a user
     * could mistake the old files for this run's.
     *
     * @param resultsToo whether to mark the results and the rejected records as well as the summary
     */
    void markStale(Input input, boolean resultsToo) throws IOException;

    /** Records the outcome of one input in the history of runs. The argument {@code run} is the run's start time. */
    void addToHistory(Instant run, InputResult result) throws IOException;
}
