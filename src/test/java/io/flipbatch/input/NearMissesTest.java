package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Tests files that differ only slightly from files that flipbatch would read in another way. */
class NearMissesTest extends Solving {
    private static final String LIGHTS_OUT = "--puzzle lights-out ";

    /** Each case gives a file name, the content, further options, and the expected results. */
    static final List<Arguments> BORDERLINE_FILES = List.of(
            argumentSet(
                    "a bar separates fields, although it can also separate rows",
                    "a.csv",
                    """
                        id|board
                        a|1x/11
                        b|11/11""",
                    "",
                    "line 2: rejected, line 3: 4"),
            argumentSet("a lone hyphen in a CSV file is a bad record", "a.csv", """
                        id,board
                        -
                        b,11/11""", "", "line 2: rejected, line 3: 4"),
            argumentSet(
                    "a line of hyphens under an aligned header is skipped",
                    "a.csv",
                    """
                        id  board
                        --  -----
                        b   11/11""",
                    "--format aligned",
                    "line 3: 4"),
            argumentSet("a record whose id is \"name\" is not a second header", "a.csv", """
                        id,board
                        name,1x/11""", "", "line 2: rejected"),
            argumentSet(
                    "a record whose id is \"board\" is not a second header", "a.csv", """
                        #id,board
                        a,11/11
                        board,11/10""", "", "line 2: 4, line 3: 1"),
            argumentSet("stray quotes enclose two records with typos", "a.csv", """
                        id,board
                        "a,1x1/111
                        b",1x1/111
                        c,11/11""", "", "line 2: rejected, line 4: 4"),
            argumentSet(
                    "quotes and text formulas are removed only if they are complete",
                    "a.csv",
                    """
                        board
                        "11/11 "
                        ="11/11"
                        ="11/110
                        " \"""",
                    "",
                    "line 2: 4, line 3: 4, line 4: rejected"),
            argumentSet(
                    "a goal column can be chosen as the expected answer",
                    "a.csv",
                    """
                        board,goal
                        11/11,4""",
                    "--column expected=goal",
                    "line 2: 4"),
            argumentSet(
                    "nine colours are allowed, but ten are not",
                    "a.csv",
                    """
                        board,colours
                        11/10,2
                        11/10,9
                        11/10,10""",
                    "",
                    "line 2: 1, line 3: 8, line 4: rejected"),
            argumentSet(
                    "a size of zero or beyond the range of an int is rejected",
                    "a.csv",
                    """
                        board,size
                        1111,2
                        1111,0
                        1111,4294967298""",
                    "",
                    "line 2: 4, line 3: rejected, line 4: rejected"),
            argumentSet(
                    "unused values that do not look like the start are not targets",
                    "a.csv",
                    """
                        board,note
                        11/11,111/111
                        11/11,1010
                        11/11,a""",
                    "",
                    "line 2: 4, line 3: 4, line 4: 4"),
            argumentSet(
                    "an unused list of booleans may be the target", "a.csv", """
                        board,b
                        11/11,"[[true, true], [true, true]]"
                        11/11,a""", "", "line 2: rejected, line 3: 4"),
            argumentSet("--symbols can swap 0 and 1", "a.txt", "11/10", "--symbols 10", "line 1: 3"),
            argumentSet("--hole can be a digit", "a.txt", "10/00", "--hole 0", "line 1: 1"),
            argumentSet(
                    "a title is above an aligned header, and a field is empty",
                    "a.txt",
                    """
                        a long title
                        id  note  board
                        a         11/11""",
                    "--format aligned",
                    "line 3: 4"),
            argumentSet(
                    "two bracketed boards on a line are a start and a target",
                    "a.txt",
                    "[[1, 1], [1, 1]] [[1, 1], [1, 1]]",
                    "",
                    "line 1: 0"),
            argumentSet(
                    "a bracketed board may contain extra spaces", "a.txt", "[ [ 1, 1 ] , [ 1,  1 ] ]", "", "line 1: 4"),
            argumentSet("a space after a row separator is rejected", "a.txt", """
                        11/11
                        11| 11""", "", "line 1: 4, line 2: rejected"),
            argumentSet(
                    "lines that start with # are comments only if they do not look like boards",
                    "a.txt",
                    """
                        # x O
                        # # Ox
                        # xy z
                        # Ox ## OO
                        # OK
                        11/11""",
                    "--format lines",
                    "line 1: rejected, line 2: rejected, line 4: rejected, line 6: 4"),
            argumentSet(
                    "the start and the target must have the same holes",
                    "a.txt",
                    """
                        11/1_ 00/0_
                        11/1_ 00/00
                        11/11 00/0_""",
                    "--hole _",
                    "line 1: 1, line 2: rejected, line 3: rejected"),
            argumentSet(
                    "--size gives the shape of boards without separators",
                    "a.txt",
                    """
                        1111
                        1110
                        0000""",
                    "--size 2x2",
                    "line 1: 4, line 2: 1, line 3: 0"),
            argumentSet(
                    "comments and a line of spaces surround drawn boards",
                    "a.txt",
                    """
                        # pack
                        # made by hand
                        11
                        11
                        \s
                        11
                        10""",
                    "--format grids --size 2x2",
                    "line 3: 4, line 6: 1"),
            argumentSet(
                    "a drawn board has more rows than --size allows",
                    "a.txt",
                    """
                        11
                        11
                        11
                        11

                        11
                        10""",
                    "--format grids --size 2x2",
                    "line 1: rejected, line 6: 1"),
            argumentSet(
                    "--size applies to every grid, but not to a row puzzle",
                    "a.txt",
                    """
                        11/11/11
                        [[1, 1, 1]]
                        11/10
                        rgb RGGB""",
                    "--size 2x2",
                    "line 1: rejected, line 2: rejected, line 3: 1, line 4: 3"),
            argumentSet(
                    "a size column does not override --size",
                    "a.csv",
                    """
                        board,size
                        111111111,3
                        1110,2""",
                    "--size 2x2",
                    "line 2: rejected, line 3: 1"),
            argumentSet(
                    "an aligned field lies between two columns", "a.txt", """
                        board  colours  note
                        11/10           3 stars""", "--format aligned", "line 2: rejected"),
            argumentSet(
                    "aligned columns are counted in characters, not in bytes",
                    "a.txt",
                    """
                        note   board colours
                        pack 11/10
                        éééé   11/10 2""",
                    "--format aligned",
                    "line 2: 1, line 3: 1"),
            argumentSet(
                    "an aligned field with a space in it shifts the other fields",
                    "a.txt",
                    """
                        id note   board  n
                           a b    11/10  2""",
                    "--format aligned",
                    "line 2: rejected"),
            argumentSet(
                    "an aligned record with every field need not line up",
                    "a.txt",
                    """
                        identifier board colours
                        a 11/10 2""",
                    "--format aligned",
                    "line 2: 1"),
            argumentSet(
                    "three lines without a blank line are one drawn board",
                    "a.txt",
                    """
                        11
                        11
                        11""",
                    "--format grids",
                    "line 1: 2"),
            argumentSet("a JSON object has the same key twice", "a.jsonl", """
                        {"board":"11/11","board":"?"}
                        {"board":"11/11"}""", "", "line 1: rejected, line 2: 4"),
            argumentSet(
                    "a truncated JSON line does not swallow the next line",
                    "a.jsonl",
                    """
                        {"board":"11/
                        {"board":"11/11"}""",
                    "",
                    "line 1: rejected, line 2: 4"),
            argumentSet("the records are in a list inside a JSON object", "a.json", """
                        {"a":1,
                        "levels":[{"board":"11/11"},
                        {"board":"11/10"}]}""", "", "line 2: 4, line 3: 1"),
            argumentSet("a size outside the list of records agrees with the board", "a.json", """
                        {"size":2,"levels":[{"board":"11/11"}]}""", "", "line 1: 4"));

