package io.flipbatch.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that differ by little from one that is read another way. A tilde stands for a line end. */
class NearMissesTest extends Solving {
    private static final String GRIDS = "--puzzle lights-out ";

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            a.csv   @ id|board~a|1x/11~b|11/11                    @ ``                    @ 2:x 3:4
            a.csv   @ id,board~-~b,11/11                          @ ``                    @ 2:x 3:4
            a.csv   @ id  board~--  -----~b   11/11               @ --format aligned      @ 3:4
            a.csv   @ id,board~name,1x/11                         @ ``                    @ 2:x
            a.csv   @ #id,board~a,11/11~board,11/10               @ ``                    @ 2:4 3:1
            a.csv   @ id,board~"a,1x1/111~b",1x1/111~c,11/11      @ ``                    @ 2:x 4:4
            a.csv   @ board~"11/11 "~="11/11"~="11/110~" "        @ ``                    @ 2:4 3:4 4:x
            a.csv   @ board,goal~11/11,4                          @ --column expected=goal @ 2:4
            a.csv   @ board,colours~11/10,2~11/10,9~11/10,10      @ ``                    @ 2:1 3:8 4:x
            a.csv   @ board,size~1111,2~1111,0~1111,4294967298    @ ``                    @ 2:4 3:x 4:x
            a.csv   @ board,note~11/11,111/111~11/11,1010~11/11,a @ ``                    @ 2:4 3:4 4:4
            a.csv   @ board,b~11/11,"[[true, true], [true, true]]"~11/11,a @ ``           @ 2:x 3:4
            a.txt   @ 11/10                                       @ --symbols 10          @ 1:3
            a.txt   @ 10/00                                       @ --hole 0              @ 1:1
            a.txt   @ a long title~id  note  board~a         11/11 @ --format aligned     @ 3:4
            a.txt   @ [[1, 1], [1, 1]] [[1, 1], [1, 1]]           @ ``                    @ 1:0
            a.txt   @ [ [ 1, 1 ] , [ 1,  1 ] ]                    @ ``                    @ 1:4
            a.txt   @ 11/11~11| 11                                @ ``                    @ 1:4 2:x
            a.txt   @ # x O~# # Ox~# xy z~# Ox ## OO~# OK~11/11   @ --format lines        @ 1:x 2:x 4:x 6:4
            a.txt   @ 11/1_ 00/0_~11/1_ 00/00~11/11 00/0_         @ --hole _              @ 1:1 2:x 3:x
            a.txt   @ 1111~1110~0000                              @ --size 2x2            @ 1:4 2:1 3:0
            a.txt   @ # pack~# made by hand~11~11~ ~11~10         @ --format grids --size 2x2 @ 3:4 6:1
            a.txt   @ 11~11~11~11~~11~10                          @ --format grids --size 2x2 @ 1:x 6:1
            a.txt   @ 11/11/11~[[1, 1, 1]]~11/10~rgb RGGB         @ --size 2x2            @ 1:x 2:x 3:1 4:3
            a.csv   @ board,size~111111111,3~1110,2               @ --size 2x2            @ 2:x 3:1
            a.txt   @ board  colours  note~11/10           3 stars @ --format aligned     @ 2:x
            a.txt   @ note   board colours~pack 11/10~éééé   11/10 2 @ --format aligned   @ 2:1 3:1
            a.txt   @ id note   board  n~   a b    11/10  2       @ --format aligned      @ 2:x
            a.txt   @ identifier board colours~a 11/10 2          @ --format aligned      @ 2:1
            a.txt   @ 11~11~11                                    @ --format grids        @ 1:2
            a.jsonl @ {"board":"11/11","board":"?"}~{"board":"11/11"} @ ``                @ 1:x 2:4
            a.jsonl @ {"board":"11/~{"board":"11/11"}             @ ``                    @ 1:x 2:4
            a.json  @ {"a":1,~"levels":[{"board":"11/11"},~{"board":"11/10"}]} @ ``       @ 2:4 3:1
            a.json  @ {"size":2,"levels":[{"board":"11/11"}]}     @ ``                    @ 1:4
            """)
    void eachLineIsSolvedOrRejectedAsItself(String name, String text, String options, String answers)
            throws IOException {
        assertThat(answers(solve(name, text.replace("~", "\n"), GRIDS + options)))
                .isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            a.csv  @ board~11/1x~1x/11~11/11                  @ --puzzle lights-out      @ 'x'; name their symbols
            a.csv  @ board~11/12~12/11~11/11                  @ --puzzle lights-out      @ lights-out+mod3
            a.csv  @ board~ab/cc~ab/ba                        @ --puzzle lights-out --symbols abc @ two colours
            a.csv  @ board~000/000/000                        @ --puzzle kattis-flipfive @ hold only with --format judge
            a.csv  @ start,other~0011,x                       @ --puzzle bulbs           @ --column target=NAME
            a.txt  @ 3~000~010                                @ --puzzle bulbs           @ --format judge
            a.txt  @ 2~1 1~1 1                                @ --puzzle lights-out      @ use --format judge
            a.txt  @ 1~2~WB~BW                                @ --puzzle othello         @ --format judge
            a.json @ {"puzzle":"lights-out+wrp","levels":[{"board":"11/11"}]} @ --puzzle lights-out @ is outside the
            """)
    void aFileThatWouldBeMisreadFails(String name, String text, String options, String advice) throws IOException {
        assertFails(solve(name, text.replace("~", "\n"), options), advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            -1 @ ok
            -2 @ wrong
            -11 @ wrong
            +1 @ wrong
            """)
    void onlyMinusOneMeansNoSolution(String expected, String check) throws IOException {
        Ran ran = solve("a.csv", "puzzle,start,expected\nrgb,RGB," + expected + "\n", "");

        assertThat(rows(ran).get(0).get("check")).isEqualTo(check);
    }

    @Test
    void puzzlesWhoseNamesDifferOnlyInTheMiddleAreToldApart() throws IOException {
        String lines = "lights-out+mod3+wrap+square 111/111/111\nlights-out+mod5+wrap+square 111/111/111\n";

        assertThat(answers(solve("a.txt", lines, ""))).isEqualTo("1:2 2:4");
    }

    @Test
    void aRowOfBulbsMayBeAListOfOneRowButHasNoSpacesOrSlashes() throws IOException {
        String table = "start,target\n\"[[0,0,0]]\",010\n0 00,010\n000/,010\n\"000 \",010\n";

        assertThat(answers(solve("a.csv", table, "--puzzle bulbs"))).isEqualTo("2:3 3:x 4:x 5:3");
    }

    @ParameterizedTest
    @CsvSource({"11, 0101, true", "0101, 0, true", "01, 0101, false", "0101, 01, false"})
    void onlyARowThatReadsAsANumberIsBlamedOnASpreadsheet(String start, String target, boolean blamed)
            throws IOException {
        Ran ran = solve("a.txt", "bulbs " + start + " " + target + "\n", "");

        assertThat(answers(ran)).isEqualTo("1:x");
        assertThat(ran.err().contains("spreadsheet")).isEqualTo(blamed);
    }

    @Test
    void anExtraFieldIsFoundBehindEmptyOnes() throws IOException {
        assertThat(solve("a.csv", "id,board\na,11/11,, ,x\n", GRIDS).err()).contains("field 5 holds 'x'");
    }

    @Test
    void keepingAllOfAnObjectDoesNotKeepItsMembersAgain() throws IOException {
        Ran ran = solve("a.jsonl", "{\"board\": \"11/11\", \"meta\": {\"by\": 1}}\n", GRIDS + "--keep all");

        assertThat(ran.out().lines().findFirst().orElseThrow()).endsWith(",check,board,meta");
    }

    @Test
    void theColumnsOfEveryKindOfRecordAreNamed() throws IOException {
        Ran ran = solve("a.jsonl", "{\"board\": \"11/11\", \"answer\": 4}\n{\"grid\": \"11/11\"}\n", GRIDS);

        assertThat(ran.err()).contains("board", "grid", "expected").containsPattern("expected\\W+answer");
    }

    @Test
    void aLongJsonStringIsDecodedWhole() throws IOException {
        String board = String.join("\\/", Collections.nCopies(300, "0".repeat(300)));

        assertThat(rows(solve("a.jsonl", "{\"board\": \"" + board + "\"}\n", GRIDS)))
                .extracting(row -> row.get("size"), row -> row.get("answer"))
                .containsExactly(tuple("300x300", "0"));
    }

    /** A sorted stretch of rows without zeros can be told from chance only once all rows have been seen. */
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
    void theSizeOfARunOfRowsIsTheirLength() throws IOException {
        assertThat(answers(solve("a.txt", "000 010\n10 10\n", "--puzzle bulbs --size 3")))
                .isEqualTo("1:3 2:x");
    }

    @Test
    void aLimitOnMovesLeavesTheMovesOfAShortSolution() throws IOException {
        String input = "2\n00111\n01111\n11111\n11111\n11111\n\n" + "00000\n".repeat(5);

        assertThat(rows(solve("1.in", input, "--format judge --puzzle acwing-95 --moves")))
                .extracting(row -> row.get("size"), row -> row.get("answer"), row -> row.get("moves"))
                .containsExactly(tuple("5x5", "1", "r1c1"), tuple("5x5", "-1", ""));
    }
}
