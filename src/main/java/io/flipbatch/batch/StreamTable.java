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
     * Collects the column names of all input files for the table's header, by reading the start of each file. A pipe is
     * skipped, because it can be read only once.
     */
    private void addColumns(List<Input> inputs, Batch batch) throws IOException {
        for (Input input : inputs) {
            if (input instanceof Input.Stored stored && Files.isRegularFile(stored.path())) {
                try (ChecksummedInput bytes = ChecksummedInput.open(input, batch, new Progress(List.of()))) {
                    table.addColumnsOf(batch.open(input.name(), bytes).format());
                } catch (BadInput reportedWhenItIsSolved) {
                    // Ignore the error for now. It will occur again, and be reported, when this input is solved. A
                    // failed input adds no rows to the table, so the header does not need its columns.
                }
            }
        }
    }

    /**
     * Solves an input, and holds its result rows back until the whole input has succeeded. An input can still fail
     * after its last record, for example if the file changed while it was being read. Rows that were already printed
     * could not be taken back, and would look like good results.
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
