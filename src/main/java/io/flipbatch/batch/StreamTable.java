package io.flipbatch.batch;

import io.flipbatch.batch.rows.ResultLayout;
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
public final class StreamTable implements Destination {
    private final OutputStream out;
    private final SharedTable table;

    /** Works out the columns of the table, and writes its header. */
    public StreamTable(OutputStream out, List<Input> inputs, SolveOptions options) throws IOException {
        this.out = out;
        table = new SharedTable(options.read(), options.output());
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
                try (ChecksummedInput bytes = batch.read(input, count -> {})) {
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
    public Tally solve(Input input, ChecksummedInput bytes, Batch batch) throws IOException {
        String name = input.name();
        BlockReader records = batch.open(name, bytes);
        ResultLayout layout = table.layout(name, records.format());
        Tally tally = new Tally();
        try (RereadableBytes rows = RereadableBytes.of(held -> {
            RowSink sink = new RowSink(name, layout, held, StreamDestination.warnings(input));
            tally.add(batch.solve(name, records, sink));
        })) {
            bytes.finish();
            rows.copyTo(out);
        }
        return tally;
    }
}
