package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.ChecksummedInput;
import io.flipbatch.batch.Destination;
import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.Progress;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Stopwatch;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.rows.Csv;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Publishes each input's results in an output folder, whole or not at all.
 *
 * @param results the kind of file that the results go to
 */
public record FolderDestination(
        OutputFolder folder, History history, SolveOptions options, OutputFile results, boolean skipUnchanged)
        implements Destination {
    @Override
    public Optional<Tally> earlier(Input input) throws IOException {
        return skipUnchanged && input instanceof Input.Stored stored
                ? folder.filesOf(input).standingTally(stored.path(), options, results)
                : Optional.empty();
    }

    @Override
    public boolean isUnreported(Input input) {
        return folder.unreported().contains(input.name());
    }

    @Override
    public Tally solve(Input input, Batch batch, Progress progress) throws IOException {
        Stopwatch stopwatch = new Stopwatch();
        OutputFileSet files = folder.filesOf(input);
        try (ChecksummedInput bytes = ChecksummedInput.open(input, batch, progress);
                AtomicFile rows = files.start(results);
                AtomicFile rejects = files.start(OutputFile.REJECTS);
                AtomicFile summary = files.start(OutputFile.SUMMARY)) {
            rejects.stream().write((OutputFile.REJECTS_HEADER + "\n").getBytes(UTF_8));
            Tally tally = batch.solve(input.name(), bytes, rows.stream(), concern -> write(concern, rejects.stream()));
            InputSummary about = InputSummary.of(
                    input, options, new InputSummary.Checksums(bytes.finish(), rows.finish(), rejects.finish()));
            summary.stream()
                    .write(Summary.write(
                            tally, stopwatch.seconds(), tally.counts().records(), about));
            folder.unreported().add(input.name());
            files.publish(rows, rejects, summary, about);
            return tally;
        }
    }

    private static void write(Result concern, OutputStream rejects) throws IOException {
        if (concern.entry() instanceof ParsedRecord.Rejected record) {
            rejects.write(
                    Csv.row(record.line(), record.id().toString(), record.column(), concern.reason(), record.text()));
        }
    }

    @Override
    public void withdraw(Input input, boolean resultsToo) throws IOException {
        try {
            OutputFileSet files = folder.filesOf(input);
            if (files.otherSource().isEmpty()) {
                files.markStale(resultsToo ? OutputFile.PER_INPUT : List.of(OutputFile.SUMMARY));
            }
        } catch (InvalidPathException e) {
            throw new IOException(FileErrors.cause(e), e);
        }
    }

    @Override
    public void record(Instant run, InputResult result) throws IOException {
        history.append(run, result);
    }
}