    @ParameterizedTest
    @FieldSource("BORDERLINE_FILES")
    void eachRecordIsSolvedOrRejectedWithoutAffectingTheOthers(
            String name, String text, String options, String expectedResults) throws IOException {
        assertThat(results(solve(name, text, LIGHTS_OUT + options))).isEqualTo(expectedResults);
    }

    /** Each case gives a file name, the content, the options, and a part of the expected error. */
    static final List<Arguments> MISLEADING_FILES = List.of(
            argumentSet(
                    "most boards have an unknown letter",
                    "a.csv",
                    """
                        board
                        11/1x
                        1x/11
                        11/11""",
                    "--puzzle lights-out",
                    "'x'; name their symbols"),
            argumentSet("most boards have a third colour", "a.csv", """
                        board
                        11/12
                        12/11
                        11/11""", "--puzzle lights-out", "lights-out+mod3"),
            argumentSet(
                    "--symbols names three colours for a puzzle with two",
                    "a.csv",
                    """
                        board
                        ab/cc
                        ab/ba""",
                    "--puzzle lights-out --symbols abc",
                    "two colours"),
            argumentSet(
                    "a table is solved as a judge's problem that has its own symbols",
                    "a.csv",
                    """
                        board
                        000/000/000""",
                    "--puzzle kattis-flipfive",
                    "hold only with --format judge"),
            argumentSet(
                    "the puzzle needs a target, and no column gives it",
                    "a.csv",
                    """
                        start,other
                        0011,x""",
                    "--puzzle bulbs",
                    "--column target=NAME"),
            argumentSet(
                    "a judge's input starts with the length of a row",
                    "a.txt",
                    """
                        3
                        000
                        010""",
                    "--puzzle bulbs",
                    "--format judge"),
            argumentSet(
                    "a judge's input starts with the size of a grid",
                    "a.txt",
                    """
                        2
                        1 1
                        1 1""",
                    "--puzzle lights-out",
                    "use --format judge"),
            argumentSet(
                    "a judge's input starts with the number of cases",
                    "a.txt",
                    """
                        1
                        2
                        WB
                        BW""",
                    "--puzzle othello",
                    "--format judge"),
            argumentSet(
                    "a misspelled puzzle name is outside the list of records",
                    "a.json",
                    """
                        {"puzzle":"lights-out+wrp","levels":[{"board":"11/11"}]}""",
                    "--puzzle lights-out",
                    "is outside the"));

