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

    /** The counts of one partition, in the JSON format of a summary. */
    @SuppressWarnings("ArrayRecordComponent")
    record Part(String input, int partition, byte[] tally) implements Serializable {}

    /**
     * Returns the columns of one input's results. They are laid out as for CSV even if the output is JSON, because
     * Spark's rows need a fixed schema.
     */
    static ResultLayout layout(String input, FormatReader format, SparkOptions options) throws BadInput {
        OutputOptions output = options.output();
        OutputOptions fixed =
                new OutputOptions(OutputOptions.Format.CSV, false, output.explain(), output.keep(), output.groupBy());
        return new ResultLayout(
                input, resultColumns(options), format, options.read().moves(), fixed);
    }

    private static List<ResultColumn> resultColumns(SparkOptions options) {
        List<ResultColumn> usual = ResultLayout.columns(true, options.read().hasAttempts(), options.output());
        return Stream.concat(usual.stream(), Stream.of(ResultColumn.REASON)).toList();
    }

    StructType schema() {
        StructType schema = new StructType().add(ResultLayout.INPUT, DataTypes.StringType);
        for (ResultColumn column : resultColumns(options)) {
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
        BlockReader records = LazyResults.named(input, opening);
        ResultLayout layout = LazyResults.named(input, () -> layout(input, records.format(), options));
        RecordSolver solver = new RecordSolver(input, options.parsed());
        SparkRows rows = new SparkRows(schema(), options.output().isCsv() ? Csv::escapeFormulas : text -> text);
        int partition = TaskContext.getPartitionId();
        return LazyResults.map(
                input,
                records,
                entry -> {
                    layout.write(solver.solve(layout.kept().check(entry)), rows);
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
