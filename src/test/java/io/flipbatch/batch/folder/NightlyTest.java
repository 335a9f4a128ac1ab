package io.flipbatch.batch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.flipbatch.batch.Batch;
import io.flipbatch.batch.Destination;
import io.flipbatch.batch.Progress;
import io.flipbatch.batch.Run;
import io.flipbatch.batch.RunResult;
import io.flipbatch.batch.SolveOptions;
import io.flipbatch.batch.Thresholds;
import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Histogram;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.Refusal;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.files.FileSelection;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.input.files.UnreadFiles;
import io.flipbatch.puzzle.Instance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Tests what a monitoring tool sees of a job that runs every night: its exit code, summary and metrics. */
class NightlyTest extends Workspace {
    private static final String NEW_RATE = "flipbatch_new_unsolvable_ratio{puzzle=\"rgb\"}";

    private Ran runNightlyJob(String input) {
        return Ran.command(
                "solve", path(input), "-o", path("out"), "--skip-unchanged", "--attention", "new", "--quiet");
    }

    private void addInput(String name, int unsolvablePercent) throws IOException {
        write("in/" + name, "rgb BRR\n".repeat(unsolvablePercent) + "rgb RGGB\n".repeat(100 - unsolvablePercent));
    }

    /** Solves the inputs as a run does, but stops at the worst moment for a kill: before anything is reported. */
    private void runAndGetKilled() throws IOException, Refusal {
        SolveOptions options = new SolveOptions(ReadOptions.DEFAULTS, OutputOptions.DEFAULTS, Instance.DEFAULT_EFFORT);
        InputFinder inputs = InputFinder.find(
                List.of(path("in").toString()),
                InputStream.nullInputStream(),
                new FileSelection(List.of(), Duration.ZERO),
                file -> false);
        Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS).minusSeconds(1);
        try (OutputFolder out = OutputFolder.lock(path("out"), false);
                History history = new History(out);
                Batch batch = new Batch(options, 1)) {
            new RecentRuns().save(out, PastRun.killed(started));
            Destination destination =
                    new FolderDestination(out, history, options, OutputFile.CSV_RESULTS, true, started);
            new Run(batch, destination, new Progress(inputs.list())).solveAll(inputs, new Thresholds(0, 1));
        }
    }

    /** Returns the value of each series. The label "output", which must be on every series, is left out of the keys. */
    private Map<String, Double> metrics() throws IOException {
        String label = "{output=\"" + path("out") + "\"";
        List<String> series = read("out/metrics.prom")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
        assertThat(series).allMatch(line -> line.contains(label));
        return series.stream()
                .map(line -> line.replace(label + "}", "").replace(label + ",", "{"))
                .collect(toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ')))));
    }

    private String outcome() throws IOException {
        JsonNode summary = json("out/summary.json");
        return summary.get("status").asText() + ", exit " + summary.get("exit") + ", " + summary.at("/new/records")
                + " new records";
    }

    /**
     * Checks the alert rules from the manual once a day. Day 5 has no new input, day 10 has many unsolvable boards, day
     * 17 has an empty input folder, and on day 23 the run is killed.
     */
    @Test
    void aMonthRaisesEachAlertOnceAndClearsIt() throws IOException, Refusal {
        List<String> alerts = new ArrayList<>();
        List<Double> rates = new ArrayList<>();
        String before = "";
        for (int day = 1; day <= 30; day++) {
            if (day != 5) {
                addInput(day + ".txt", day == 10 ? 60 : day % 3);
            }
            if (day == 23) {
                runAndGetKilled();
            } else {
                runNightlyJob(day == 17 ? Files.createDirectory(path("empty")).toString() : "in");
            }
            Map<String, Double> now = metrics();
            if (read("out/metrics.prom").equals(before)) {
                alerts.add(day + " stalled");
            }
            if (now.get("flipbatch_last_run_exit_code") > 1) {
                alerts.add(day + " failed");
            }
            if (now.containsKey(NEW_RATE)) {
                rates.add(now.get(NEW_RATE));
                if (now.get(NEW_RATE) - rates.stream().sorted().toList().get(rates.size() / 2) > 0.1) {
                    alerts.add(day + " jump");
                }
            }
            before = read("out/metrics.prom");
        }

        assertThat(alerts).containsExactly("10 jump", "17 failed", "23 stalled");
        assertThat(read("out/report.html")).contains("Z: 60.0%");
    }

    @Test
    void anInputSolvedByAKilledRunIsReportedAsNewExactlyOnce() throws IOException, Refusal {
        write("in/bad.txt", "rgb RGGB\nrgb RXB\n");
        runAndGetKilled();

        assertThat(runNightlyJob(write("other.txt", "rgb RRR\n").toString()).exit())
                .isZero();
        assertThat(runNightlyJob("in").out()).contains("bad.txt: 1 rejected record");
        assertThat(json("out/summary.json").at("/inputs/0/state").asText()).isEqualTo("skipped");
        assertThat(outcome()).isEqualTo("attention, exit 1, 2 new records");
        assertThat(runNightlyJob("in")).isEqualTo(new Ran(0, "", ""));
        assertThat(outcome()).isEqualTo("ok, exit 0, 0 new records");
        assertThat(Ran.command("solve", path("in"), "-o", path("out"), "--skip-unchanged")
                        .exit())
                .isOne();
        assertThat(read("out/flipbatch.log")).containsOnlyOnce("including 1 input that an unfinished run solved");
    }

    @Test
    void theNextRunAddsTheHistoryRowsThatAKilledRunLeftOut() throws IOException, Refusal {
        addInput("a,1.txt", 1);
        addInput("b.txt", 2);
        addInput("c.txt", 3);
        addInput("d.txt", 4);
        runAndGetKilled();
        // The kill came after the first row was added. The summary of d.txt is still the summary of an earlier run.
        List<String> rows = read("out/history.csv").lines().toList();
        write("out/history.csv", rows.get(0) + "\n" + rows.get(1) + "\n");
        Files.setLastModifiedTime(path("out/d.txt.summary.json"), FileTime.from(Instant.EPOCH));
        write("out/.flipbatch.unreported", read("out/.flipbatch.unreported") + "\ntorn%C");
        Files.delete(path("in/c.txt"));

        runNightlyJob("in");
        runNightlyJob("in");

        UnaryOperator<String> withoutSeconds = row -> row.replaceFirst(",[^,]*(,[^,]*)$", "$1");
        assertThat(read("out/history.csv")
                        .lines()
                        .filter(row -> row.contains(",done,"))
                        .map(withoutSeconds))
                .containsExactlyElementsOf(
                        rows.subList(1, 4).stream().map(withoutSeconds).toList());
    }

    @Test
    void aRunWithoutInputIsReportedAsFailedAndKeepsEarlierResults() throws IOException {
        addInput("a.txt", 1);
        runNightlyJob("in");
        Files.delete(path("in/a.txt"));

        assertThat(runNightlyJob("in").exit()).isEqualTo(3);
        assertThat(outcome()).isEqualTo("failed, exit 3, 0 new records");
        assertThat(json("out/summary.json").get("failure").asText()).startsWith("no input found");
        assertThat(read("out/report.html")).contains("The run failed", "no input found");
        assertThat(read("out/summary.csv")).hasLineCount(1);
        assertThat(path("out/a.txt.results.csv")).exists();
    }

    @Test
    void aFailedRunNeverOverwritesAUsersFile() throws IOException {
        write("out/summary.json", "mine");
        Files.createDirectory(path("in"));

        assertThat(runNightlyJob("in").err()).contains("no input found");
        assertThat(files("out"))
                .containsOnlyKeys("summary.json", ".flipbatch.lock")
                .containsEntry("summary.json", "mine");
    }

    @Test
    void aRefusedRunIsReportedOnlyInItsOwnJobsFolder() throws IOException {
        addInput("a.txt", 1);
        runNightlyJob("in");
        write("elsewhere/a.txt", "rgb RRR\n");

        assertThat(runNightlyJob("elsewhere").exit()).isEqualTo(2);
        assertThat(outcome()).isEqualTo("ok, exit 0, 100 new records");

        addInput("b.txt", 1);
        write("out/b.txt.results.csv", "the user's own file");

        assertThat(runNightlyJob("in").exit()).isEqualTo(2);
        assertThat(outcome()).isEqualTo("failed, exit 2, 0 new records");
    }

    @Test
    void metricLabelsAreEscapedAndLimitedAndTheirValuesAddUp() {
        Tally tally = new Tally();
        for (int records = 1; records <= 60; records++) {
            tally.forPuzzle("p\"\\\n" + records)
                    .add(new Counts(records, 0, 0, 0, 0), new Histogram(), new Histogram(), List.of());
        }
        RunResult run = new RunResult(
                Instant.EPOCH,
                1,
                List.of(),
                new UnreadFiles(List.of(), List.of()),
                tally,
                new Tally(),
                new Thresholds(0, 1),
                OutputOptions.DEFAULTS,
                null);

        String metrics = new String(Metrics.of(run, Path.of("/srv/./a\"b\\c\nd")), UTF_8);
        String series = "flipbatch_records{output=\"/srv/a\\\"b\\\\c\\nd\",";

        assertThat(metrics.lines().filter(line -> line.contains("status=\"solved\"")))
                .hasSize(51)
                .contains(
                        series + "puzzle=\"p\\\"\\\\<U+000A>60\",status=\"solved\"} 60",
                        series + "puzzle=\"(other)\",status=\"solved\"} 55");
    }
}
