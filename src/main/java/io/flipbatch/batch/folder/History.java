package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.rows.Csv;
import io.flipbatch.io.FileErrors;
import io.flipbatch.io.Release;
import io.flipbatch.text.SafeText;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Appends to {@code history.csv}, which has one row for each input of each run. {@link PastRun} reads the file back.
 *
 * <p>An input's row is added after its results are safely stored. If the process dies between these two steps, the next
 * run adds the missing row. Each row is added in a single write, so a killed process never leaves half a row.
 */
final class History implements Closeable {
    static final String HEADER =
            "run,input,state,records,solved,unsolvable,unproven,rejected,mismatched,unsolvableRate,wallSeconds,version";

    /**
     * Matches the last ten columns of a row in {@code history.csv}. Removing the match leaves the first two columns,
     * "run" and "input". The pattern counts commas from the end of the row, because an input's name can contain a
     * comma.
     */
    private static final Pattern AFTER_NAME = Pattern.compile("(,[^,]*){10}$");

    private final OutputFolder folder;
    private final FileChannel channel;

    /** Opens {@code history.csv}. If the file is missing or does not start with {@link #HEADER}, starts a new file. */
    History(OutputFolder folder) throws IOException {
        this.folder = folder;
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

    /**
     * Completes {@code history.csv} after a run was killed. For example, the run may have saved the results of {@code
     * a.csv} and died before adding a row for {@code a.csv}. This method rebuilds the row from the JSON summary that
     * was saved with the results.
     *
     * @param killedRun the time at which the killed run started
     */
    void addMissingRows(Instant killedRun) throws IOException {
        Set<String> present;
        try (Stream<String> rows = Files.lines(folder.file(OutputFile.HISTORY), ISO_8859_1)) {
            present = rows.filter(row -> row.startsWith(killedRun + ","))
                    .map(row -> AFTER_NAME.matcher(row).replaceFirst("\n"))
                    .collect(toSet());
        }
        for (String input : folder.unreported().list()) {
            String runAndName = new String(Csv.row(killedRun, SafeText.text(input)), ISO_8859_1);
            // Use java.io.File here, because creating a Path throws for some names, such as a non-ASCII name in an
            // ASCII locale. For such a name, File.isFile() just returns false.
            File summary = new File(folder.path().toFile(), OutputFile.SUMMARY.fileName(input));
            if (!present.contains(runAndName)
                    && summary.isFile()
                    && summary.lastModified() >= killedRun.toEpochMilli()) {
                InputResult result = Summary.readResult(input, summary.toPath()).orElse(null);
                if (result != null) {
                    append(killedRun, result);
                }
            }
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
