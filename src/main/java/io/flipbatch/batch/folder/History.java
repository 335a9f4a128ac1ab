package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.rows.Csv;
import io.flipbatch.io.FileErrors;
import io.flipbatch.io.Release;
import io.flipbatch.text.SafeText;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Appends to {@code history.csv}, which has one row for each input of each run. {@link PastRun} reads the file back.
 *
 * <p>An input's row is added after its results are safely stored. The row is added in a single write, so killing the
 * run never leaves half a row. But rows can be missing after a kill: a run with more than 64 inputs stores small inputs
 * in groups, so several finished inputs may not have their rows yet. The next run reports those inputs as new.
 */
final class History implements Closeable {
    static final String HEADER =
            "run,input,state,records,solved,unsolvable,unproven,rejected,mismatched,unsolvableRate,wallSeconds,version";

    private final FileChannel channel;

    /** Opens the folder's history file. Creates a new file if none exists that starts with flipbatch's header. */
    History(OutputFolder folder) throws IOException {
        Path file = folder.file(OutputFile.HISTORY);
        if (!OutputFile.HISTORY.matchesStartOf(file)) {
            folder.write(OutputFile.HISTORY, (HEADER + "\n").getBytes(UTF_8));
        }
        channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /**
     * Adds a row for one input of the run that started at the time {@code run}. A failed write leaves no partial row.
     */
    void append(Instant run, InputResult input) throws IOException {
        List<@Nullable Object> row = new ArrayList<>(List.of(run, SafeText.text(input.name()), input.state()));
        row.addAll(Summary.fields(input.counts()).values());
        row.addAll(List.of(input.wallSeconds(), Release.VERSION));
        long end = channel.size();
        try {
            OutputStream out = Channels.newOutputStream(channel.position(end));
            // A text editor or a power cut may have left the file without a final line break.
            if (!endsWithNewline(end)) {
                out.write('\n');
            }
            out.write(Csv.row(row.toArray()));
        } catch (IOException e) {
            channel.truncate(end);
            throw new IOException("cannot add to " + OutputFile.HISTORY.fileName() + ": " + FileErrors.cause(e), e);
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
