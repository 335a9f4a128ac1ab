package io.flipbatch.cli.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.folder.PastRun;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the output files and exit codes of {@code solve}. */
class SolveCommandTest extends Workspace {
    private static final String GOOD = "id,puzzle,start,target\na,bulbs,000,010\nb,rgb,BRR,\n";
    private static final String TROUBLED =
            "id,puzzle,start,target,expected\na,bulbs,000,010,2\n=b,rgb,RXB,,\nc,14939,O#/##,,3\n";

    private Ran solve(Object... more) {
        return Ran.command(Stream.concat(Stream.of("solve", path("in"), "-o", path("out")), Stream.of(more))
                .toArray());
    }

    private List<String> states() throws IOException {
        return json("out/summary.json")
                .get("inputs")
                .valueStream()
                .map(input ->
                        input.get("name").asText() + " " + input.get("state").asText())
                .toList();
    }

    @Test
    void theShippedSamplesAreSolvedAndRight() throws IOException {
        Ran ran = Ran.command("solve", "input", "-o", path("out"));

        assertThat(ran.exit()).isZero();
        assertThat(ran.out().replaceAll(" +[\\d.]+ [nµm]?s|[\\d,]+ a second| +p50 +p99", ""))
                .isEqualTo("""
                puzzle           records  solved  unsolvable   rate  random  rejected
                bulbs                  6       4           2  33.3%%   25.0%%         0
                lights-out             8       6           2  25.0%%   41.4%%         0
                lights-out+mod3        1       1           0   0.0%%    0.0%%         0
                othello                3       3           0   0.0%%    0.0%%         0
                rgb                    5       3           2  40.0%%   75.6%%         0
                all                   23      17           6  26.1%%                 0

                levels.jsonl: read id = 'name', puzzle, start = 'board', expected = 'answer'.
                puzzles.csv: read id, puzzle, start, target, expected.
                16 answers checked, all right; none in puzzles.txt.
                23 records from 3 inputs in, .
                Nothing needs attention.
                Report: %s
                """.formatted(path("out/report.html")));
    }

