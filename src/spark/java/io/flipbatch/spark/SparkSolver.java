package io.flipbatch.spark;

import io.flipbatch.batch.stats.RecordSolver;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Entry;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Solves the rows of a data frame that has a table's columns. */
public final class SparkSolver {
    private static final List<String> ADDED = List.of("size", "status", "answer", "reason");

    private SparkSolver() {}

    public static Dataset<Row> solve(Dataset<Row> table) {
        return solve(table, SparkOptions.DEFAULTS);
    }

    /**
     * Adds {@code size}, {@code status}, {@code answer} and {@code reason} to every row. A column that has one of
     * those names already is kept, with {@code input_} before its name.
     *
     * @throws IllegalArgumentException if the columns or the first rows show that the table would be misread
     */
    public static Dataset<Row> solve(Dataset<Row> table, SparkOptions options) {
        FrameTable frame;
        try {
            frame = FrameTable.of(table, options);
        } catch (BadInput e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        String[] kept = Arrays.stream(table.columns())
                .map(name -> ADDED.contains(name.toLowerCase(Locale.ROOT)) ? "input_" + name : name)
                .toArray(String[]::new);
        StructType schema = table.toDF(kept)
                .schema()
                .add("size", DataTypes.StringType)
                .add("status", DataTypes.StringType)
                .add("answer", DataTypes.IntegerType)
                .add("reason", DataTypes.StringType);
        return table.mapPartitions((MapPartitionsFunction<Row, Row>) rows -> solve(rows, frame), Encoders.row(schema));
    }

    private static Iterator<Row> solve(Iterator<Row> rows, FrameTable frame) throws BadInput {
        Function<Row, Entry> reader = frame.reader();
        RecordSolver scorer = new RecordSolver("", frame.options().effort());
        return Lazily.map(rows, row -> {
            Answer answer = Answer.of(reader.apply(row), scorer);
            Stream<Object> own = IntStream.range(0, row.size()).mapToObj(row::get);
            return RowFactory.create(
                    Stream.concat(own, Stream.of(answer.size(), answer.status(), answer.answer(), answer.reason()))
                            .toArray());
        });
    }
}
