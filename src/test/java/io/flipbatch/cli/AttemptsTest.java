package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.folder.Summary;
import io.flipbatch.batch.stats.Tally;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the grading of attempts through the command line: verdicts, warnings, summaries and audits. */
class AttemptsTest extends Solving {
    private static final String OPTIONS = "--puzzle lights-out --column attempt=reply ";

    /** Returns a CSV file with one record for each reply. Every record has a board whose solution is r1c1 r2c3. */
    private static String levels(String... replies) {
        return Stream.of(replies)
                .map(reply -> "111/111/001,\"" + reply + "\"\n")
                .collect(joining("", "board,reply\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[0,5]", "0 5", "100/001/000", "[[1,0,0],[0,0,1],[0,0,0]]"})
    void numbersWithoutANotationMakeOnlyTheirOwnAttemptUnreadable(String reply) throws IOException {
        Ran ran = solve("a.csv", levels("r1c1", reply, "r1c1 r2c3"), OPTIONS + "--origin 0 --quiet");

        assertThat(rows(ran)).map(row -> row.get("verdict")).containsExactly("wrong", "unreadable", "ok");
        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.err()).contains("1 unreadable attempt that needs --notation");
    }

    @Test
    void pairsWithoutAnOriginNeedAttention() throws IOException {
        Ran ran = solve("a.csv", levels("(0,0) (1,2)", "r1c1 r2c3"), OPTIONS + "--quiet");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.err()).contains("needs --origin");
    }

    @Test
    void theShareOfUnreadableAttemptsIsShownWithItsCommonestReason() throws IOException {
        Path replies = write("a.csv", levels("<a>r1c1 r2c3</a>", "<a>hm</a>", "r1c1", "r1c1"));
        Object[] command = ("solve " + replies + " -o " + path("out") + " " + OPTIONS
                        + "--extract tag:a --group-by board --skip-unchanged")
                .split(" ");

        assertThat(Ran.command(command).out()).containsPattern("75.0% +no match for --extract");
        // The second run takes its figures from the stored summary.
        assertThat(Ran.command(command).out()).contains("1 unchanged", "75.0% (no match for --extract)");
        assertThat(read("out/report.html")).contains("25.0% of 4; unreadable: 75.0% (no match for --extract)");
    }

    @Test
    void aSummaryWithoutReasonsStillOpens() throws IOException {
        Path replies = write("a.csv", levels("r1c1 r2c3", "hm"));
        Ran.command((Object[]) ("solve " + replies + " -o " + path("out") + " " + OPTIONS).split(" "));
        String old = read("out/summary.json").replaceAll(",\\s*\"unreadableReasons\": \\{[^}]*}", "");

        Tally tally =
                Summary.read(new ByteArrayInputStream(old.getBytes(UTF_8))).orElseThrow();

        assertThat(old).doesNotContain("unreadableReasons");
        assertThat(tally.attempts().counts().unreadable()).isEqualTo(1);
        assertThat(tally.attempts().counts().commonestUnreadableReason()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', useHeadersInDisplayName = true, textBlock = """
        notation @ moves in CSV @ moves in JSON
        pairs    @ (0,0) (1,2)  @ [[0,0],[1,2]]
        indexes  @ 0 5          @ [0,5]
        grid     @ 100/001/000  @ ["100","001","000"]
        """)
    void movesAreWrittenInTheNotationThatIsRead(String notation, String plain, String json) throws IOException {
        String options = OPTIONS + "--moves --origin 0 --notation " + notation;

        CSVRecord row = rows(solve("a.csv", levels(plain), options)).get(0);

        assertThat(List.of(row.get("moves"), row.get("verdict"))).containsExactly(plain, "ok");
        assertThat(solve("a.csv", levels(plain), options + " --results-format jsonl")
                        .out())
                .contains("\"moves\":" + json);
    }

    @Test
    void mostlyUnreadableAttemptsAreWarnedOfWithAnExample() throws IOException {
        String mostlyUnreadable = levels("r1c1", "the corner", "r9c9");

        Ran quiet = solve("a.csv", mostlyUnreadable, OPTIONS + "--quiet");

        assertThat(quiet.exit()).isZero();
        assertThat(quiet.err()).contains("WARN", "'the corner' on line 3", "--notation");
        assertThat(solve("a.csv", mostlyUnreadable, OPTIONS).err()).doesNotContain("Nothing needs attention");
        assertThat(solve("a.csv", levels("r1c1", "?"), OPTIONS + "--quiet").err())
                .isEmpty();
    }

    @Test
    void anAuditPlaysTheStoredSolutions() throws IOException {
        Path pack = write("pack.csv", levels("r1c1 r2c3", "r1c1", "r1c1 r2c3 r2c2 r2c2", ""));

        Ran ran = Ran.command("audit", pack, "--puzzle", "lights-out", "--column", "attempt=reply", "-o", path("out"));

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out())
                .contains(":3:1: error wrong-attempt", ":4:1: warning long-attempt", ":5:1: warning missing-answer")
                .doesNotContain(":2:1:");
    }

    @Test
    void aJsonPathCanIndexAListInColumnAndKeepOptions() throws IOException {
        String lines = """
                {"steps": [{"board":"010/111/010"},{"board":"0/00"}], "c": [{"t": "x"}, {"t": "r1c1"}, {"T": "r2c2"}]}
                {"steps": [{"board": "11/10"}], "c": [{"t": "r1c1"}]}
                {"steps": [], "c": []}
                """;

        Ran ran = solve(
                "a.jsonl",
                lines,
                "--puzzle lights-out --column start=steps.0.board --column attempt=c.-1.t --keep c.1.t,c.-3");

        assertThat(rows(ran))
                .map(row -> String.join(" ", row.get("answer"), row.get("verdict"), row.get("c.1.t"), row.get("c.-3")))
                .containsExactly("1 ok r1c1 {\"t\": \"x\"}", "1 ok  ", "   ");
    }

    @Test
    void theFirstExtractorThatMatchesCounts() throws IOException {
        String replies = levels("<a>r1c1 r2c3</a> So \\boxed{r1c1}", "<a>r1c1 r2c3</a>", "r1c1 r2c3");

        assertThat(rows(solve("a.csv", replies, OPTIONS + "--extract boxed --extract tag:a")))
                .map(row -> row.get("verdict"))
                .containsExactly("wrong", "ok", "unreadable");
        assertThat(solve("a.csv", replies, OPTIONS + "--extract regex:(").exit())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', useHeadersInDisplayName = true, textBlock = """
        board       @ attempt        @ moves left @ why
        111/111/001 @ r1c1 r2c3      @ 0          @ ''
        111/111/001 @ r2c3           @ 1          @ the moves do not end at the goal
        111/111/001 @ r2c3 r3c3 r3c1 @ 3          @ the moves do not end at the goal
        111/111/001 @ ''             @ 2          @ it has no move, and the start is not the goal
        111/111/001 @ r2c3 r4c1      @ ''         @ move 2 is not one that the board has
        111/111/001 @ -1             @ ''         @ it claims -1, and there is a solution
        111/111/001 @ hm             @ ''         @ '''hm'' is not understood'
        1/0         @ r1c1           @ -1         @ there is no solution, so the right attempt is -1
        1/0         @ -1             @ ''         @ ''
        """)
    void anExplanationGivesTheMovesStillNeededAndTheReason(String board, String reply, String left, String why)
            throws IOException {
        CSVRecord row = rows(solve("a.csv", "board,reply\n" + board + "," + reply, OPTIONS + "--explain"))
                .get(0);

        assertThat(List.of(row.get("left"), row.get("why"))).containsExactly(left, why);
    }
}
