package io.flipbatch.spark;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.batch.RecordSolver;
import io.flipbatch.batch.result.Result;
import io.flipbatch.batch.rows.ResultColumn;
import io.flipbatch.batch.rows.ResultLayout;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.BlockReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/**
 * Solves the puzzles in a Spark data frame. This is the API for Spark programs in Java, Scala or Python. The data
 * frame's columns have the same meaning as the columns of a CSV file.
 */
public final class SparkSolver {
    private static final List<String> FOR_THE_JOB = List.of(
            "--keep",
            "--group-by",
            "--results-format",
            "--exclude",
            "--min-age",
            "--max-rejects",
            "--max-unsolvable-rate");

    private SparkSolver() {}

    public static Dataset<Row> solve(Dataset<Row> table) {
        return solve(table, SparkOptions.DEFAULTS);
    }

    /**
     * Solves a data frame with options that are written as for {@code solve}, such as {@code ["--puzzle",
     * "lights-out"]}. This form is the easiest to call from Python.
     */
    public static Dataset<Row> solve(Dataset<Row> table, List<String> options) {
        return solve(table, SparkOptions.DEFAULTS.with(options));
    }

    /**
     * Adds {@code size}, {@code status}, {@code answer}, {@code reason} and {@code check} to every row. Attempts and
     * {@code --explain} add the columns that they add to the results of {@code solve}. A column that has one of those
     * names already is kept, with {@code input_} before its name.
     *
     * @throws IllegalArgumentException if the options are wrong, or the columns or the first rows show that the table
     *     would be misread
     */
    public static Dataset<Row> solve(Dataset<Row> table, SparkOptions options) {
        CheckedDataFrame frame;
        try {
            refuseWhatCannotApply(table, options);
            frame = CheckedDataFrame.check(table.schema(), table, options.checked(), FolderValues.NONE);
        } catch (BadInput | Refusal e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        List<String> taken = added(options).stream().map(ResultColumn::toString).toList();
        Set<String> used = Stream.of(table.columns())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(toSet());
        String[] kept = Stream.of(table.columns())
                .map(name -> taken.contains(name.toLowerCase(Locale.ROOT)) ? renamed(name, used) : name)
                .toArray(String[]::new);
        StructType schema = withAdded(table.toDF(kept).schema(), options);
        return table.mapPartitions((MapPartitionsFunction<Row, Row>) rows -> solve(rows, frame), Encoders.row(schema));
    }

    private static void refuseWhatCannotApply(Dataset<Row> table, SparkOptions options) throws Refusal {
        if (table.isStreaming()) {
            throw new Refusal("a streaming data frame has no first rows to check; solve each of its batches,"
                    + " in foreachBatch");
        }
        Optional<String> option = options.anyOf(FOR_THE_JOB);
        if (option.isPresent()) {
            throw new Refusal(option.get() + " is for the job's files and summary; a data frame keeps all its"
                    + " columns, and Spark can filter and group it");
        }
    }

    /**
     * Returns a free name for a column by putting {@code input_} in front, as often as needed. A data frame that was
     * solved before may already have {@code input_answer}.
     */
    private static String renamed(String name, Set<String> used) {
        return used.contains(name.toLowerCase(Locale.ROOT)) ? renamed("input_" + name, used) : name;
    }

    private static List<ResultColumn> added(SparkOptions options) {
        List<ResultColumn> all = ResultLayout.columns(true, options.read().hasAttempts(), options.output());
        return Stream.concat(
                        Stream.of(ResultColumn.SIZE, ResultColumn.STATUS, ResultColumn.ANSWER, ResultColumn.REASON),
                        all.subList(all.indexOf(ResultColumn.CHECK), all.size()).stream())
                .toList();
    }

    private static StructType withAdded(StructType first, SparkOptions options) {
        StructType schema = first;
        for (ResultColumn column : added(options)) {
            schema = schema.add(column.toString(), SparkRows.type(column));
        }
        return schema;
    }

    private static Iterator<Row> solve(Iterator<Row> rows, CheckedDataFrame frame) throws BadInput {
        SparkOptions options = frame.options();
        Queue<Row> unanswered = new ArrayDeque<>();
        BlockReader records =
                frame.records(Streams.of(rows).peek(unanswered::add).iterator());
        List<ResultColumn> columns = added(options);
        RecordSolver solver = new RecordSolver("", options.parsed());
        SparkRows answers = new SparkRows(withAdded(new StructType(), options), text -> text);
        return LazyResults.map(
                "the data frame",
                records,
                entry -> {
                    Row row = unanswered.remove();
                    Result result = solver.solve(entry);
                    columns.forEach(
                            column -> column.write(result, options.read().moves(), answers));
                    Stream<Object> original = IntStream.range(0, row.size()).mapToObj(row::get);
                    return RowFactory.create(Stream.concat(original, Arrays.stream(answers.take()))
                            .toArray());
                },
                () -> {});
    }
}
