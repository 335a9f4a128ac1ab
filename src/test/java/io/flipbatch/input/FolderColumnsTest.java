package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.input.files.PartitionFolders;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Tests that a folder named {@code KEY=VALUE} gives a column to every record in the files below it. */
class FolderColumnsTest extends Solving {
    private Ran solveBelow(String name, String content, String... options) throws IOException {
        write("in/" + name, content);
        return Ran.command(Stream.concat(Stream.of("solve", path("in"), "-o", "-"), Stream.of(options))
                .toArray());
    }

    @Test
    void folderNamesAreUnescapedAndTheFileNameGivesNoColumn() throws IOException {
        assertThat(PartitionFolders.columns("a%20b=x%2Fy+%C3%A9=1%/plain/=z/c=__HIVE_DEFAULT_PARTITION__/d=e.csv"))
                .containsExactly(entry("a b", "x/y+é=1%"), entry("c", ""));
    }

    /** One press solves this board only if its edges wrap, so the answer 1 shows that the folder was used. */
    static final List<Arguments> FILES_WITH_ONE_BOARD = List.of(
            argumentSet("a table has no puzzle column", "a.csv", """
                        start
                        111/100/100
                        """, "line 2: 1"),
            argumentSet(
                    "a table has an empty puzzle field, a blank row and a repeated header", "a.csv", """
                        puzzle,start
                        ,111/100/100
                        ,
                        puzzle,start
                        """, "line 2: 1"),
            argumentSet("a table names the same puzzle under another header", "a.csv", """
                        problem,start
                        lights-out+wrap,111/100/100""", "line 2: 1"),
            argumentSet("JSON Lines have no puzzle key", "a.jsonl", """
                        {"start": "111/100/100"}
                        """, "line 1: 1"),
            argumentSet("a JSON list has a null puzzle", "a.json", """
                        [{"puzzle": null, "start": "111/100/100"}]""", "line 1: 1"),
            argumentSet(
                    "a file without a header names the puzzle on only one line", "a.txt", """
                        111/100/100
                        lights-out+wrap 111/100/100
                        """, "line 1: 1, line 2: 1"));

    @ParameterizedTest
    @FieldSource("FILES_WITH_ONE_BOARD")
    void theFoldersPuzzleAppliesInEveryFormat(String file, String content, String expectedResults) throws IOException {
        String name = "puzzle=lights-out%2Bwrap/" + file;

        assertThat(results(solveBelow(name, content))).isEqualTo(expectedResults);
        assertThat(results(solveBelow(name, content, "--puzzle", "lights-out"))).isEqualTo(expectedResults);
    }

    @Test
    void drawnBoardsTakeTheirPuzzleFromAChosenKey() throws IOException {
        Ran ran = solveBelow(
                "rules=lights-out+wrap/a.txt", "111\n100\n100\n", "--format", "grids", "--column", "puzzle=rules");

        assertThat(results(ran)).isEqualTo("line 1: 1");
    }

    @Test
    void aFolderColumnCanHaveAnyRoleAndCanBeKept() throws IOException {
        Ran ran = solveBelow(
                "puzzle=bulbs/target=010/par=3/split=a%3Ab/a.csv",
                "start\n000\n", "--column", "expected=par", "--keep", "split");

        assertThat(rows(ran).get(0).toMap())
                .contains(entry("answer", "3"), entry("check", "ok"), entry("split", "a:b"));
    }

    static final List<Arguments> CONTRADICTING_FILES = List.of(
            argumentSet("the folder and the column have the same name", "puzzle=bulbs/a.csv", """
                        puzzle,start
                        rgb,RGGB
                        """),
            argumentSet("the column has another header of the same role", "puzzle=bulbs/a.csv", """
                        problem,start
                        rgb,RGGB
                        """),
            argumentSet("the folder has another header of the same role", "type=bulbs/a.csv", """
                        puzzle,start
                        rgb,RGGB
                        """),
            argumentSet("a file without a header names another puzzle", "puzzle=bulbs/a.txt", """
                        rgb RGGB
                        """),
            argumentSet("a column without a role has another value", "split=train/a.jsonl", """
                        {"split": "test", "puzzle": "rgb", "start": "RGGB"}
                        """));

    @ParameterizedTest
    @FieldSource("CONTRADICTING_FILES")
    void aRecordThatContradictsItsFolderIsRejected(String name, String content) throws IOException {
        Ran ran = solveBelow(name, content);

        assertThat(results(ran)).endsWith(": rejected");
        assertThat(ran.err()).contains("but the folder says");
    }

