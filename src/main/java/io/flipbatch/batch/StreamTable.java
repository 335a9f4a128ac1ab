package io.flipbatch.batch;

import io.flipbatch.batch.rows.SharedTable;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.files.Input;
import io.flipbatch.io.RereadableBytes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;

/** Sends the results of several inputs to standard output as one table, for {@code solve a.csv b.csv -o -}. */
public final class StreamTable extends StreamDestination {
    private final SolveOptions options;
    private final SharedTable table;

    /** Works out the columns of the table, and writes its header. */
    public StreamTable(OutputStream out, List<Input> inputs, SolveOptions options) throws IOException {
        super(out);
        this.options = options;
        table = new SharedTable(
                options.read().hasAttempts(), options.output(), options.read().moves());
        if (table.needsColumnsOfInputs()) {
            try (Batch batch = new Batch(options, 1)) {
                addColumns(inputs, batch);
            }
        }
        out.write(table.header());
    }

    /**
     * Reads the start of each regular file to find its columns. A pipe is left alone, since it can be read only once.
     */
    private void addColumns(List<Input> inputs, Batch batch) throws IOException {
        for (Input input : inputs) {
            if (input instanceof Input.Stored stored && Files.isRegularFile(stored.path())) {
                try (ChecksummedInput bytes = ChecksummedInput.open(input, batch, new Progress(List.of()))) {
                    table.addColumnsOf(batch.open(input.name(), bytes).format());
                } catch (BadInput reportedWhenItIsSolved) {
                    // This input will fail in the same way when its turn comes, so it needs no columns.
                }
            }
        }
    }

    /**
     * Solves an input, and adds its rows to the table only if the whole input succeeds. Some faults are found only
     * after the last record, and a reader of the table could not tell such an input's rows from good rows.
     */
    @Override
    public Tally solve(Input input, Batch batch, Progress progress) throws IOException {
        Tally tally = new Tally();
        try (ChecksummedInput bytes = ChecksummedInput.open(input, batch, progress);
                RereadableBytes rows = RereadableBytes.of(held -> {
                    BlockReader records = batch.open(input.name(), bytes);
                    RowSink sink = new RowSink(
                            input.name(), table.layout(input.name(), records.format()), options, held, warnings(input));
                    tally.add(batch.solve(input.name(), records, sink));
                })) {
            bytes.finish();
            rows.copyTo(out);
        }
        return tally;
    }
}
