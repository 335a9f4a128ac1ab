package io.flipbatch.spark;

import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.run.InputResult;
import io.flipbatch.batch.run.InputState;
import io.flipbatch.batch.run.RunResult;
import io.flipbatch.batch.run.Stopwatch;
import io.flipbatch.batch.run.Thresholds;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.summary.RunSummary;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.source.Unread;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Solves data sets on Spark, and writes {@code results/} and then {@code summary.json} below one folder.
 *
 * @param split whether a text file may be cut at line ends, to be solved by many tasks
 * @param force whether earlier results may be replaced
 */
public record SparkJob(SparkOptions options, Thresholds thresholds, boolean split, boolean force) {
    public RunResult run(SparkSession spark, List<String> inputs, String output) throws IOException, Refusal {
        Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Stopwatch stopwatch = new Stopwatch();
        Configuration hadoop = spark.sparkContext().hadoopConfiguration();
        FileSystem store = new Path(output).getFileSystem(hadoop);
        Path rows = store.makeQualified(new Path(output, "results"));
        Path summary = new Path(output, OutputFile.RUN_SUMMARY.fileName());
        if (!force && (store.exists(rows) || store.exists(summary))) {
            throw new Refusal(
                    output + " holds earlier results; choose another folder with -o, or replace them with --force");
        }
        List<Source> sources = Source.find(inputs, hadoop);
        if (sources.stream().flatMap(source -> source.files().stream()).anyMatch(file -> file.startsWith(rows + "/"))) {
            throw new Refusal(
                    rows + " holds an input, and the output would overwrite it; choose another folder with -o");
        }
        Results results = new Results(spark.sparkContext().collectionAccumulator(), options.effort());
        JavaRDD<Row> planned = plan(spark, sources, results);
        store.delete(summary, false);
        write(spark, planned, rows);
        RunResult run = sum(started, stopwatch.seconds(), sources, results.tallies());
        try (OutputStream out = store.create(summary, false)) {
            out.write(RunSummary.json(run));
        }
        return run;
    }

    private JavaRDD<Row> plan(SparkSession spark, List<Source> sources, Results results) throws IOException {
        List<JavaRDD<Row>> all = new ArrayList<>();
        for (Source source : sources) {
            try {
                all.add(SourceRows.of(spark, source, options, split, results));
            } catch (BadInput e) {
                throw new BadInput(source.name(), e);
            }
        }
        return union(all);
    }

    /** By halves, since a chain of thousands of unions would overflow the stack. */
    private static JavaRDD<Row> union(List<JavaRDD<Row>> parts) {
        int half = parts.size() / 2;
        return half == 0 ? parts.get(0) : union(parts.subList(0, half)).union(union(parts.subList(half, parts.size())));
    }

    private static void write(SparkSession spark, JavaRDD<Row> rows, Path folder) throws IOException {
        try {
            spark.createDataFrame(rows, Results.SCHEMA)
                    .write()
                    .mode("overwrite")
                    .options(Map.of(
                            "header",
                            "true",
                            "escape",
                            "\"",
                            "emptyValue",
                            "",
                            "ignoreLeadingWhiteSpace",
                            "false",
                            "ignoreTrailingWhiteSpace",
                            "false"))
                    .csv(folder.toString());
        } catch (Exception e) {
            // Scala throws the checked SparkException without declaring it.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof BadInput fault) {
                    throw fault;
                }
            }
            throw new IOException("the Spark job failed: " + e.getMessage(), e);
        }
    }

    private RunResult sum(Instant started, double seconds, List<Source> sources, Map<String, Tally> tallies) {
        Tally total = new Tally();
        tallies.values().forEach(total::add);
        List<InputResult> inputs = sources.stream()
                .map(source -> InputResult.of(
                        source.name(), InputState.DONE, tallies.getOrDefault(source.name(), new Tally()), seconds))
                .toList();
        return new RunResult(started, seconds, inputs, Unread.NONE, total, thresholds);
    }
}
