package io.flipbatch.batch;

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

/** Sends results to a stream, and logs each record that needs attention. It keeps no files. */
public record StreamDestination(OutputStream out) implements Destination {
    private static final Logger LOG = LoggerFactory.getLogger(StreamDestination.class);

    @Override
    public Optional<Tally> earlier(Input input) {
        return Optional.empty();
    }

    @Override
    public Tally solve(Input input, Batch batch, Progress progress) throws IOException {
        String name = SafeText.text(input.name());

        try (ChecksummedInput reading = ChecksummedInput.open(input, batch, progress)) {
            BlockReader records = input instanceof Input.Streamed
                    ? batch.openPipe(input.name(), reading)
                    : batch.open(input.name(), reading);
            // Rows come a chunk at a time, and those of a live pipe must not lie in a buffer.
            OutputStream rows = records.isLive() ? out : new BufferedOutputStream(out);
            Tally tally = batch.solve(
                    input.name(),
                    records,
                    rows,
                    concern -> LOG.warn("{}:{}: {}", name, concern.line(), concern.reason()));
            reading.finish();
            rows.flush();
            return tally;
        }
    }

    @Override
    public void withdraw(Input input, boolean resultsToo) {
        // What went down the stream cannot be taken back. The exit status tells its reader.
    }

    @Override
    public void record(Instant run, InputResult result) {
        // A history is a file.
    }
}
