package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.files.Input;
import io.flipbatch.text.SafeText;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends results to standard output, for {@code solve -o -}. It writes no files, so each record that needs attention is
 * logged as a warning instead.
 */
public sealed class StreamDestination implements Destination permits StreamTable {
    private static final Logger LOG = LoggerFactory.getLogger(StreamDestination.class);

    final OutputStream out;

    public StreamDestination(OutputStream out) {
        this.out = out;
    }

    @Override
    public Optional<Tally> reusableTally(Input input) {
        return Optional.empty();
    }

    @Override
    public Tally solve(Input input, Batch batch, Progress progress) throws IOException {
        try (ChecksummedInput bytes = ChecksummedInput.open(input, batch, progress)) {
            BlockReader records = input instanceof Input.Streamed
                    ? batch.openPipe(input.name(), bytes)
                    : batch.open(input.name(), bytes);
            // If the input comes from a pipe, the sending program may wait for each result row before it sends more. In
            // that case the rows must not be buffered.
            OutputStream rows = records.isLive() ? out : new BufferedOutputStream(out);
            Tally tally = batch.solve(input.name(), records, rows, warnings(input));
            bytes.finish();
            rows.flush();
            return tally;
        }
    }

    static Pipeline.Sink<Result> warnings(Input input) {
        String name = SafeText.text(input.name());
        return result -> LOG.warn("{}:{}: {}", name, result.line(), result.attentionReason());
    }

    @Override
    public void markStale(Input input, boolean resultsToo) {
        // Rows that were written to a stream cannot be taken back. The exit code tells the reader that the input
        // failed.
    }

    @Override
    public void addToHistory(Instant run, InputResult result) {
        // There is no history file when the results go to a stream.
    }
}
