package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.output.Csv;
import io.flipbatch.batch.run.InputResult;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.io.Failures;
import io.flipbatch.io.Release;
import io.flipbatch.text.Visible;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/**
 * {@code history.csv}: a row for each run and input. A row is one line, added by one write as its input ends, so a
 * kill loses none and tears none.
 */
public final class History implements Closeable {
    static final String HEADER =
            "run,input,state,records,solved,unsolvable,unproven,rejected,mismatched,unsolvableRate,wallSeconds,version";

    private final FileChannel channel;

    private History(FileChannel channel) {
        this.channel = channel;
    }

    /** Opens the folder's history, and starts one where there is none of ours. */
    public static History open(OutputFolder folder) throws IOException {
        Path file = folder.file(OutputFile.HISTORY);
        if (!OutputFile.HISTORY.recognises(file)) {
            folder.write(OutputFile.HISTORY, (HEADER + "\n").getBytes(UTF_8));
        }
        return new History(FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE));
    }

    void append(Instant run, InputResult input) throws IOException {
        Counts counts = input.counts();
        byte[] row = Csv.row(
                run,
                Visible.text(input.name()),
                input.state(),
                counts.records(),
                counts.solved(),
                counts.unsolvable(),
                counts.unproven(),
                counts.rejected(),
                counts.mismatched(),
                counts.unsolvableRate(),
                input.wallSeconds(),
                Release.VERSION);
        long end = channel.size();
        ByteBuffer bytes = ByteBuffer.allocate(row.length + 1);
        // An editor or a power cut may have left the last line open.
        if (!endsWithNewline(end)) {
            bytes.put((byte) '\n');
        }
        bytes.put(row).flip();
        try {
            channel.position(end);
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException e) {
            channel.truncate(end);
            throw new IOException("cannot add to " + OutputFile.HISTORY.fileName() + ": " + Failures.cause(e), e);
        }
    }

    private boolean endsWithNewline(long end) throws IOException {
        ByteBuffer last = ByteBuffer.allocate(1);
        return channel.read(last, end - 1) == 1 && last.get(0) == '\n';
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            channel.force(false);
        }
    }
}
