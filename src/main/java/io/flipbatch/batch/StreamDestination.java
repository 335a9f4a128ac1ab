package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.files.Input;
import io.flipbatch.text.SafeText;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends results to standard output, for {@code solve -o -}. It writes no files, so each record that needs attention is
 * logged as a warning instead.
 */
public record StreamDestination(OutputStream out) implements Destination {
    private static final Logger LOG = LoggerFactory.getLogger(StreamDestination.class);

    @Override
    public Tally solve(Input input, ChecksummedInput bytes, Batch batch) throws IOException {
        BlockReader records =
                input instanceof Input.Streamed ? batch.openPipe(input.name(), bytes) : batch.open(input.name(), bytes);
        // If the input comes from a pipe, the sending program may wait for each result row before it sends more. In
        // that case the rows must not be buffered.
        OutputStream rows = records.isLive() ? out : new BufferedOutputStream(out);
        Tally tally = batch.solve(input.name(), records, rows, warnings(input));
        bytes.finish();
        rows.flush();
        return tally;
    }

    /** Returns a callback that logs why a result needs attention, as in {@code a.csv:7: expected 3, but ...}. */
    static IOConsumer<Result> warnings(Input input) {
        String name = SafeText.text(input.name());
        return result -> LOG.warn("{}:{}: {}", name, result.line(), result.attentionReason());
    }
}
