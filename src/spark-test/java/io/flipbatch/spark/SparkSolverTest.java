package io.flipbatch.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import io.flipbatch.puzzle.Role;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the API that solves the rows of a Spark data frame. */
class SparkSolverTest {
    private static SparkSession spark;

    @BeforeAll
    static void start() {
        spark = SparkTest.localSession();
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static List<String> solved(String query, String options, String columns) {
        return SparkSolver.solve(spark.sql(query), List.of(options.split(" ")))
                .selectExpr(columns.split(" "))
                .collectAsList()
                .stream()
                .map(row -> row.mkString("|"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            7 AS start; --puzzle lights-out --size 2x2 --cells mask; answer; 1
            14 AS start; --puzzle lights-out --size 2x2 --cells mask --bit-order high --explain; answer solutions; 1|1
            '1110' AS start; --puzzle window --value window=3 --value target=0000; start answer; 1110|1
            '11' AS start, array(array(0), array(1)) AS wiring; --puzzle switches --origin 0; answer; 2
            'RGGB' AS start, 2 AS expected; --puzzle rgb; answer check; 3|wrong
            """)
    void optionsAreThoseOfTheCommandLine(String fields, String options, String columns, String row) {
        assertThat(solved("SELECT " + fields, options, columns)).containsExactly(row);
    }

    @Test
    void aPathLeadsIntoListsThatOnePartitionLacks() {
        String query =
                "SELECT '11/10' AS start, IF(id = 0, NULL, array(named_struct('text', 'so <a>0 0</a>'))) AS choices"
                        + " FROM range(0, 2, 1, 2)";
        String options = "--puzzle lights-out --origin 0 --notation pairs --extract tag:a --column attempt=choices.0.";

        assertThat(solved(query, options + "text", "verdict")).hasSize(2).endsWith("ok");
        assertThatThrownBy(() -> solved(query, options + "txet", "verdict")).hasMessageContaining("no column");
    }

    @Test
    void anEmptyFrameAndASolvedOneAreSolved() {
        Dataset<Row> once = SparkSolver.solve(spark.sql("SELECT 'rgb' AS puzzle, 'RGGB' AS start, 3 AS answer"));

        assertThat(SparkSolver.solve(once).columns()).doesNotHaveDuplicates();
        assertThat(SparkSolver.solve(once.limit(0)).count()).isZero();
    }

    @Test
    void whatCannotApplyIsRefusedInPlainWords() {
        assertThatThrownBy(() ->
                        SparkSolver.solve(spark.readStream().format("rate").load()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("foreachBatch");
        assertThatThrownBy(() -> solved("SELECT 1", "--group-by x", ""))
                .hasMessageContaining("Spark can filter and group");
        assertThatThrownBy(() -> solved("SELECT 1", "--colls mask", "")).hasMessageContaining("Unknown option");
    }

    @Test
    void aNumericBoardWithoutASizeIsRejected() {
        Dataset<Row> table = spark.sql(
                "SELECT * FROM VALUES ('bulbs', 11, 10, 2), ('bulbs', 11, 10, NULL) AS t(puzzle, start, target, n)");

        assertThat(SparkSolver.solve(table).select("status").collectAsList())
                .extracting(row -> row.getString(0).equals("rejected"))
                .containsExactly(false, true);
    }

    @Test
    void theFunctionReadsStructsAndOwnSymbolsAndGradesAttempts() {
        Dataset<Row> table =
                spark.sql("SELECT named_struct('rows', array('##', '#.')) AS state, array(array(0, 0)) AS tried");
        SparkOptions options = SparkOptions.DEFAULTS
                .withPuzzle("lights-out")
                .withSymbols(".#", "")
                .withColumn(Role.START, "state.rows")
                .withColumn(Role.ATTEMPT, "tried")
                .withOrigin(0);

        assertThat(SparkSolver.solve(table, options)
                        .select("answer", "verdict", "extra")
                        .first()
                        .mkString("|"))
                .isEqualTo("1|ok|0");
    }

    @Test
    void aVariantIsReadAsAStructIs() {
        String query = "SELECT '11/10' AS start, parse_json('%s') AS meta";
        String withTarget = query.formatted("{\"target\": \"11/10\"}");

        assertThat(solved(withTarget, "--puzzle lights-out --column target=meta.target", "answer"))
                .containsExactly("0");
        assertThat(solved(query.formatted("{\"note\": 1}"), "--puzzle lights-out", "answer"))
                .containsExactly("1");
        assertThatThrownBy(() -> solved(withTarget, "--puzzle lights-out", "answer"))
                .hasMessageContaining("meta.target");
        assertThat(solved(query.formatted("{\"colours\": 3}"), "--puzzle lights-out", "status reason"))
                .singleElement(STRING)
                .startsWith("rejected|")
                .contains("meta.colours");
    }
}
