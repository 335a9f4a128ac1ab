package io.flipbatch.generate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.puzzle.Oracles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the options of {@code generate} that select levels, such as {@code --answer} and {@code --distinct}. Answers
 * are checked against oracles that share no code with the solvers or the generator.
 */
@Tag("slow")
class DifficultyTest extends Workspace {
    private static Ran generate(String options) {
        return Ran.command((Object[]) ("generate --puzzle " + options).split(" "));
    }

    private static List<CSVRecord> levels(String options) throws IOException {
        Ran ran = generate(options);
        assertThat(ran.exit()).as(ran.err()).isZero();
        return CSVParser.parse(
                        ran.out(), CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
    }

    private static Map<Integer, Long> countsByAnswer(List<CSVRecord> levels) {
        return levels.stream().collect(groupingBy(level -> Integer.parseInt(level.get("expected")), counting()));
    }

    private static int oracle(CSVRecord level) {
        String start = level.get("start");
        return switch (level.get("puzzle")) {
            case "bulbs" -> Oracles.bulbs(start, level.get("target"));
            case "rgb" -> Oracles.rgb(start);
            case "othello" -> Oracles.othello(start, level.get("target"));
            default -> Oracles.lightsOut(List.of(start.split("/")));
        };
    }

    /**
     * Returns the alphabetically first of a grid's eight rotations and mirror images, so that equivalent grids compare
     * equal.
     */
    private static String leastImage(CSVRecord level) {
        List<String> rows = List.of(level.get("start").split("/"));
        TreeSet<String> images = new TreeSet<>();
        for (int image = 0; image < 8; image++) {
            List<String> old = rows;
            rows = image % 2 == 0
                    ? old.stream()
                            .map(row -> new StringBuilder(row).reverse().toString())
                            .toList()
                    : IntStream.range(0, old.get(0).length())
                            .mapToObj(column -> old.stream()
                                    .map(row -> row.substring(column, column + 1))
                                    .collect(joining()))
                            .toList();
            images.add(String.join("/", rows));
        }
        return images.first();
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, delimiter = '|', textBlock = """
            puzzle     | size  | least answer | greatest answer
            lights-out | 5     | 1            | 15
            lights-out | 3..6  | 0            | 30
            bulbs      | 8..11 | 2            | 10
            rgb        | 7     | 0            | 8
            othello    | 7     | 1            | 7
             """)
    void everyAnswerIsTheTrueMinimumAndTheRangeIsCoveredEvenly(String puzzle, String size, int least, int most)
            throws IOException {
        int answers = most - least + 1;
        List<CSVRecord> levels =
                levels("%s --size %s --answer %d..%d --count %d".formatted(puzzle, size, least, most, 4 * answers));

        assertThat(levels).allMatch(level -> level.get("expected").equals(Integer.toString(oracle(level))));
        assertThat(countsByAnswer(levels)).hasSize(answers).containsKeys(least, most);
        assertThat(countsByAnswer(levels).values()).containsOnly(4L);
    }

    @Test
    void aFewLevelsAreSpreadOverAWideRange() throws IOException {
        assertThat(countsByAnswer(levels("lights-out --size 7 --answer 1..32 --count 4")))
                .containsOnlyKeys(1, 9, 17, 25);
    }

    @Test
    void answersThatRunOutLeaveTheirShareToTheOthers() throws IOException {
        List<CSVRecord> levels = levels("lights-out --size 5 --answer 1..4 --count 255 --distinct");

        assertThat(countsByAnswer(levels)).isEqualTo(Map.of(1, 6L, 2, 49L, 3, 100L, 4, 100L));
        assertThat(levels.stream().map(DifficultyTest::leastImage)).doesNotHaveDuplicates();
        assertThat(generate("lights-out --size 4 --answer 5..9 --count 9").err())
                .isEqualTo("flipbatch: the answers go up to 7 only: no level of these sizes needs more than 7 moves\n");
    }

    @Test
    void everyDistinctLevelOfASmallSizeCanBeGenerated() throws IOException {
        assertThat(levels("lights-out --size 3 --count 102 --distinct").stream().map(DifficultyTest::leastImage))
                .hasSize(102)
                .doesNotHaveDuplicates();
    }

    @Test
    void theUnsolvableRateIsStillMet() throws IOException {
        List<CSVRecord> levels = levels("lights-out --size 4 --answer 6 --count 40 --distinct --unsolvable-rate 0.25");

        assertThat(levels.stream().collect(groupingBy(DifficultyTest::oracle, counting())))
                .isEqualTo(Map.of(-1, 10L, 6, 30L));
    }

    /**
     * The first six requests are provably impossible. In the next two the board is too large for a proof, so the
     * message only says that the search failed. The last two are refused before any search.
     */
    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, delimiter = '|', textBlock = """
            options after --puzzle | expected part of the message
            lights-out --size 5 --count 1 --answer 16 | cannot be met: no level of these sizes needs more than 15
            lights-out --size 3 --count 103 --distinct | have only 102 distinct levels, so 103 cannot be made
            lights-out --size 3 --count 4 --distinct --answer 1 | have only 3 distinct levels for --answer 1
            othello --size 1 --count 5 --distinct | have only 4 distinct levels
            bulbs --size 2 --count 9 --distinct --unsolvable-rate 1 | have only 4 distinct unsolvable levels
            bulbs --size 3..900 --count 1 --answer 901..999999999 | no level of these sizes needs more than 900 moves
            lights-out --size 9 --count 1 --answer 70 | was not met: the search found no level
            lights-out --size 7 --count 11 --distinct --answer 1 | the search found only 10 distinct levels
            lights-out --size 5 --count 1 --answer -1 | use --unsolvable-rate
            lights-out --size 5 --count 1e9 --distinct | at most 7,000,000
            """)
    void aRequestThatIsNotMetSaysWhyAndWritesNoFile(String options, String reason) throws IOException {
        Ran ran = generate(options + " -o " + path("a.csv"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(reason);
        assertThat(files("")).isEmpty();
    }

    @Test
    void nothingIsPrintedIfTheLevelsRunOut() {
        assertThat(generate("lights-out --size 4 --count 9000 --distinct").out())
                .isEmpty();
    }

    @Test
    void aFileThatDiffersIsReplacedOnlyWithForce() throws IOException {
        String options = "rgb --size 5 --count 3 -o " + write("a.csv", "mine");

        assertThat(generate(options).err()).contains("a.csv exists, and differs");
        assertThat(files("")).isEqualTo(Map.of("a.csv", "mine"));
        assertThat(generate(options + " --force").exit()).isZero();
        assertThat(generate(options)).isEqualTo(new Ran(0, "", ""));
    }

    @Test
    void jsonLinesHoldGridsAsListsAndMovesAsAnArray() throws IOException {
        generate("lights-out --size 1x3 --count 1 --answer 3 --moves -o " + path("a.jsonl"));

        assertThat(read("a.jsonl")).isEqualTo("""
                {"id":"p1","puzzle":"lights-out","size":"1x3","start":[[0,1,0]],"target":null,"expected":3,\
                "moves":["r1c1","r1c2","r1c3"]}
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.jsonl"})
    void solveReadsTheLevelsAndAgrees(String name) throws IOException {
        generate("bulbs,rgb,othello,lights-out --size 4..6 --count 300 --answer 2..6 --unsolvable-rate 0.1 --moves -o "
                + path(name));
        Ran.command("solve", path(name), "-o", path("out"));

        assertThat(tally("out/summary.json").counts()).isEqualTo(new Counts(270, 30, 0, 0, 0));
        assertThat(read("out/" + name + ".results.csv").lines().skip(1)).allMatch(row -> row.endsWith(",ok"));
    }
}
