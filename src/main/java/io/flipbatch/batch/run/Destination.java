package io.flipbatch.batch.run;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.source.Input;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Where an input's results go. */
public sealed interface Destination permits FolderDestination, StreamDestination {
    /** The tally of the input's earlier results, if they still stand and need not be made again. */
    Optional<Tally> earlier(Input input) throws IOException;

    /** Solves the input, and delivers its results. */
    Tally solve(Input input, Batch batch, Progress progress) throws IOException;

    /** Sets aside these of a failed input's earlier files, so that they do not pass for this run's. */
    void withdraw(Input input, List<OutputFile> kinds) throws IOException;

    /** Keeps a record of what became of an input. */
    void record(Instant run, InputResult result) throws IOException;
}
