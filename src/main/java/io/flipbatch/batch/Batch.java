package io.flipbatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.batch.stats.RecordSolver;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.Entry;
import io.flipbatch.input.Limits;
import io.flipbatch.input.Records;
import io.flipbatch.input.format.Formats;
import io.flipbatch.io.ReadAhead;
import io.flipbatch.puzzle.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Solves inputs, one after another, each with all threads. */
public final class Batch implements AutoCloseable {
    /** The columns that every results file starts with. */
    public static final String RESULTS_HEADER = "line,id,puzzle,size,status,answer";

    private final SolveOptions options;
    private final Limits limits;
    private final Pipeline pipeline;
    private final ReadAhead readAhead;

    public Batch(SolveOptions options, int threads) {
        this(options, threads, (options.moves() ? Limits.WITH_MOVES : Limits.DEFAULT).sharedAmong(threads));
    }

    public Batch(SolveOptions options, int threads, Limits limits) {
        this.options = options;
        this.limits = limits;
        pipeline = new Pipeline(threads);
        readAhead = new ReadAhead(pipeline.helpers());
    }

    /**
     * Writes a row to {@code results} for each record of the input called {@code name}, in input order.
     *
     * @throws BadInput if the input cannot be read as a whole; any other exception comes from the output
     */
    public Tally solve(String name, InputStream input, OutputStream results, Pipeline.Sink<Trouble> troubles)
            throws IOException {
        return solve(name, open(name, input), results, troubles);
    }

    /** The bytes of a regular file, which the solvers' threads help to read. */
    public InputStream read(Path file) throws IOException {
        return readAhead.open(file);
    }

    /** Works out the format of the input called {@code name}, and reads no further. */
    public Records open(String name, InputStream input) throws BadInput {
        return Formats.open(name, input, options.read(), limits);
    }

    /** Solves an input that has been opened. */
    public Tally solve(String name, Records records, OutputStream results, Pipeline.Sink<Trouble> troubles)
            throws IOException {
        boolean checks = records.format().hasExpected();
        results.write(ResultRows.header(checks, options.moves()).getBytes(UTF_8));
        Map<Thread, RecordSolver> scorers = new ConcurrentHashMap<>();
        pipeline.run(
                records,
                chunk -> solve(
                        chunk,
                        checks,
                        scorers.computeIfAbsent(
                                Thread.currentThread(), thread -> new RecordSolver(name, options.effort()))),
                rows -> {
                    rows.writeTo(results);
                    for (Trouble trouble : rows.troubles()) {
                        troubles.accept(trouble);
                    }
                });
        records.finish();
        Tally tally = new Tally();
        scorers.values().forEach(scorer -> tally.add(scorer.tally()));
        return tally;
    }

    private ResultRows solve(Chunk chunk, boolean checks, RecordSolver scorer) {
        ResultRows rows = new ResultRows(checks, options.moves(), chunk.size());
        for (int i = 0; i < chunk.size(); i++) {
            Entry entry = chunk.read(i);
            if (entry instanceof Entry.Valid record) {
                Outcome outcome = scorer.solve(record);
                rows.add(record, outcome, scorer.check(record, outcome));
            } else if (entry instanceof Entry.Rejected record) {
                scorer.reject(record);
                rows.add(record);
            }
        }
        return rows;
    }

    @Override
    public void close() {
        pipeline.close();
    }
}
