package io.flipbatch.batch;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.Input;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Where an input's results go. */
public interface Destination {
    /** The tally of the input's earlier results, if they still stand and need not be made again. */
    Optional<Tally> earlier(Input input) throws IOException;

    /** Whether the run that made the input's earlier results ended before it could report them. */
    default boolean isUnreported(Input input) {
        return false;
    }

    /** Solves the input, and delivers its results. */
    Tally solve(Input input, Batch batch, Progress progress) throws IOException;

    /** Marks a failed input's earlier summary as stale, and perhaps its results too, lest they pass for this run's. */
    void withdraw(Input input, boolean resultsToo) throws IOException;

    /** Keeps a record of what became of an input. */
    void record(Instant run, InputResult result) throws IOException;
}
