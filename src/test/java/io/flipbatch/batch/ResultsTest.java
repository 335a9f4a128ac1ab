package io.flipbatch.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Solving;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the columns of the results in CSV and JSON Lines, including those that {@code --keep} copies. */
class ResultsTest extends Solving {
    private static final String NEW_FIELD_IN_LAST_RECORD =
            "{\"board\": \"11/10\"}\n".repeat(2000) + "{\"board\": \"11/10\", \"late\": 1}\n";

    @Test
    void keptColumnsComeLastWithUniqueNamesAndEscapedFormulas() throws IOException {
        String table = ",ID,board,Status,note,note\n0,a,11/10,=1,\"x,y\",007\n1,b,2,,,\n";

        assertThat(solve("a.csv", table, "--puzzle lights-out --keep all").out())
                .isEqualTo("""
                line,id,puzzle,size,status,answer,,input_ID,board,input_Status,note,input_note
                2,a,lights-out,2x2,solved,1,0,a,11/10,'=1,"x,y",007
                3,b,lights-out,,rejected,,1,b,2,,,
                """);
        assertThat(solve("a.csv", table, "--puzzle lights-out --keep status,board")
                        .out())
                .startsWith("line,id,puzzle,size,status,answer,"
                        + "input_Status,board\n2,a,lights-out,2x2,solved,1,'=1,11/10\n");
        assertFails(solve("a.csv", table, "--puzzle lights-out --keep level"), "no column 'level' to keep");
    }

    @Test
    void jsonResultsHoldNumbersNullsMovesAndKeptValuesAsTheyWere() throws IOException {
        String pack = """
                [{"id": 7, "board": [[1, 1],
                                     [1, 0]], "par": {"n": 1.50, "by": "=é\\n"}},
                 {"id": "007", "board": "1", "par": NaN}]
                """;

        Ran ran = solve("a.json", pack, "--puzzle lights-out --results-format jsonl --moves --keep board,par.n,par");

        assertThat(ran.out()).isEqualTo("""
                        {"line":1,"id":7,"puzzle":"lights-out","size":"2x2","status":"solved","answer":1,\
                        "expected":null,"check":null,"moves":["r1c1"],"board":[[1, 1],[1, 0]],"par.n":1.50,\
                        "par":{"n": 1.50, "by": "=é\\n"}}
                        {"line":3,"id":"007","puzzle":"lights-out","size":null,"status":"rejected","answer":null,\
                        "expected":null,"check":null,"moves":null,"board":"1","par.n":null,"par":null}
                        """);
    }

    @Test
    void aFieldThatFirstAppearsLateIsKeptOrFailsTheInput() throws IOException {
        assertThat(solve("a.jsonl", NEW_FIELD_IN_LAST_RECORD, "--puzzle lights-out --keep all --results-format jsonl")
                        .out())
                .endsWith("\"board\":\"11/10\",\"late\":1}\n");
        assertThat(solve("a.jsonl", NEW_FIELD_IN_LAST_RECORD, "--puzzle lights-out --keep all,late")
                        .out())
                .endsWith(",11/10,1\n");
        assertFails(
                solve("a.jsonl", NEW_FIELD_IN_LAST_RECORD, "--puzzle lights-out --keep all"),
                "'late' on line 2,001",
                "--keep all,NAME");
    }

    @Test
    void aKeptFieldThatDoesNotDecodeRejectsItsRecord() throws IOException {
        Path table = Files.write(path("a.csv"), "puzzle,start,note\nrgb,RRR,café\n".getBytes(ISO_8859_1));

        assertThat(results(Ran.command("solve", table, "-o", "-"))).isEqualTo("line 2: 0");
        assertThat(results(Ran.command("solve", table, "-o", "-", "--keep", "note")))
                .isEqualTo("line 2: rejected");
    }

    @Test
    void aVeryLongMoveListIsStillAJsonArrayInTheRightField() throws IOException {
        String line = "othello " + "W".repeat(140_000) + " " + "B".repeat(140_000) + "\n";
        Ran ran = solve("a.txt", line, "--results-format jsonl --moves --keep puzzle");

        JsonNode row = new ObjectMapper().readTree(ran.out());
        assertThat(row.get("moves")).hasSize(140_000);
        assertThat(row.get("input_puzzle").asText()).isEqualTo("othello");
    }

    @Test
    void attemptCountsAreTheSameWhenAnInputIsSkippedAsUnchanged() throws IOException {
        write("in/a.csv", "board,try,par\n11/10,r1c1,1\n11/10,r1c1 r2c2 r2c2,1\n11/11,no idea,4\n");
        write("in/b.csv", "board,try,par\n11/10,r3c3,1\n11/11,r1c1,4\n1/0,-1,\n");
        for (String state : List.of("done", "skipped")) {
            Ran ran = Ran.command(
                    "solve",
                    path("in"),
                    "-o",
                    path("out"),
                    "--puzzle",
                    "lights-out",
                    "--column",
                    "attempt=try",
                    "--skip-unchanged",
                    "--results-format",
                    "jsonl");

            assertThat(ran.exit()).isZero();
            assertThat(ran.out()).startsWith("puzzle").contains("""
                    input  attempts  ok   pass  shortest  wrong  illegal  unreadable  share      commonest reason
                    a.csv         3   2  66.7%         1      0        0           1  33.3%  unknown word or sign
                    b.csv         3   1  33.3%         1      1        1           0   0.0%                     -

                    pass by minimum       1     4    none                    unreadable
                    a.csv            100.0%  0.0%       -  33.3% (unknown word or sign)
                    b.csv              0.0%  0.0%  100.0%                          0.0%

                    a.csv and 1 more: read start = 'board', attempt = 'try'; ignored 'par'.
                    No answer was checked; --column expected=NAME names a column of answers.
                    """);
            assertThat(json("out/summary.json").at("/inputs/0/state").asText()).isEqualTo(state);
            assertThat(json("out/summary.json").at("/attempts/ok").asInt()).isEqualTo(3);
            assertThat(read("out/report.html")).contains("66.7%", "No answer was checked");
        }
        assertThat(read("out/a.csv.results.jsonl")).contains("\"verdict\":\"ok\",\"extra\":2}");
    }
}