    @Test
    void aLabelOrAnEmptyValueLeavesTheRecordsOwnFieldsAlone() throws IOException {
        Ran ran = solveBelow(
                "type=train/name=spring/size=__HIVE_DEFAULT_PARTITION__/a.csv",
                "id,puzzle,n,start\na,rgb,3,RRR\nb,rgb,4,RRR");

        assertThat(results(ran)).isEqualTo("line 2: 0, line 3: rejected");
        assertThat(rows(ran).get(0).get("id")).isEqualTo("a");
    }

    static final List<Arguments> FILES_WITHOUT_A_START = List.of(
            argumentSet("a table", "a.csv", """
                        id;target
                        a;010
                        """, "line 2: 3"), argumentSet("JSON Lines", "a.jsonl", """
                        {"target": "010"}""", "line 1: 3"));

    @ParameterizedTest
    @FieldSource("FILES_WITHOUT_A_START")
    void evenTheStartMayComeFromAFolderName(String file, String content, String expectedResults) throws IOException {
        assertThat(results(solveBelow("puzzle=bulbs/start=000/" + file, content)))
                .isEqualTo(expectedResults);
    }

    @Test
    void quotedRowsAreStillKnownToBeIntact() throws IOException {
        Ran ran = solveBelow("puzzle=bulbs/a.csv", "start,target\n" + "\"11\",\"11\"\n".repeat(20));

        assertThat(ran.exit()).as(ran.err()).isZero();
    }

    @Test
    void twoFoldersThatDisagreeFailTheInput() throws IOException {
        assertFails(solveBelow("puzzle=rgb/Puzzle=bulbs/a.csv", "start\nRRR\n"), "two values");
    }

    @Test
    void theInputFoldersOwnNameGivesNoColumnButAWarning() throws IOException {
        write("puzzle=bulbs/a.csv", "puzzle,start\nrgb,RRR\n");
        Ran ran = Ran.command("solve", path("puzzle=bulbs"), "-o", "-", "--quiet");

        assertThat(results(ran)).isEqualTo("line 2: 0");
        assertThat(ran.err()).contains("puzzle=bulbs gives no column");
    }

    @Test
    void anAuditReadsFolderColumnsInAFolderAndInAZip() throws IOException {
        String name = "puzzle=lights-out+wrap/a.csv";
        String table = "start,expected\n111/100/100,1\n";
        write("in/" + name, table);
        zip("in.zip", Map.of(name, table), UTF_8);

        for (String set : new String[] {"in", "in.zip"}) {
            Ran ran = Ran.command("audit", path(set), "--puzzle", "lights-out", "--strict", "-o", path("out"));
            assertThat(ran.exit()).as(ran.out()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            path of the input   | gets a warning
            colors=3/a.csv      | true
            k=3/a.csv           | true
            Grid%20Size=3/a.csv | true
            day=3/a.csv         | false
            n=3.csv             | false
            """)
    void anyHeaderOfARoleAboveTheInputGetsTheWarning(String name, boolean warns) throws IOException {
        Ran ran = solve(name, "puzzle,start\nrgb,RGGB\n", "");

        assertThat(ran.err().contains("gives no column")).isEqualTo(warns);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            column | value in the folder name       | value in the file    | status
            level  | 3                              | 3.0                  | solved
            level  | 03                             | 3                    | solved
            level  | 1.0E7                          | 10000000             | solved
            level  | 3                              | 3.5                  | rejected
            hard   | True                           | true                 | solved
            at     | 2024-05-01 10%3A00%3A00        | 2024-05-01T10:00:00Z | solved
            at     | 2024-05-01 12%3A00%3A00.000+02 | 2024-05-01T10:00     | solved
            at     | 2024-05-01                     | 2024-05-01T00:00     | solved
            at     | 2024-05-01 10%3A00%3A00        | 2024-05-01T10:00:01Z | rejected
            at     | 2024-13-01                     | 2024-13-01T00:00     | rejected
            goal   | 0011                           | 011                  | rejected
            """)
    void aFolderAgreesWithTheSameValueInAnotherFormat(String key, String inFolder, String inFile, String status)
            throws IOException {
        String header = key.equals("goal") ? "start,goal\n000," : "start,target," + key + "\n000,011,";
        write("in/" + key + "=" + inFolder + "/a.csv", header + inFile + "\n");

        assertThat(rows(Ran.command("solve", path("in"), "--puzzle", "bulbs", "-o", "-")))
                .extracting(row -> row.get("status"))
                .containsExactly(status);
    }
}
