package io.flipbatch.batch;

import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.rows.ResultLayout;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.format.FormatChooser;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/**
 * Solves all the records of an input on several threads, passes the results on in input order, and returns the input's
 * statistics. The commands {@code solve} and {@code audit} each create one batch, and use it for one input after
 * another.
 */
public final class Batch implements AutoCloseable {
    /**
     * The memory, in bytes, that one thread may need for the largest board in a compact format such as a bit mask. The
     * largest board has 8 million cells, and decoding, solving and grading it take up to 8 bytes per cell.
     */
    private static final long HEAP_PER_PACKED_BOARD = 8L * BoardEncoding.LONGEST_PACKED_ROW;

    private final SolveOptions options;
    private final BlockLimits limits;
    private final Pipeline pipeline;

    /**
     * The fields that are normally optional, but are required because the user named a column for them. For example,
     * {@code --column target=goal} puts {@code TARGET} in this list. Without the list, a record from a pipe that lacks
     * "goal" would silently be solved for the default target.
     */
    private final List<Role> namedRoles;

    /**
     * Each worker thread's solver for the current input. A solver is not thread-safe, so threads do not share solvers.
     */
    private final Map<Thread, RecordSolver> solvers = new ConcurrentHashMap<>();

    public Batch(SolveOptions options, int threads) {
        this(options, threads, limitsFor(options.output()).sharedAmong(threads));
    }

    public Batch(SolveOptions options, int threads, BlockLimits limits) {
        this.options = options;
        this.limits = limits;
        pipeline = new Pipeline(options.read().hasPackedBoards() ? threadsForPackedBoards(threads) : threads);
        namedRoles = Stream.of(Role.PUZZLE, Role.TARGET, Role.COLOURS, Role.ATTEMPT)
                .filter(role -> !options.read().columns().getOrDefault(role, "").isEmpty())
                .toList();
    }

    private static BlockLimits limitsFor(OutputOptions output) {
        return output.hasLongRows() ? BlockLimits.FOR_LONG_RESULTS : BlockLimits.DEFAULT;
    }

    /**
     * Lowers the number of threads, if necessary, so that the heap has room for one huge board per thread. With a
     * compact board format, even a tiny file can need this much memory. For example, a record of a few bytes can
     * describe a row of 8,000,000 bulbs in which only one bulb is on.
     */
    private static int threadsForPackedBoards(int threads) {
        return (int) Math.max(1, Math.min(threads, Runtime.getRuntime().maxMemory() / HEAP_PER_PACKED_BOARD));
    }

    /**
     * Solves an input, and writes a row to {@code results} for each record, in input order.
     *
     * @param needingAttention receives the results that a person should look at: the record is invalid, its minimum
     *     number of moves could not be proved, or its expected answer is wrong
     */
    public Tally solve(String name, InputStream input, OutputStream results, IOConsumer<Result> needingAttention)
            throws IOException {
        return solve(name, open(name, input), results, needingAttention);
    }

    Tally solve(String name, BlockReader records, OutputStream results, IOConsumer<Result> needingAttention)
            throws IOException {
        ResultLayout layout = ResultLayout.of(records.format(), options.read(), options.output());
        results.write(layout.header());
        return solve(name, records, new RowSink(name, layout, results, needingAttention));
    }

    /**
     * Solves an input, and passes the results to {@code sink} instead of writing rows. Audits use this method.
     *
     * @throws BadInput if the entire input is unusable, for example because it has no header
     * @throws IOException if the sink fails
     */
    public Tally solve(Input input, ResultSink sink) throws IOException {
        try (ChecksummedInput bytes = read(input, count -> {})) {
            Tally tally = solve(input.name(), open(input.name(), bytes), sink);
            bytes.finish();
            return tally;
        }
    }

    SolveOptions options() {
        return options;
    }

    /** Opens an input's bytes. After each read, {@code progress} receives the number of bytes that were read. */
    ChecksummedInput read(Input input, LongConsumer progress) throws BadInput {
        return ChecksummedInput.open(input, pipeline.readAheadExecutor(), progress);
    }

    /** Detects the format of an input from its name and its first bytes, and returns a reader for its records. */
    public BlockReader open(String name, InputStream input) throws BadInput {
        return FormatChooser.open(name, input, options.read(), options.output().namedColumns(), limits);
    }

    /**
     * Returns a reader for the records in a pipe. The program that writes to the pipe may wait for each answer before
     * it sends the next record, so this reader does not wait for more input than it needs.
     */
    BlockReader openPipe(String name, InputStream pipe) throws BadInput {
        return FormatChooser.openPipe(
                name, pipe, options.read(), options.output().namedColumns(), limits);
    }

    Tally solve(String name, BlockReader records, ResultSink sink) throws IOException {
        solvers.clear();
        pipeline.run(records, chunk -> solveChunk(name, chunk, sink, records.isLive()), ResultSink.Part::deliver);
        Tally tally = new Tally();
        solvers.values().forEach(solver -> tally.add(solver.tally()));
        tally.checkGroups();
        tally.addColumns(records.finish());
        sink.end(tally);
        return tally;
    }

    /**
     * Returns the progress of the slowest board, for the progress display. If several threads are searching for a
     * shortest solution, this is the search that started first. Any thread may call this method.
     */
    public Optional<RunningProof> longestProof() {
        return solvers.values().stream()
                .flatMap(solver -> solver.runningProof().stream())
                .min(Comparator.comparingLong(RunningProof::since));
    }

    private ResultSink.Part solveChunk(String name, Chunk chunk, ResultSink sink, boolean isLive) {
        RecordSolver solver =
                solvers.computeIfAbsent(Thread.currentThread(), thread -> new RecordSolver(name, options));
        ResultSink.Part part = sink.newPart(chunk.size());
        for (int i = 0; i < chunk.size(); i++) {
            ParsedRecord record = null;
            try {
                record = chunk.read(i);
                if (record != null) {
                    if (isLive) {
                        requireNamedColumns(record);
                    }
                    part.add(solver.solve(sink.checkBeforeSolving(record)));
                }
            } catch (UncheckedIOException e) {
                // When reading a file, a fault such as a record with a missing column fails the whole file. When
                // answering records one by one from a pipe, the earlier answers cannot be taken back, so only the
                // faulty record is rejected.
                if (!isLive || !(e.getCause() instanceof BadInput.OneRecord fault)) {
                    throw e;
                }
                part.add(solver.solve(fault.rejection(record)));
            }
        }
        return part;
    }

    /**
     * Throws if the record lacks a column that the user named with {@code --column}.
     *
     * <p>This check is for records from a pipe, which are answered immediately. A file is checked only once, after its
     * last record, because the results of a file can still be discarded at that point.
     */
    private void requireNamedColumns(ParsedRecord record) {
        for (Role role : namedRoles) {
            if (record instanceof ParsedRecord.Valid
                    && !record.fields().columns().has(role)) {
                String header = SafeText.quote(options.read().columns().getOrDefault(role, ""));
                throw new BadInput.OneRecord(record.line(), "there is no " + header + " for the " + role).unchecked();
            }
        }
    }

    @Override
    public void close() {
        pipeline.close();
    }
}