    @Test
    void eachRecordHasARowAndEachRejectAReason() throws IOException {
        write("in/deep/t.csv", TROUBLED);
        Ran ran = solve("--moves");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).contains("deep/t.csv: 1 rejected record; 1 wrong expected answer\n");
        assertThat(read("out/deep/t.csv.results.csv")).isEqualTo("""
                line,id,puzzle,size,status,answer,expected,check,moves
                2,a,bulbs,3,solved,3,2,wrong,1 2 3
                3,'=b,rgb,,rejected,,,,
                4,c,lights-out,2x2,solved,3,3,ok,r1c1 r1c2 r2c1
                """);
        assertThat(read("out/deep/t.csv.rejects.csv")).isEqualTo("""
                line,id,column,reason,text
                3,'=b,start,"start has 'X' at position 2; expected R, G or B","'=b,rgb,RXB,,"
                """);
        assertThat(json("out/deep/t.csv.summary.json").toString())
                .contains("\"records\":3,\"solved\":2,\"unsolvable\":0,\"unproven\":0,"
                        + "\"rejected\":1,\"mismatched\":1,\"unsolvableRate\":0.0");
        assertThat(read("out/summary.csv").lines())
                .hasSize(4)
                .anyMatch(row -> row.startsWith("deep/t.csv,done,rgb,1,0,0,0,1,0,,,"));
    }

    @Test
    void aPipeGetsOnlyDataOnStandardOutput() {
        Ran ran = Ran.piped(
                "rgb RGGB\nrgb RG\nlights-out " + "OOOOO/".repeat(5) + "\n", "solve", "-", "-o", "-", "--effort", "1");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out())
                .isEqualTo("line,id,puzzle,size,status,answer\n1,,rgb,4,solved,3\n2,"
                        + ",rgb,,rejected,\n3,,lights-out,5x5,unproven,\n");
        assertThat(ran.err()).contains("stdin:2: start has 2 bulbs", "1 unproven board");
    }

    @Test
    void aFailedInputStopsNoOtherAndItsOldResultsAreSetAside() throws IOException {
        write("in/a.csv", GOOD);
        write("in/b.CSV", GOOD);
        solve();
        write("in/a.csv", "no header");
        write("in/c.xlsx", "");
        write("in/notes.md", "to do");
        write("in/.hidden.csv", "");
        Ran ran = solve();

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(states()).containsExactly("a.csv failed", "b.CSV done", "c.xlsx failed");
        assertThat(ran.err())
                .containsOnlyOnce("no header:")
                .contains("save the sheet as CSV", "notes.md: not read")
                .doesNotContain("hidden");
        assertThat(files("out"))
                .containsKey("a.csv.results.csv.stale")
                .doesNotContainKeys("a.csv.results.csv", "a.csv.summary.json");
        assertThat(read("out/history.csv").lines()).hasSize(1 + 2 + 3);
        assertThat(read("out/flipbatch.log")).contains("notes.md: not read", "ERROR a.csv: no header");
    }

    @Test
    void onlyAnUnchangedInputWithIntactResultsIsSkippedAndItStillCounts() throws IOException {
        for (String name : List.of("edited", "results-edited", "same", "summary-edited")) {
            write("in/" + name + ".csv", TROUBLED);
        }
        solve();
        FileTime time = Files.getLastModifiedTime(path("in/edited.csv"));
        Files.setLastModifiedTime(write("in/edited.csv", TROUBLED.replace("010", "011")), time);
        write("in/same.csv", TROUBLED);
        write(
                "out/results-edited.csv.results.csv",
                read("out/results-edited.csv.results.csv").replace("solved,3", "solved,4"));
        write(
                "out/summary-edited.csv.summary.json",
                read("out/summary-edited.csv.summary.json").substring(0, 200));

        assertThat(solve("--skip-unchanged", "--threads", "1").exit()).isEqualTo(1);
        assertThat(states())
                .containsExactly(
                        "edited.csv done", "results-edited.csv done", "same.csv skipped", "summary-edited.csv done");
        assertThat(solve("--skip-unchanged").exit()).isEqualTo(1);
        assertThat(states()).allMatch(state -> state.endsWith("skipped"));
        assertThat(json("out/summary.json").get("rejected").asInt()).isEqualTo(4);
        solve("--skip-unchanged", "--moves");
        assertThat(states()).allMatch(state -> state.endsWith("done"));
    }

    @Test
    void thresholdsDecideTheExitAndAQuietCleanRunSaysNothing() throws IOException {
        write("in/a.csv", GOOD + "c,rgb,RG,\n");

        assertThat(solve("--quiet", "--max-rejects", "1", "--max-unsolvable-rate", "0.5"))
                .isEqualTo(new Ran(0, "", ""));
        assertThat(solve("--quiet").exit()).isEqualTo(1);
        assertThat(solve("--quiet", "--max-rejects", "1", "--max-unsolvable-rate", "0.4")
                        .out())
                .contains("a.csv: 50.0% unsolvable, over the limit of 40.0%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/out"})
    void outputInsideTheInputIsNotRead(String output) throws IOException {
        write("in/a.csv", GOOD);
        Ran.command("solve", path("in"), "-o", path(output));

        assertThat(Ran.command("solve", path("in"), "-o", path(output)).exit()).isZero();
        assertThat(json(output + "/summary.json").get("inputs")).hasSize(1);
    }

    @Test
    void onlyForceReplacesForeignFilesAndNothingReplacesAnInput() throws IOException {
        write("in/a.csv", GOOD);
        write("other/a.csv", GOOD);
        write("out/report.html", "mine");

        assertThat(solve().exit()).isEqualTo(2);
        assertThat(read("out/report.html")).isEqualTo("mine");
        assertThat(solve("--force").exit()).isZero();
        assertThat(Ran.command("solve", path("other"), "-o", path("out")).err())
                .contains("holds the results of another input");
        assertThat(solve(path("other")).err()).contains("two inputs are named a.csv");
        assertThat(Ran.command("solve", write("own/summary.csv", GOOD), "-o", path("own"), "--force")
                        .exit())
                .isEqualTo(2);
        assertThat(read("own/summary.csv")).isEqualTo(GOOD);
    }

    @Test
    void nothingToReadIsAFailure() throws IOException {
        assertThat(solve().err()).contains("in: cannot be read: no such file or folder");
        Files.createDirectory(path("in"));
        assertThat(solve().exit()).isEqualTo(3);
        assertThat(solve().err()).contains("no input found");
    }

    @Test
    void aHistoryWithATruncatedRowIsKeptAndExtended() throws IOException {
        write("in/a,b.csv", GOOD);
        solve();
        write("out/history.csv", read("out/history.csv") + "2026-01-0");
        solve();

        assertThat(read("out/history.csv").lines()).hasSize(4).contains("2026-01-0");
        assertThat(PastRun.read(path("out/history.csv")))
                .extracting(run -> run.counts().unsolvableRate())
                .containsExactly(0.5, 0.5);
    }
}
