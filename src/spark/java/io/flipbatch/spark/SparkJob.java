package io.flipbatch.spark;

import io.flipbatch.batch.InputResult;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.Stopwatch;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.folder.OutputFile;
import io.flipbatch.batch.folder.RunSummary;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.files.FileSelection;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Solves data sets on Spark, and writes {@code results/} and then {@code summary.json} below one folder.
 *
 * @param split whether a text file may be cut at line ends, to be solved by many tasks
 * @param force whether earlier results may be replaced
 */
public record SparkJob(
        SparkOptions options, FileSelection selection, Thresholds thresholds, boolean split, boolean force) {

    public RunResult run(SparkSession spark, List<String> inputs, String output) throws IOException, Refusal {
        Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Stopwatch stopwatch = new Stopwatch();
        Configuration hadoop = spark.sparkContext().hadoopConfiguration();
        FileSystem store = new Path(output).getFileSystem(hadoop);
        Path rows = store.makeQualified(new Path(output, "results"));
        Path summary = new Path(output, OutputFile.RUN_SUMMARY.fileName());
        if (!force && (store.exists(summary) || holdsRows(store, rows))) {
            throw new Refusal(
                    output + " holds earlier results; choose another folder with -o, or replace them with --force");
        }
        SourceFinder found = new SourceFinder(inputs, selection, hadoop);
        List<Source> sources = found.list();
        if (sources.stream().flatMap(source -> source.files().stream()).anyMatch(file -> file.startsWith(rows + "/"))) {
            throw new Refusal(
                    rows + " holds an input, and the output would overwrite it; choose another folder with -o");
        }
        List<SourcePlan> plans = new ArrayList<>();
        Set<String> kept = new LinkedHashSet<>();
        for (Source source : sources) {
            try {
                SourcePlan plan = SourcePlan.plan(spark, source, options, split);
                kept.addAll(TaskSolver.layout(source.name(), plan.format(), options)
                        .kept()
                        .names());
                plans.add(plan);
            } catch (BadInput e) {
                throw new BadInput(source.name(), e);
            }
        }
        TaskSolver results = new TaskSolver(spark.sparkContext().collectionAccumulator(), options, List.copyOf(kept));
        store.delete(summary, false);
        if (!plans.isEmpty()) {
            JavaRDD<Row> planned =
                    union(plans.stream().map(plan -> plan.rows().apply(results)).toList());
            write(spark.createDataFrame(planned, results.schema()).write().mode("overwrite"), rows);
        }
        RunResult run = sum(started, stopwatch.seconds(), found, results.tallies());
        try (OutputStream out = store.create(summary, false)) {
            out.write(RunSummary.json(run));
        }
        return run;
    }

    /**
     * Returns whether the folder holds earlier results. A failed job leaves at most Hadoop's {@code _temporary} folder,
     * and that must not prevent a retry.
     */
    private static boolean holdsRows(FileSystem store, Path rows) throws IOException {
        return store.exists(rows)
                && store.listStatus(rows, file -> !file.getName().equals("_temporary")).length > 0;
    }

    /**
     * Joins the rows of all inputs as a balanced tree of unions. A chain of thousands of unions would overflow the
     * stack.
     */
    private static JavaRDD<Row> union(List<JavaRDD<Row>> parts) {
        int half = parts.size() / 2;
        return half == 0 ? parts.get(0) : union(parts.subList(0, half)).union(union(parts.subList(half, parts.size())));
    }

    private void write(DataFrameWriter<Row> writer, Path folder) throws IOException {
        try {
            if (!options.output().isCsv()) {
                writer.option("ignoreNullFields", false).json(folder.toString());
            } else {
                writer.option("header", true)
                        .option("escape", "\"")
                        .option("ignoreLeadingWhiteSpace", false)
                        .option("ignoreTrailingWhiteSpace", false)
                        .csv(folder.toString());
            }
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

    private RunResult sum(Instant started, double seconds, SourceFinder sources, Map<String, Tally> tallies) {
        Tally total = new Tally();
        tallies.values().forEach(total::add);
        List<InputResult> inputs = sources.list().stream()
                .map(source ->
                        InputResult.done(source.name(), tallies.getOrDefault(source.name(), new Tally()), seconds))
                .toList();
        return new RunResult(
                started, seconds, inputs, sources.unread(), total, total, thresholds, options.output(), null);
    }
}
