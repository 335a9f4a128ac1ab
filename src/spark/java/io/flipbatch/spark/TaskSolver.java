package io.flipbatch.spark;

import io.flipbatch.batch.RecordSolver;
import io.flipbatch.batch.folder.Summary;
import io.flipbatch.batch.rows.Csv;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.rows.ResultColumn;
import io.flipbatch.batch.rows.ResultLayout;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockReader;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.text.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;

/**
 * Solves the records of each Spark task into result rows, and sends the task's counts back to the driver. Spark may run
 * a task twice, so the counts are stored by partition number and each partition is counted once.
 *
 * @param kept the result columns that {@code --keep} copies, for all inputs together
 */
record TaskSolver(CollectionAccumulator<Part> parts, SparkOptions options, List<String> kept) implements Serializable {
    private static final String INPUT = "input";

    /** The counts of one partition, in the JSON format of a summary. */
    @SuppressWarnings("ArrayRecordComponent")
    record Part(String input, int partition, byte[] tally) implements Serializable {}

    /**
     * Returns the columns of one input's results. They are laid out as for CSV even if the output is JSON, because
     * Spark's rows need a fixed schema.
     */
    static ResultLayout layout(FormatReader format, ReadOptions read, OutputOptions output) throws BadInput {
        OutputOptions fixed =
                new OutputOptions(OutputOptions.Format.CSV, false, output.explain(), output.keep(), output.groupBy());
        return new ResultLayout(resultColumns(read, output), List.of(INPUT), format, fixed, read.moves());
    }

    private static List<ResultColumn> resultColumns(ReadOptions read, OutputOptions output) {
        return Stream.concat(
                        ResultLayout.columns(true, read.hasAttempts(), output).stream(), Stream.of(ResultColumn.REASON))
                .toList();
    }

    StructType schema() {
        StructType schema = new StructType().add(INPUT, DataTypes.StringType);
        for (ResultColumn column : resultColumns(options.read(), options.output())) {
            schema = schema.add(column.toString(), SparkRows.type(column));
        }
        for (String name : kept) {
            schema = schema.add(name, DataTypes.StringType);
        }
        return schema;
    }

    /**
     * Solves the records of one partition.
     *
     * @param hasLines whether the partition is a whole file. If it is not, its line numbers are unknown and are left
     *     empty.
     */
    Iterator<Row> solve(String input, IOSupplier<BlockReader> opening, boolean hasLines) {
        ReadOptions read = options.read();
        OutputOptions output = options.output();
        BlockReader records = LazyResults.named(input, opening);
        ResultLayout layout = LazyResults.named(input, () -> layout(records.format(), read, output));
        RecordSolver solver = new RecordSolver(input, read, options.effort(), output.groupBy());
        SparkRows rows = new SparkRows(
                schema(), output.format() == OutputOptions.Format.CSV ? Csv::escapeFormulas : text -> text);
        Span name = Span.of(input);
        int partition = TaskContext.getPartitionId();
        return LazyResults.map(
                input,
                records,
                entry -> {
                    layout.write(solver.solve(layout.kept().check(entry)), rows);
                    rows.column(INPUT);
                    rows.text(name);
                    if (!hasLines) {
                        rows.column(ResultColumn.LINE.toString());
                        rows.empty();
                    }
                    return RowFactory.create(rows.take());
                },
                () -> {
                    solver.tally().addColumns(records.finish());
                    layout.kept().checkAllWereFound();
                    parts.add(new Part(input, partition, Summary.write(solver.tally(), 1, 0)));
                });
    }

    /** Returns the counts for each input. The driver calls this method after Spark has written the results. */
    SortedMap<String, Tally> tallies() throws IOException {
        Map<Integer, Part> byPartition = new HashMap<>();
        parts.value().forEach(part -> byPartition.put(part.partition(), part));
        SortedMap<String, Tally> tallies = new TreeMap<>();
        for (Part part : byPartition.values()) {
            Tally tally = Summary.read(new ByteArrayInputStream(part.tally())).orElseThrow();
            Tally sum = tallies.computeIfAbsent(part.input(), input -> new Tally());
            sum.add(tally);
            try {
                sum.checkGroups();
            } catch (BadInput e) {
                throw new BadInput(part.input(), e);
            }
        }
        return tallies;
    }
}
