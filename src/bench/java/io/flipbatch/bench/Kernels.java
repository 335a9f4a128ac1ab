package io.flipbatch.bench;

import io.flipbatch.batch.Batch;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.Chunk;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Instance;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * JMH benchmarks for the stages of processing a record: finding its end, parsing it, solving it and writing its result.
 * Each benchmark includes all earlier stages. They run on one warmed-up thread, and read from memory. One JMH operation
 * is one megabyte, so milliseconds per operation equal seconds per gigabyte.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(Kernels.MEGABYTES)
@Fork(value = 1, jvmArgs = "-Xmx512m")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class Kernels {
    static final int MEGABYTES = 100;

    private static final String NAME = "input.csv";

    @Param({"GRID", "MIXED", "RGB", "BULBS", "OTHELLO"})
    public String workload;

    private final Batch batch =
            new Batch(new SolveOptions(ReadOptions.DEFAULTS, OutputOptions.DEFAULTS, Instance.DEFAULT_EFFORT), 1);
    private byte[] table;

    @Setup
    public void generate() throws IOException {
        Path file = Files.createTempFile("flipbatch", ".csv");
        table = Files.readAllBytes(Workload.valueOf(workload).write(file, MEGABYTES, Workload.FileFormat.TABLE));
        Files.delete(file);
    }

    @TearDown
    public void close() {
        batch.close();
    }

    @Benchmark
    public void stage1Frame(Blackhole sink) throws IOException {
        forEachChunk(sink::consume);
    }

    @Benchmark
    public void stage2Pack(Blackhole sink) throws IOException {
        forEachRecord(sink::consume);
    }

    @Benchmark
    public void stage3Solve(Blackhole sink) throws IOException {
        forEachRecord(record -> sink.consume(record.instance().solve(Instance.DEFAULT_EFFORT)));
    }

    @Benchmark
    public Tally stage4Write() throws IOException {
        return batch.solve(NAME, new ByteArrayInputStream(table), OutputStream.nullOutputStream(), none -> {});
    }

    private void forEachRecord(Consumer<ParsedRecord.Valid> action) throws IOException {
        forEachChunk(chunk -> {
            for (int i = 0; i < chunk.size(); i++) {
                action.accept((ParsedRecord.Valid) chunk.read(i));
            }
        });
    }

    private void forEachChunk(Consumer<Chunk> action) throws IOException {
        BlockReader records = batch.open(NAME, new ByteArrayInputStream(table));
        for (List<Chunk> block = records.nextBlock(); !block.isEmpty(); block = records.nextBlock()) {
            block.forEach(action);
        }
    }
}
