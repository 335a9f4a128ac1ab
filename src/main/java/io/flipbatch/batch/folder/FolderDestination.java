package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Trouble;
import io.flipbatch.batch.output.Csv;
import io.flipbatch.batch.run.ChecksummedInput;
import io.flipbatch.batch.run.Destination;
import io.flipbatch.batch.run.InputResult;
import io.flipbatch.batch.run.Progress;
import io.flipbatch.batch.run.Stopwatch;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.summary.Summary;
import io.flipbatch.input.Entry;
import io.flipbatch.input.source.Input;
import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Failures;
import io.flipbatch.io.Release;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Publishes each input's results in an output folder, whole or not at all. */
public record FolderDestination(OutputFolder folder, History history, SolveOptions options, boolean skipUnchanged)
        implements Destination {
    @Override
    public Optional<Tally> earlier(Input input) throws IOException {
        Path summary = folder.file(OutputFile.SUMMARY, input.name());
        boolean stands = skipUnchanged
                && input instanceof Input.Stored stored
                && InputSummary.read(summary)
                        .filter(earlier -> earlier.stillHolds(stored, options, folder))
                        .isPresent();
        return stands ? Summary.read(Files.newInputStream(summary)) : Optional.empty();
    }

    @Override
    public Tally solve(Input input, Batch batch, Progress progress) throws IOException {
        Stopwatch stopwatch = new Stopwatch();
        String name = input.name();
        try (ChecksummedInput reading = ChecksummedInput.open(input, batch, progress);
                AtomicFile results = folder.stage(folder.file(OutputFile.RESULTS, name));
                AtomicFile rejects = folder.stage(folder.file(OutputFile.REJECTS, name))) {
            rejects.stream().write((OutputFile.REJECTS_HEADER + "\n").getBytes(UTF_8));
            Tally tally = batch.solve(name, reading, results.stream(), trouble -> write(trouble, rejects.stream()));
            InputSummary summary = new InputSummary(
                    Release.VERSION,
                    name,
                    InputSummary.source(input),
                    options.fingerprint(),
                    new InputSummary.Checksums(reading.finish(), results.finish(), rejects.finish()));
            folder.publish(
                    name,
                    results,
                    rejects,
                    Summary.write(tally, stopwatch.seconds(), tally.counts().records(), summary));
            return tally;
        }
    }

    private static void write(Trouble trouble, OutputStream rejects) throws IOException {
        if (trouble instanceof Trouble.Rejected rejected) {
            Entry.Rejected record = rejected.record();
            rejects.write(
                    Csv.row(record.line(), record.id().toString(), record.column(), trouble.reason(), record.text()));
        }
    }

    @Override
    public void withdraw(Input input, boolean resultsToo) throws IOException {
        try {
            if (InputSummary.otherSource(folder.file(OutputFile.SUMMARY, input.name()), input)
                    .isEmpty()) {
                folder.setAside(input.name(), resultsToo ? OutputFile.PER_INPUT : List.of(OutputFile.SUMMARY));
            }
        } catch (InvalidPathException e) {
            throw new IOException(Failures.cause(e), e);
        }
    }

    @Override
    public void record(Instant run, InputResult result) throws IOException {
        history.append(run, result);
    }
}
