package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.format.FormatChooser;
import io.flipbatch.io.ReadAhead;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The way through a data set: it solves inputs, one after another, each with all threads, into a {@link ResultSink}.
 */
public final class Batch implements AutoCloseable {
    /** The heap to allow for unpacking, solving and grading the longest packed row, at 8 bytes for each cell. */
    private static final long HEAP_PER_PACKED_BOARD = 8L * BoardEncoding.LONGEST_PACKED_ROW;

    private final SolveOptions options;
    private final BlockLimits limits;
    private final Pipeline pipeline;

    /** The roles that change a result by their absence, and whose columns the user has named. */
    private final List<Role> namedRoles;

    /** The solvers of the input at hand. */
    private final Map<Thread, RecordSolver> solvers = new ConcurrentHashMap<>();

    public Batch(SolveOptions options, int threads) {
        this(
                options,
                threads,
                (options.output().isBulky() ? BlockLimits.FOR_LONG_RESULTS : BlockLimits.DEFAULT).sharedAmong(threads));
    }

    public Batch(SolveOptions options, int threads, BlockLimits limits) {
        this.options = options;
        this.limits = limits;
        pipeline =
                new Pipeline(options.read().spelling().packing().isNone() ? threads : threadsForPackedBoards(threads));
        namedRoles = Stream.of(Role.PUZZLE, Role.TARGET, Role.COLOURS, Role.ATTEMPT)
                .filter(role -> !options.read().columns().getOrDefault(role, "").isEmpty())
                .toList();
    }

    /**
     * Returns as many of the threads as the heap has room for. The limit on bytes that are read at once does not bound
     * packed boards: the mask {@code 1} with the size 8,000,000 takes a few bytes in the file, and megabytes to solve.
     */
    private static int threadsForPackedBoards(int threads) {
        return (int) Math.max(1, Math.min(threads, Runtime.getRuntime().maxMemory() / HEAP_PER_PACKED_BOARD));
    }

    /** Writes a row to {@code results} for each record of the input called {@code name}, in input order. */
    public Tally solve(String name, InputStream input, OutputStream results, Pipeline.Sink<Result> concerns)
            throws IOException {
        return solve(name, open(name, input), results, concerns);
    }

    Tally solve(String name, BlockReader records, OutputStream results, Pipeline.Sink<Result> concerns)
            throws IOException {
        return solve(name, records, new RowSink(name, records.format(), options, results, concerns));
    }

    /**
     * Solves an input for any other purpose than rows.
     *
     * @throws BadInput if the input cannot be read as a whole; any other exception comes from the sink
     */
    public Tally solve(Input input, ResultSink sink) throws IOException {
        try (ChecksummedInput bytes = ChecksummedInput.open(input, this, new Progress(List.of()))) {
            Tally tally = solve(input.name(), open(input.name(), bytes), sink);
            bytes.finish();
            return tally;
        }
    }

    /** The bytes of a regular file, which the solvers' threads help to read. */
    InputStream read(Path file) throws IOException {
        return ReadAhead.open(file, pipeline.helpers());
    }

    /** Works out the format of the input called {@code name}, and reads no further. */
    public BlockReader open(String name, InputStream input) throws BadInput {
        return FormatChooser.open(name, input, options.read(), options.output().namedColumns(), limits);
    }

    /** The same for a pipe, whose writer may wait for each answer. */
    BlockReader openPipe(String name, InputStream pipe) throws BadInput {
        return FormatChooser.openPipe(
                name, pipe, options.read(), options.output().namedColumns(), limits);
    }

    private Tally solve(String name, BlockReader records, ResultSink sink) throws IOException {
        solvers.clear();
        Function<Thread, RecordSolver> newSolver = thread -> new RecordSolver(
                name, options.read(), options.effort(), options.output().groupBy());
        pipeline.run(
                records,
                chunk -> solve(
                        chunk, solvers.computeIfAbsent(Thread.currentThread(), newSolver), sink, records.isLive()),
                ResultSink.Part::deliver);
        Tally tally = new Tally();
        solvers.values().forEach(solver -> tally.add(solver.tally()));
        tally.checkGroups();
        tally.addColumns(records.finish());
        sink.end(tally);
        return tally;
    }

    /** The proof that has been under way the longest, if any. Any thread may ask. */
    public Optional<RunningProof> longestProof() {
        return solvers.values().stream()
                .flatMap(solver -> solver.longProof().stream())
                .min(Comparator.comparingLong(RunningProof::since));
    }

    private ResultSink.Part solve(Chunk chunk, RecordSolver solver, ResultSink sink, boolean isLive) {
        ResultSink.Part part = sink.newPart(chunk.size());
        for (int i = 0; i < chunk.size(); i++) {
            ParsedRecord entry = null;
            try {
                entry = chunk.read(i);
                if (entry != null) {
                    part.add(solver.solve(sink.admit(isLive ? withNamedColumns(entry) : entry)));
                }
            } catch (UncheckedIOException e) {
                if (!isLive || !(e.getCause() instanceof BadInput.OneRecord fault)) {
                    throw e;
                }
                part.add(solver.solve(fault.rejection(entry)));
            }
        }
        return part;
    }

    /** A file fails at its end for a column that no record had. A pipe's answers have been acted on by then. */
    private ParsedRecord withNamedColumns(ParsedRecord entry) {
        for (Role role : namedRoles) {
            if (entry instanceof ParsedRecord.Valid && !entry.fields().columns().has(role)) {
                String header = SafeText.quote(options.read().columns().getOrDefault(role, ""));
                throw new BadInput.OneRecord(entry.line(), "there is no " + header + " for the " + role).unchecked();
            }
        }
        return entry;
    }

    @Override
    public void close() {
        pipeline.close();
    }
}
