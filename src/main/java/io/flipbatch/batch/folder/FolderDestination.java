package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.ChecksummedInput;
import io.flipbatch.batch.Destination;
import io.flipbatch.batch.InputResult;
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
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/**
 * Solves an input into its three files in the output folder: results, rejected records and summary. The files get their
 * final names only after the whole input is solved, so nobody can read a half-written file.
 *
 * @param results the kind of file for the results, which is CSV or JSON Lines
 * @param skipUnchanged whether to skip an input whose existing results are still up to date
 */
record FolderDestination(
        OutputFolder folder,
        History history,
        SolveOptions options,
        OutputFile results,
        boolean skipUnchanged,
        Instant started)
        implements Destination {
    @Override
    public Optional<Tally> reusableTally(Input input) throws IOException {
        return skipUnchanged && input instanceof Input.Stored stored
                ? folder.filesOf(input).reusableTally(stored.path(), options, results)
                : Optional.empty();
    }

    @Override
    public boolean isUnreported(Input input) {
        return folder.unreported().contains(input.name());
    }

    @Override
    public Tally solve(Input input, ChecksummedInput bytes, Batch batch) throws IOException {
        Stopwatch stopwatch = new Stopwatch();
        OutputFileSet files = folder.filesOf(input);
        List<AtomicFile> opened = new ArrayList<>();
        try {
            AtomicFile rows = start(files.file(results), opened);
            AtomicFile rejects = start(files.file(OutputFile.REJECTS), opened);
            AtomicFile summary = start(files.file(OutputFile.SUMMARY), opened);
            rejects.stream().write((OutputFile.REJECTS_HEADER + "\n").getBytes(UTF_8));
            Tally tally = batch.solve(
                    input.name(), bytes, rows.stream(), result -> writeIfRejected(result, rejects.stream()));
            InputSummary about = InputSummary.of(
                    input, options, new InputSummary.Checksums(bytes.finish(), rows.checksum(), rejects.checksum()));
            long records = tally.counts().records();
            summary.stream().write(Summary.write(tally, stopwatch.seconds(), records, about));
            folder.publisher().add(files, about, rows, rejects, summary);
            // The publisher now owns these files and will close them. Empty the list, so that this method does not
            // close them too.
            opened.clear();
            return tally;
        } finally {
            IOUtils.closeQuietly(opened.toArray(AtomicFile[]::new));
        }
    }

    /** Starts writing a file under a temporary name, and adds it to the list of files that must be closed. */
    private AtomicFile start(Path target, List<AtomicFile> opened) throws IOException {
        AtomicFile file = folder.staging().start(target);
        opened.add(file);
        return file;
    }

    @Override
    public boolean isStoring(Input input) {
        return folder.publisher().isPending(input.name());
    }

    @Override
    public void awaitStored(Input input) throws IOException {
        folder.publisher().await(input.name());
    }

    private static void writeIfRejected(Result result, OutputStream rejects) throws IOException {
        if (result.parsedRecord() instanceof ParsedRecord.Rejected record) {
            rejects.write(Csv.row(
                    record.line(), record.id().toString(), record.column(), result.attentionReason(), record.text()));
        }
    }

    @Override
    public void markStale(Input input, boolean resultsToo) throws IOException {
        try {
            OutputFileSet files = folder.filesOf(input);
            if (ReplacePolicy.otherExistingInput(files).isEmpty()) {
                files.markStale(resultsToo ? OutputFile.PER_INPUT : List.of(OutputFile.SUMMARY));
            }
        } catch (InvalidPathException e) {
            throw new IOException(FileErrors.cause(e), e);
        }
    }

    @Override
    public void addToHistory(InputResult result) throws IOException {
        history.append(started, result);
    }
}
