package io.flipbatch.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.files.FileSelection;
import io.flipbatch.input.format.FormatChooser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the Spark job on a local Spark, and compares its results with those of {@code solve}. */
class SparkTest extends Workspace {
    private static final String BAD_ROWS =
            "=1+1,rgb,4,RGGB,,9\n\"open,rgb,3,RRR,,\nb,bulbs,3,0020,000,\nc,chess,1,1,,\nd,rgb,3,RRR,,0,extra\n,,,\n";
    private static SparkSession spark;

    @BeforeAll
    static void start() {
        spark = localSession();
    }

    static SparkSession localSession() {
        return SparkSession.builder()
                .master("local[2,2]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.hadoop.fs.local.block.size", 20_000)
                // A file system that an earlier session left would keep its own block size.
                .config("spark.hadoop.fs.file.impl.disable.cache", true)
                .getOrCreate();
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static String generated() {
        return Ran.command("generate", "--puzzle", "bulbs,rgb,lights-out,othello", "--count", "3000", "--size", "3..12")
                .out();
    }

    private RunResult job(boolean split, boolean force, String input) throws IOException, Refusal {
        return new SparkJob(
                        SparkOptions.DEFAULTS,
                        new FileSelection(List.of(), Duration.ZERO),
                        new Thresholds(0, 1),
                        split,
                        force)
                .run(spark, List.of(path(input).toString()), path("spark").toString());
    }

    private List<String> answers(String folder, String ending) throws IOException {
        List<String> answers = new ArrayList<>();
        for (Map.Entry<String, String> file : files(folder).entrySet()) {
            if (file.getKey().endsWith(ending)) {
                CSVParser.parse(
                                file.getValue(),
                                CSVFormat.RFC4180.builder().setHeader().get())
                        .forEach(row -> answers.add(Stream.of("id", "puzzle", "size", "status", "answer")
                                .map(row::get)
                                .collect(joining("|"))));
            }
        }
        return answers.stream().sorted().toList();
    }

    private void assertSameAsSolve(String input) throws IOException {
        Ran.command("solve", path(input), "-o", path("local"));

        assertThat(answers("spark/results", ".csv"))
                .hasSizeGreaterThanOrEqualTo(3000)
                .isEqualTo(answers("local", ".results.csv"));
        Tally ours = tally("spark/summary.json");
        Tally theirs = tally("local/summary.json");
        assertThat(ours.counts()).isEqualTo(theirs.counts());
        theirs.puzzles().forEach((name, puzzle) -> {
            assertThat(ours.forPuzzle(name).counts()).isEqualTo(puzzle.counts());
            assertThat(ours.forPuzzle(name).randomUnsolvableRate())
                    .isCloseTo(puzzle.randomUnsolvableRate(), within(1e-9));
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theJobGivesTheAnswersAndCountsOfSolve(boolean split) throws Exception {
        write("in/mixed[1],a.csv", "A title\n" + generated() + BAD_ROWS);
        write("in/deep/lines.txt", "# a note\nrgb RGGB\nbulbs 00 10\nrgb RG\n".repeat(1000));

        assertThat(job(split, false, "in").tally().counts().rejected()).isEqualTo(4 + 1000);
        assertThat(files("spark/results").keySet())
                .filteredOn(name -> name.endsWith(".csv"))
                .hasSizeGreaterThanOrEqualTo(split ? 6 : 2);
        assertSameAsSolve("in");
    }

    @Test
    void parquetGivesTheSameAndEarlierResultsAreNotReplacedUnasked() throws Exception {
        spark.read()
                .option("header", true)
                .csv(write("in.csv", generated() + "b,bulbs,3,0020,000,\n").toString())
                .repartition(3)
                .write()
                .partitionBy("puzzle")
                .parquet(path("table").toString());
        job(false, false, "table");
        assertSameAsSolve("in.csv");

        assertThatThrownBy(() -> job(false, false, "table")).isInstanceOf(Refusal.class);
        assertThat(job(false, true, "table").tally().counts().records()).isEqualTo(3001);
    }

    /** Writes the rows of a query as one Parquet file. */
    private void parquet(String name, String query) throws IOException {
        spark.sql(query)
                .coalesce(1)
                .write()
                .mode("overwrite")
                .parquet(path("made").toString());
        String part = files("made").keySet().stream()
                .filter(file -> file.endsWith(".parquet"))
                .findFirst()
                .orElseThrow();
        Files.move(path("made/" + part), write(name, ""), StandardCopyOption.REPLACE_EXISTING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/*", "in/*/*/*"})
    void foldersGiveColumnsAsTextAndNeverOverruleARecord(String input) throws Exception {
        parquet("in/puzzle=bulbs/target=010/a.parquet", "SELECT 'a' AS id, '000' AS start");
        parquet("in/puzzle=bulbs/by=a b/b.parquet", "SELECT 'b' AS id, 'rgb' AS puzzle, 'RRR' AS start");
        parquet("in/puzzle=lights-out%2Bwrap/by=c/c.parquet", "SELECT 'c' AS id, '111/100/100' AS start");
        write("in/puzzle=rgb/by=d/d.csv", "id,start\nd,RGGB\n");
        job(true, false, input);

        assertThat(answers("spark/results", ".csv"))
                .containsExactly(
                        "a|bulbs|3|solved|3", "b|rgb||rejected|", "c|lights-out+wrap|3x3|solved|1", "d|rgb|4|solved|3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/table", "in/table/*", "in/table/day=1/a.parquet"})
    void aDeltaTableIsRefusedHoweverItIsReached(String input) throws IOException {
        write("in/table/_delta_log/0.json", "{}");
        write("in/table/day=1/a.parquet", "removed from the table");

        assertThatThrownBy(() -> job(false, false, input)).hasMessageContaining("Delta");
    }

    @Test
    void aFileThatSparkWouldSkipIsReadOrRefused() throws Exception {
        write("in/_a.csv", "puzzle,start\nrgb,RGGB\n");
        assertThat(job(true, true, "in").tally().counts().solved()).isOne();

        parquet("in/a.parquet", "SELECT 'rgb' AS puzzle, 'RRR' AS start");
        Files.copy(path("in/a.parquet"), path("in/_b.parquet"));
        assertThatThrownBy(() -> job(false, true, "in")).hasMessageContainingAll("_b.parquet", "rename it");
    }

    @Test
    void aBadFileFailsTheJobWithAnErrorThatNamesIt() throws IOException {
        write("bad.csv", "no header\n");

        assertThatThrownBy(() -> job(false, false, "bad.csv")).hasMessageStartingWith("bad.csv: no header");
        assertThat(path("spark")).doesNotExist();
    }

    @Test
    void aPartitionThatRunsAgainCountsOnce() throws IOException {
        TaskSolver results =
                new TaskSolver(spark.sparkContext().collectionAccumulator(), SparkOptions.DEFAULTS, List.of());
        var rows = JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(List.of("rgb RGGB", "rgb BRR"), 2)
                .flatMap(line -> results.solve(
                        "a",
                        () -> FormatChooser.open(
                                "a",
                                new ByteArrayInputStream(line.getBytes(UTF_8)),
                                ReadOptions.DEFAULTS,
                                List.of(),
                                BlockLimits.DEFAULT),
                        true));
        rows.foreachPartition(part -> {
            part.forEachRemaining(row -> {});
            if (TaskContext.get().attemptNumber() == 0) {
                throw new IOException("a planned failure");
            }
        });
        rows.count();

        assertThat(results.tallies().get("a").counts()).isEqualTo(new Counts(1, 1, 0, 0, 0));
    }

    @Test
    void theFunctionAddsItsColumnsAndKeepsEveryRow() throws IOException {
        String csv = write("t.csv", "id,puzzle,start,target,answer\n007,bulbs,000,010,3\nb,rgb,BRR,,\nc,rgb,RXB,,\n")
                .toString();
        Dataset<Row> solved =
                SparkSolver.solve(spark.read().option("header", true).csv(csv));

        assertThat(solved.columns())
                .containsExactly(
                        "id",
                        "puzzle",
                        "start",
                        "target",
                        "input_answer",
                        "size",
                        "status",
                        "answer",
                        "reason",
                        "check");
        assertThat(solved.collectAsList())
                .extracting(row -> row.mkString("|"))
                .containsExactly(
                        "007|bulbs|000|010|3|3|solved|3|null|ok",
                        "b|rgb|BRR|null|null|3|unsolvable|-1|null|null",
                        "c|rgb|RXB|null|null|null|rejected|null|start has 'X' at position 2; expected R, G or B|null");
        assertThatThrownBy(() -> SparkSolver.solve(spark.read()
                        .option("header", true)
                        .option("inferSchema", true)
                        .csv(csv)))
                .hasMessageContaining("inferSchema");
    }

    @Test
    void jsonLinesAndListColumnsOfParquetGiveTheSame() throws Exception {
        Ran.command(
                "generate",
                "--puzzle",
                "lights-out,lights-out+mod3",
                "--count",
                "3000",
                "--size",
                "2..6",
                "-o",
                path("in.jsonl"));
        spark.read()
                .json(path("in.jsonl").toString())
                .repartition(2)
                .write()
                .parquet(path("table").toString());

        for (String input : List.of("in.jsonl", "table")) {
            assertThat(job(true, true, input).tally().checked()).isEqualTo(3000);
            assertSameAsSolve("in.jsonl");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/table/data", "in/table/data/*/a.parquet"})
    void anIcebergTableIsRefusedHoweverItIsReached(String input) throws IOException {
        write("in/table/metadata/00001-a.metadata.json", "{}");
        write("in/table/data/day=1/a.parquet", "removed from the table");

        assertThatThrownBy(() -> job(false, false, input)).hasMessageContaining("Iceberg");
    }
}
