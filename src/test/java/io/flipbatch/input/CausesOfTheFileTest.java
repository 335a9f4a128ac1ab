package io.flipbatch.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests which faults fail a whole file and which reject only a record. A fault of the whole file is reported once, with
 * the option that fixes it.
 */
class CausesOfTheFileTest extends Solving {
    @ParameterizedTest
    @ValueSource(strings = {"010/1x1/010", "010/121/010", "hello", "010/11/010"})
    void aLoneTypoIsOneRejectedRow(String typo) throws IOException {
        assertThat(results(solve("a.csv", "board\n" + typo + "\n010/111/010\n", "--puzzle lights-out")))
                .isEqualTo("line 2: rejected, line 3: 1");
    }

    @Test
    void whenTheColoursAreStatedOnlyRecordsThatContradictThemAreRejected() throws IOException {
        assertThat(results(solve("a.csv", "board,colors\n22/20,2\n22/20,3\n11/10,12\n", "--puzzle lights-out")))
                .isEqualTo("line 2: rejected, line 3: 1, line 4: rejected");
        assertThat(results(solve("a.txt", "22/20\n11/10\n", "--puzzle lights-out+mod2")))
                .isEqualTo("line 1: rejected, line 2: 1");
        assertThat(results(solve("a.csv", "puzzle,board,colors\nlights-out+mod3,22/20,4\n", "")))
                .isEqualTo("line 2: rejected");
    }

    @Test
    void optionsThatDoNotFitAFileAreNotIgnored() throws IOException {
        assertFails(solve("a.txt", "rgb RGGB\n", "--column attempt=reply"), "no column of attempts");
        assertFails(solve("a.csv", "board\n11/10\n", "--puzzle acwing-95"), "--puzzle lights-out+lit");
        assertFails(solve("a", "010\r\r\n111\r\r\n010\r\r\n", "--puzzle lights-out --format grids"), "--size");
        assertThat(results(solve("a", "010\n\n010111010\n", "--puzzle lights-out --format grids --size 3x3")))
                .isEqualTo("line 1: rejected, line 3: 1");
        assertThat(results(solve("a.csv", "puzzle,board,colors\nlights-out+mod2,11/10,3\n", "")))
                .isEqualTo("line 2: rejected");
        assertThat(results(solve("a.txt", "__/__\n", "--puzzle lights-out --hole _")))
                .isEqualTo("line 1: 0");
    }

    @Test
    void switchesWithoutAnOriginFailAFileButRejectOnlyOneLineOfAPipe() throws IOException {
        String lines = """
                {"puzzle": "switches", "start": "11", "wiring": [[1, 2]]}
                {"puzzle": "rgb", "start": "RRR"}
                """;
        Ran piped = Ran.piped(lines, "solve", "-", "-o", "-", "--format", "json");

        assertFails(solve("a.jsonl", lines, ""), "--origin");
        assertThat(results(piped)).isEqualTo("line 1: rejected, line 2: 0");
        assertThat(piped.err()).contains("--origin");
    }

    @Test
    void aMatrixBesideAGridIsNotIgnored() throws IOException {
        Ran ran = solve("a.csv", "board,m\n11/11,1111\n11/11,\n", "--puzzle lights-out --column matrix=m");

        assertThat(results(ran)).isEqualTo("line 2: rejected, line 3: 4");
        assertThat(ran.err()).contains("--puzzle switches");
    }

    @ParameterizedTest
    @ValueSource(strings = {"N/A", "n/a", "#N/A", " #N/A ", "None", "<NA>"})
    void aPlaceholderInAnOptionalFieldIsEmpty(String placeholder) throws IOException {
        String table = "start,target,size,colours,expected\n11/10" + ("," + placeholder).repeat(4) + "\n";

        assertThat(results(solve("a.csv", table, "--puzzle lights-out"))).isEqualTo("line 2: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.00", "10.00", "1.10", "$10.00", "10:01", "\"0,00\""})
    void anAmountIsNotTakenForATarget(String price) throws IOException {
        assertThat(results(solve("a.csv", "start,price\n11/10," + price + "\n", "--puzzle lights-out")))
                .isEqualTo("line 2: 1");
    }

    @Test
    void aJudgesInputThatLostARowIsNotCalledADrawnBoard() throws IOException {
        Ran ran = solve("a.in", "#O########\n".repeat(9), "--puzzle 14939");

        assertFails(ran, "line");
        assertThat(ran.err()).doesNotContain("--format grids");
    }

    @Test
    void moreSymbolsThanColoursAreNotSolvedByTheWrongRules() throws IOException {
        assertFails(solve("a.txt", "oo/o.\n", "--puzzle lights-out --symbols .ox"), "lights-out+mod3");
    }

    @Test
    void anInputNamesAtMost256Puzzles() throws IOException {
        IntFunction<String> lines = count -> IntStream.range(0, count)
                .mapToObj(i ->
                        Integer.toBinaryString(512 + 256 + i).substring(1).replaceAll("(...)(...)(...)", "$1/$2/$3"))
                .map(press -> "lights-out+" + press + " 00/00\n")
                .collect(joining());

        assertThat(solve("a.txt", lines.apply(256), "").exit()).isZero();
        assertFails(solve("a.txt", lines.apply(256) + "rgb RRR\n", ""), "256 puzzles");

        String piped = lines.apply(256) + "rgb RRR\n".repeat(2) + lines.apply(1);
        assertThat(results(Ran.piped(piped, "solve", "-", "-o", "-", "--format", "lines", "--threads", "1")))
                .endsWith(", line 256: 0, line 257: rejected, line 258: rejected, line 259: 0");
    }

    static final List<Arguments> DRAWN_BOARDS = List.of(
            argumentSet("comments and a line of spaces separate the boards", """
                        # a pack

                        # O
                        O O

                        # level 2
                        O O
                        O O
                          \s
                        O
                        """, "line 3: 1, line 7: 4, line 10: 1"),
            argumentSet("rows are written in brackets or with commas", """
                        [[1 1]
                         [1 0]]

                        1,1
                        1,1""", "line 1: 1, line 4: 4"),
            argumentSet("a title follows the first row of a board", """
                        # O #  level 1
                        O O O
                        # O #

                        11
                        10""", "line 1: rejected, line 5: 1"),
            argumentSet(
                    "boards have uneven rows, bars or an unknown symbol",
                    """
                        11
                        1

                        1|1
                        1|1

                        # x
                        O O

                        11
                        10""",
                    "line 1: rejected, line 4: rejected, line 7: rejected, line 10: 1"));

    @ParameterizedTest
    @FieldSource("DRAWN_BOARDS")
    void aDrawnBoardEndsAtABlankLine(String text, String expectedResults) throws IOException {
        assertThat(results(solve("a", text, "--puzzle lights-out --format grids")))
                .isEqualTo(expectedResults);
    }

    @Test
    void anAlignedRecordWithAGapIsReadByPositionOrRejected() throws IOException {
        String table = "id   start   target\n     11/11   11/11\n11/11/11 11/11\n";

        assertThat(results(solve("a.txt", table, "--puzzle lights-out --format aligned")))
                .isEqualTo("line 2: 0, line 3: rejected");
    }
}
