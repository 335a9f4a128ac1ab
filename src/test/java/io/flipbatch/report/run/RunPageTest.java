package io.flipbatch.report.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the report of a nightly job shows that night's work, and not the sum of all nights. */
class RunPageTest extends Workspace {
    private Ran solve() {
        return Ran.command("solve", path("in"), "-o", path("out"), "--skip-unchanged", "--attention", "new");
    }

    /** Adds an input of 100 records, and runs the job. */
    private Ran night(String name, int unsolvable) throws IOException {
        write("in/" + name, "rgb BRR\n".repeat(unsolvable) + "rgb RGGB\n".repeat(100 - unsolvable));
        return solve();
    }

    private String page() throws IOException {
        return read("out/report.html");
    }

    @Test
    void aJumpIsTheHeadlineAndDoesNotBecomeTheUsualRate() throws IOException {
        night("1.txt", 1);
        assertThat(page()).doesNotContain("Totals", "<polyline");
        night("2.txt", 2);

        assertThat(night("3.txt", 93).out())
                .containsSubsequence("puzzle (new inputs)", "93.0%", "puzzle (all inputs)", "32.0%")
                .contains("100 new records from 1 input", "Skipped 2 unchanged inputs with 200 records.");
        assertThat(page())
                .containsSubsequence(
                        "<h1>The unsolvable rate jumped",
                        "93.0% of 100 new records are unsolvable. The usual rate is 1.0%, from 2 earlier runs.",
                        "+92.0 points",
                        "<polyline",
                        "Totals of all 3 inputs",
                        "32.0%");

        night("4.txt", 2);
        assertThat(page()).contains("<h1>Nothing needs attention");
    }

    @Test
    void aJumpIsAWarningInTheLogAndDoesNotChangeTheExitCode() throws IOException {
        night("1.txt", 1);
        night("2.txt", 2);
        assertThat(read("out/flipbatch.log")).doesNotContain("WARN");

        assertThat(night("3.txt", 93).exit()).isZero();
        assertThat(read("out/flipbatch.log"))
                .containsOnlyOnce("WARN  rgb: the unsolvable rate jumped: 93.0% of 100 new records are unsolvable.");
    }

    @Test
    void aChangeThatIsSmallOrCouldBeChanceIsNotAJump() {
        assertThat(isJump(1, 0, 2)).isFalse();
        assertThat(isJump(5_000, 0, 100_000)).isFalse();
        assertThat(isJump(14, 0, 15)).isTrue();
        assertThat(isJump(0, 14, 15)).isTrue();
    }

    private static boolean isJump(int unsolvableNow, int usuallyUnsolvable, int records) {
        Counts now = new Counts(records - unsolvableNow, unsolvableNow, 0, 0, 0);
        Counts usual = new Counts(records - usuallyUnsolvable, usuallyUnsolvable, 0, 0, 0);
        return new RateComparison("rgb", now, usual, "").isJump();
    }

    @Test
    void failedAndNewInputsComeFirstAndOldRejectsOnlyUnderTheTotals() throws IOException {
        write("in/a-old.txt", "rgb RXB\nrgb RRR\n");
        solve();
        write("in/c-failed.csv", "no,header\n");
        write("in/b-new.txt", "rgb RYB\nrgb RRR\n");
        solve();

        assertThat(page().split("id=\"totals\"")[0])
                .contains("b-new.txt, line 1")
                .doesNotContain("a-old.txt, line 1");
        assertThat(page())
                .containsSubsequence(
                        "id=\"inputs\"", ">c-failed.csv", ">b-new.txt", ">a-old.txt", "Totals", "a-old.txt, line 1");
    }

    /** Release 3.0 wrote no {@code .flipbatch.runs}. A damaged file is treated like a missing file. */
    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "{\"runs\": [{\"run\": \"x\"}]}", "{\"runs\": [null]}"})
    void withoutTheStoredRunsTheHistoryAndTheUnchangedInputsAreUsed(String damaged) throws IOException {
        night("1.txt", 1);
        Files.delete(path("out/.flipbatch.runs"));
        if (!damaged.isEmpty()) {
            write("out/.flipbatch.runs", damaged);
        }
        night("2.txt", 93);

        assertThat(page()).contains("The usual rate is 1.0%, from the unchanged inputs.", "Z: 1.0%", "Z: 93.0%");
    }

    @Test
    void theTrendFollowsAnEditedHistoryAndKeepsSixtyRuns() throws IOException {
        night("1.txt", 1);
        StringBuilder history = new StringBuilder(read("out/history.csv"));
        for (int run = 0; run < 70; run++) {
            history.append(run + ",a.txt,done,2,1,1,0,0,0,0.5,1.0,3.0.0\n");
        }
        write("out/history.csv", history.toString());
        night("2.txt", 1);
        night("3.txt", 1);

        assertThat(page())
                .contains("The charts cover 60 runs", "<title>12: 50.0%")
                .doesNotContain("<title>11: ");
    }

    @Test
    void aNightWithoutNewInputsSaysSo() throws IOException {
        night("1.txt", 1);
        solve();

        assertThat(page())
                .contains("No input is new or changed. Skipped 1 unchanged input with 100 records.")
                .doesNotContain("<h2>This run");
    }

    @Test
    void theRunAfterAKilledRunSaysSoOnce() throws IOException {
        night("1.txt", 1);
        write("out/.flipbatch.runs", read("out/.flipbatch.runs").replace("\"OK\"", "\"KILLED\""));

        solve();
        assertThat(page()).contains("was killed before it finished");
        solve();
        assertThat(page()).contains("<h1>Nothing needs attention", ">killed<");
    }
}
