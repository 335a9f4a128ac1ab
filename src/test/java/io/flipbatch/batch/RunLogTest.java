package io.flipbatch.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests that {@code flipbatch.log} alone tells an operator what happened in a run. */
class RunLogTest extends Workspace {
    private Ran solve(String... options) {
        return Ran.command(Stream.concat(Stream.of("solve", path("in"), "-o", path("out")), Stream.of(options))
                .toArray());
    }

    /** Returns the lines that the last run logged, without their times and durations. */
    private List<String> lastRun() throws IOException {
        String log = read("out/flipbatch.log").replaceAll("(?m)^\\S+Z | (in|after) [\\d.]+ .?s\\b", "");
        return log.substring(log.lastIndexOf("INFO  run started")).lines().toList();
    }

    @Test
    void whateverNeedsAttentionIsAWarningThatTheTerminalDoesNotRepeat() throws IOException {
        write("in/a.csv", "puzzle,start,expected\nrgb,BRR,2\nrgb,RGGB,3\n" + "rgb,RXB,\n".repeat(5));

        Ran ran = solve("--max-unsolvable-rate", "0.1", "--quiet");

        assertThat(lastRun().get(0)).contains(path("in").toString(), "--max-unsolvable-rate=0.1 --quiet");
        String counts = "7 records (1 solved, 1 unsolvable = 50.0%, 5 rejected, 1 with a wrong expected answer)";
        assertThat(lastRun().stream().skip(1))
                .containsExactly(
                        "INFO  a.csv: done, " + counts,
                        "WARN  a.csv: needs attention: 5 rejected records; 1 wrong expected answer;"
                                + " 50.0% unsolvable, over the limit of 10.0%",
                        "WARN  a.csv:2: wrong expected answer: expected 2, but the right answer is -1",
                        "WARN  a.csv:4: rejected: start has 'X' at position 2; expected R, G or B",
                        "WARN  a.csv:5: rejected: start has 'X' at position 2; expected R, G or B",
                        "WARN  a.csv:6: rejected: start has 'X' at position 2; expected R, G or B",
                        "WARN  a.csv: and 2 more, which its rejects file lists",
                        "WARN  run ended with exit 1 (attention): 1 input solved, 0 skipped, 0 failed; new: " + counts);
        assertThat(ran.err()).isEmpty();
    }

    @Test
    void theSummaryGivesTheCauseOfAFailureInsteadOfPointingToTheLog() throws IOException {
        write("in/a.csv", "start,target\n000,010\n");

        assertThat(solve("--quiet").out())
                .contains("  a.csv: failed: there is no puzzle column")
                .doesNotContain("the log");
    }

    @Test
    void skippedInputsShareOneLineAndVerboseGivesEachReason() throws IOException {
        for (String name : List.of("a", "b", "c")) {
            write("in/" + name + ".csv", "puzzle;start\nrgb;RGGB\n");
        }
        solve();
        solve("--skip-unchanged");
        assertThat(lastRun()).hasSize(3).contains("INFO  a.csv and 2 more: skipped as unchanged");

        write("in/b.csv", "puzzle;start;par\nrgb;RRR;0\n");
        assertThat(solve("--skip-unchanged", "--verbose").err())
                .contains(
                        "a.csv: skipping: ",
                        "b.csv: solving again: its content has changed",
                        "b.csv: the format is table",
                        "the separator is ';'",
                        "columns read: puzzle=puzzle, start=start; ignored: par");
    }

    @Test
    void aKeptColumnIsNotCalledIgnored() throws IOException {
        write("in/a.csv", "puzzle,start,Level_ID,note\nrgb,RRR,7,easy\n");

        var keepingLevel = solve("--keep", "level id", "--verbose");
        assertThat(keepingLevel.out()).contains("read puzzle, start; ignored 'note'.");
        assertThat(keepingLevel.err()).contains("; ignored: note");

        var keepingAll = solve("--keep", "all", "--verbose");
        assertThat(keepingAll.out()).contains("read puzzle, start.", "--column expected=NAME names a column");
        assertThat(keepingAll.err()).contains("; ignored: none");
    }

    @Test
    void aRefusalAndARunWithoutInputAreErrors() throws IOException {
        write("in/a.txt", "rgb RGGB\n");
        solve();

        assertThat(solve("--group-by", " ").err()).hasLineCount(1);
        assertThat(lastRun())
                .last()
                .asString()
                .startsWith("ERROR run ended with exit 2")
                .contains("--group-by");
        Files.delete(path("in/a.txt"));
        assertThat(solve().err()).hasLineCount(1);
        assertThat(lastRun())
                .last()
                .asString()
                .startsWith("ERROR run ended with exit 3")
                .contains("no input found");
    }

    @Test
    void anotherJobsRefusalStaysOutOfTheLog() throws IOException {
        write("in/a.txt", "rgb RGGB\n");
        solve();
        String log = read("out/flipbatch.log");

        assertThat(Ran.command("solve", write("other/a.txt", "rgb RRR\n"), "-o", path("out"))
                        .exit())
                .isEqualTo(2);
        assertThat(read("out/flipbatch.log")).isEqualTo(log);
    }

    @Test
    void hugeOptionsAndLineBreaksStayOnOneShortLine() throws IOException {
        write("in/a.txt", "rgb RGGB\n");

        solve("--exclude", "x\nERROR forged" + "y".repeat(1000));

        assertThat(lastRun()).hasSize(3).allMatch(line -> line.startsWith("INFO") && line.length() < 600);
    }
}
