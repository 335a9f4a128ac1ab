package io.flipbatch.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import io.flipbatch.input.files.PartitionFolders;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder named {@code KEY=VALUE} gives a column to the records below it. */
class FolderColumnsTest extends Solving {
    private Ran solveBelow(String name, String content, String... options) throws IOException {
        write("in/" + name, content.replace('~', '\n'));
        return Ran.command(Stream.concat(Stream.of("solve", path("in"), "-o", "-"), Stream.of(options))
                .toArray());
    }

    @Test
    void namesAreUnescapedAndTheFilesOwnIsNoColumn() throws IOException {
        assertThat(PartitionFolders.columns("a%20b=x%2Fy+%C3%A9=1%/plain/=z/c=__HIVE_DEFAULT_PARTITION__/d=e.csv"))
                .containsExactly(entry("a b", "x/y+é=1%"), entry("c", ""));
    }

    /** On a torus this board is one press from dark. On the plain board it is not. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.csv   | start~111/100/100~                        | 2:1
            a.csv   | puzzle,start~,111/100/100~,~puzzle,start~ | 2:1
            a.csv   | problem,start~lights-out+wrap,111/100/100| 2:1
            a.jsonl | {"start": "111/100/100"}~                 | 1:1
            a.json  | [{"puzzle": null, "start": "111/100/100"}]| 1:1
            a.txt   | 111/100/100~lights-out+wrap 111/100/100~ | 1:1 2:1
            """)
    void theFoldersPuzzleHoldsInEveryFormat(String file, String content, String answers) throws IOException {
        String name = "puzzle=lights-out%2Bwrap/" + file;

        assertThat(answers(solveBelow(name, content))).isEqualTo(answers);
        assertThat(answers(solveBelow(name, content, "--puzzle", "lights-out"))).isEqualTo(answers);
    }

    @Test
    void drawnBoardsTakeTheirPuzzleFromAChosenKey() throws IOException {
        Ran ran = solveBelow(
                "rules=lights-out+wrap/a.txt", "111~100~100~", "--format", "grids", "--column", "puzzle=rules");

        assertThat(answers(ran)).isEqualTo("1:1");
    }

    @Test
    void aKeyPlaysAnyRoleAndCanBeKept() throws IOException {
        Ran ran = solveBelow(
                "puzzle=bulbs/target=010/par=3/split=a%3Ab/a.csv",
                "start~000~", "--column", "expected=par", "--keep", "split");

        assertThat(rows(ran).get(0).toMap())
                .contains(entry("answer", "3"), entry("check", "ok"), entry("split", "a:b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puzzle=bulbs/a.csv  | puzzle,start~rgb,RGGB~
            puzzle=bulbs/a.csv  | problem,start~rgb,RGGB~
            type=bulbs/a.csv    | puzzle,start~rgb,RGGB~
            puzzle=bulbs/a.txt  | rgb RGGB~
            split=train/a.jsonl | {"split": "test", "puzzle": "rgb", "start": "RGGB"}~
            """)
    void aRecordThatContradictsItsFolderIsRejected(String name, String content) throws IOException {
        Ran ran = solveBelow(name, content);

        assertThat(answers(ran)).endsWith(":x");
        assertThat(ran.err()).contains("but the folder says");
    }

    @Test
    void aLabelOrAnEmptyValueLeavesTheRecordsOwnFieldsAlone() throws IOException {
        Ran ran = solveBelow(
                "type=train/name=spring/size=__HIVE_DEFAULT_PARTITION__/a.csv",
                "id,puzzle,n,start~a,rgb,3,RRR~b,rgb,4,RRR");

        assertThat(answers(ran)).isEqualTo("2:0 3:x");
        assertThat(rows(ran).get(0).get("id")).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.csv   | id;target~a;010~  | 2:3
            a.jsonl | {"target": "010"} | 1:3
            """)
    void evenTheStartMayBeAFolder(String file, String content, String answers) throws IOException {
        assertThat(answers(solveBelow("puzzle=bulbs/start=000/" + file, content)))
                .isEqualTo(answers);
    }

    @Test
    void quotedRowsAreStillKnownToBeIntact() throws IOException {
        Ran ran = solveBelow("puzzle=bulbs/a.csv", "start,target~" + "\"11\",\"11\"~".repeat(20));

        assertThat(ran.exit()).as(ran.err()).isZero();
    }

    @Test
    void twoFoldersThatDisagreeFailTheInput() throws IOException {
        assertFails(solveBelow("puzzle=rgb/Puzzle=bulbs/a.csv", "start~RRR~"), "two values");
    }

    @Test
    void theInputFoldersOwnNameGivesNoColumnButAWarning() throws IOException {
        write("puzzle=bulbs/a.csv", "puzzle,start\nrgb,RRR\n");
        Ran ran = Ran.command("solve", path("puzzle=bulbs"), "-o", "-", "--quiet");

        assertThat(answers(ran)).isEqualTo("2:0");
        assertThat(ran.err()).contains("puzzle=bulbs gives no column");
    }

    @Test
    void anAuditReadsThemInAFolderAndInAZip() throws IOException {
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
    @CsvSource({
        "colors=3/a.csv, true",
        "k=3/a.csv, true",
        "Grid%20Size=3/a.csv, true",
        "day=3/a.csv, false",
        "n=3.csv, false"
    })
    void anyHeaderOfARoleAboveTheInputGetsTheWarning(String name, boolean warns) throws IOException {
        Ran ran = solve(name, "puzzle,start\nrgb,RGGB\n", "");

        assertThat(ran.err().contains("gives no column")).isEqualTo(warns);
    }

    @ParameterizedTest
    @CsvSource({
        "level, 3, 3.0, solved",
        "level, 03, 3, solved",
        "level, 1.0E7, 10000000, solved",
        "level, 3, 3.5, rejected",
        "hard, True, true, solved",
        "at, 2024-05-01 10%3A00%3A00, 2024-05-01T10:00:00Z, solved",
        "at, 2024-05-01 12%3A00%3A00.000+02, 2024-05-01T10:00, solved",
        "at, 2024-05-01, 2024-05-01T00:00, solved",
        "at, 2024-05-01 10%3A00%3A00, 2024-05-01T10:00:01Z, rejected",
        "at, 2024-13-01, 2024-13-01T00:00, rejected",
        "goal, 0011, 011, rejected"
    })
    void aFolderAgreesWithTheSameValueInAnotherFormat(String key, String inFolder, String inFile, String status)
            throws IOException {
        String header = key.equals("goal") ? "start,goal\n000," : "start,target," + key + "\n000,011,";
        write("in/" + key + "=" + inFolder + "/a.csv", header + inFile + "\n");

        assertThat(rows(Ran.command("solve", path("in"), "--puzzle", "bulbs", "-o", "-")))
                .extracting(row -> row.get("status"))
                .containsExactly(status);
    }
}