    @ParameterizedTest
    @FieldSource("MISLEADING_FILES")
    void aFileThatWouldBeMisreadFails(String name, String text, String options, String advice) throws IOException {
        assertFails(solve(name, text, options), advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            expected answer | result of the check
            -1              | ok
            -2              | wrong
            -11             | wrong
            +1              | wrong
            """)
    void onlyMinusOneMeansNoSolution(String expected, String check) throws IOException {
        Ran ran = solve("a.csv", "puzzle,start,expected\nrgb,RGB," + expected + "\n", "");

        assertThat(rows(ran).get(0).get("check")).isEqualTo(check);
    }

    @Test
    void puzzlesWhoseNamesDifferOnlyInTheMiddleAreToldApart() throws IOException {
        String lines = "lights-out+mod3+wrap+square 111/111/111\nlights-out+mod5+wrap+square 111/111/111\n";

        assertThat(results(solve("a.txt", lines, ""))).isEqualTo("line 1: 2, line 2: 4");
    }

    @Test
    void aRowOfBulbsMayBeAListOfOneRowButHasNoSpacesOrSlashes() throws IOException {
        String table = "start,target\n\"[[0,0,0]]\",010\n0 00,010\n000/,010\n\"000 \",010\n";

        assertThat(results(solve("a.csv", table, "--puzzle bulbs")))
                .isEqualTo("line 2: 3, line 3: rejected, line 4: rejected, line 5: 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            start | target | message mentions a spreadsheet
            11    | 0101   | true
            0101  | 0      | true
            01    | 0101   | false
            0101  | 01     | false
            """)
    void onlyARowThatReadsAsANumberIsBlamedOnASpreadsheet(String start, String target, boolean blamed)
            throws IOException {
        Ran ran = solve("a.txt", "bulbs " + start + " " + target + "\n", "");

        assertThat(results(ran)).isEqualTo("line 1: rejected");
        assertThat(ran.err().contains("spreadsheet")).isEqualTo(blamed);
    }

    @Test
    void anExtraFieldIsFoundBehindEmptyOnes() throws IOException {
        assertThat(solve("a.csv", "id,board\na,11/11,, ,x\n", LIGHTS_OUT).err()).contains("field 5 holds 'x'");
    }

    @Test
    void keepingAllOfAnObjectDoesNotKeepItsMembersAgain() throws IOException {
        Ran ran = solve("a.jsonl", "{\"board\": \"11/11\", \"meta\": {\"by\": 1}}\n", LIGHTS_OUT + "--keep all");

        assertThat(ran.out().lines().findFirst().orElseThrow()).endsWith(",check,board,meta");
    }

    @Test
    void theColumnsOfEveryKindOfRecordAreNamed() throws IOException {
        Ran ran = solve("a.jsonl", "{\"board\": \"11/11\", \"answer\": 4}\n{\"grid\": \"11/11\"}\n", LIGHTS_OUT);

        assertThat(ran.err()).contains("board", "grid", "expected").containsPattern("expected\\W+answer");
    }

    @Test
    void aLongJsonStringIsDecodedWhole() throws IOException {
        String board = String.join("\\/", Collections.nCopies(300, "0".repeat(300)));

        assertThat(rows(solve("a.jsonl", "{\"board\": \"" + board + "\"}\n", LIGHTS_OUT)))
                .extracting(row -> row.get("size"), row -> row.get("answer"))
                .containsExactly(tuple("300x300", "0"));
    }

    /** Ten rows are too few for the rule on long stretches, so only the check at the end of the file finds them. */
    @Test
    void lostZerosAreFoundInRowsThatComeOnlyAfterTheFirstThousand() throws IOException {
        String head = "puzzle,start,target\n" + "rgb,RRR,\n".repeat(1000);

        assertFails(solve("a.csv", head + "bulbs,110,101\n".repeat(10), ""), "leading zero");
        for (String safe : List.of("'110,'101", "\"1,1,0\",\"1,0,1\"", "110,010")) {
            assertThat(solve("a.csv", head + ("bulbs," + safe + "\n").repeat(10), "")
                            .exit())
                    .as(safe)
                    .isZero();
        }
        assertThat(solve("a.txt", "bulbs 110 101\n".repeat(10), "").exit()).isZero();
    }

    @Test
    void textThatIsMarkedAsTextHasLostNoZeros() throws IOException {
        String json = "{\"start\": \"110\", \"target\": \"101\"}\n".repeat(100);
        String table = "start,target\n" + "\"110\",\"101\"\n".repeat(100);
        assertThat(solve("a.jsonl", json, "--puzzle bulbs").exit()).isZero();
        assertThat(solve("a.csv", table, "--puzzle bulbs").exit()).isZero();
    }

    @Test
    void theSizeOptionGivesTheLengthOfARowPuzzle() throws IOException {
        assertThat(results(solve("a.txt", "000 010\n10 10\n", "--puzzle bulbs --size 3")))
                .isEqualTo("line 1: 3, line 2: rejected");
    }

    @Test
    void movesAreWrittenOnlyForASolutionWithinTheProblemsLimit() throws IOException {
        String input = "2\n00111\n01111\n11111\n11111\n11111\n\n" + "00000\n".repeat(5);

        assertThat(rows(solve("1.in", input, "--format judge --puzzle acwing-95 --moves")))
                .extracting(row -> row.get("size"), row -> row.get("answer"), row -> row.get("moves"))
                .containsExactly(tuple("5x5", "1", "r1c1"), tuple("5x5", "-1", ""));
    }
}
