package io.flipbatch.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.input_file_name;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FormatReader;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;

/**
 * The Spark computation that produces the result rows of one input. Text files are parsed by flipbatch's own readers
 * and never by Spark's, so the results are the same as on one machine.
 *
 * @param format the input's reader, which has already read the first records on the driver
 */
record SourcePlan(FormatReader format, Function<TaskSolver, JavaRDD<Row>> rows) {
    /**
     * Plans the work for one input. The input is opened on the driver first, so most faults are found before any task
     * starts.
     */
    static SourcePlan plan(SparkSession spark, Source source, SparkOptions options, boolean split) throws IOException {
        if (source.parquetRoot() != null) {
            return parquet(spark, source, options);
        }
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        try (InputStream bytes = source.open(context.hadoopConfiguration())) {
            FormatReader format = options.open(source.name(), bytes).format();
            Optional<Span> header =
                    split && source.hiddenFile().isEmpty() ? format.prefixForLaterParts() : Optional.empty();
            return new SourcePlan(
                    format,
                    results -> header.isPresent()
                            ? inParts(context, source, options, header.get(), results)
                            : whole(context, source, options, results));
        }
    }

    private static SourcePlan parquet(SparkSession spark, Source source, SparkOptions options) throws BadInput {
        Optional<String> hidden = source.hiddenFile();
        if (hidden.isPresent()) {
            throw new BadInput("Spark would skip " + SafeText.text(hidden.get())
                    + " because of the first character of its" + " name; rename it, or --exclude it");
        }
        FolderValues folders = FolderValues.of(source);
        // Without mergeSchema, Spark would drop any column that the first file lacks.
        Dataset<Row> files = spark.read()
                .option("mergeSchema", true)
                // As a side effect, this option stops Spark from reading columns from folder names. FolderValues does
                // that.
                .option("recursiveFileLookup", true)
                .parquet(source.globs());

        Dataset<Row> table = folders.isEmpty() ? files : files.select(col("*"), input_file_name());
        CheckedDataFrame frame = CheckedDataFrame.check(files.schema(), table, options, folders);
        return new SourcePlan(
                frame.reader(Collections.emptyIterator()),
                results -> table.javaRDD()
                        .mapPartitions(rows -> results.solve(source.name(), () -> frame.records(rows), false)));
    }

    private static JavaRDD<Row> whole(
            JavaSparkContext context, Source source, SparkOptions options, TaskSolver results) {
        SerializableConfiguration hadoop = new SerializableConfiguration(context.hadoopConfiguration());
        return context.parallelize(List.of(source), 1).flatMap(file -> {
            InputStream bytes = file.open(hadoop.value());
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> IOUtils.closeQuietly(bytes));
            return results.solve(file.name(), () -> options.open(file.name(), bytes), true);
        });
    }

    /**
     * Cuts a large text file into Hadoop splits, and reads each split as if it were a file. The header line is put in
     * front of every split but the first.
     */
    private static JavaRDD<Row> inParts(
            JavaSparkContext context, Source source, SparkOptions options, Span header, TaskSolver results) {
        SparkOptions known = options.with("--format", header.isEmpty() ? "lines" : "table");
        // A line file has no header. A comment takes its place, so that an empty split is not refused as an empty file.
        byte[] prefix = header.isEmpty()
                ? "# part".getBytes(UTF_8)
                : Arrays.copyOfRange(header.bytes(), header.from(), header.to());
        JobConf job = new JobConf(context.hadoopConfiguration());
        FileInputFormat.setInputPaths(job, new Path(source.globs()[0]));
        JavaRDD<byte[]> lines = context.hadoopRDD(job, TextInputFormat.class, LongWritable.class, Text.class, 1)
                .map(line -> line._2().copyBytes());
        return lines.mapPartitionsWithIndex(
                (index, part) -> {
                    InputStream bytes = index == 0 ? joined(part) : new SequenceInputStream(line(prefix), joined(part));
                    return results.solve(source.name(), () -> known.open(source.name(), bytes), false);
                },
                false);
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    private static InputStream joined(Iterator<byte[]> lines) {
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return lines.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return line(lines.next());
            }
        });
    }

    private static InputStream line(byte[] text) {
        byte[] line = Arrays.copyOf(text, text.length + 1);
        line[text.length] = '\n';
        return new ByteArrayInputStream(line);
    }
}
