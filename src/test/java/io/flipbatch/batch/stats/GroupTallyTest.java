package io.flipbatch.batch.stats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests {@code solve --group-by}, which counts records by their value in one column. */
class GroupTallyTest extends Workspace {
    private Ran solve(String... options) {
        Stream<Object> fixed = Stream.of("solve", path("in"), "-o", path("out"), "--puzzle", "rgb");
        return Ran.command(Stream.concat(fixed, Stream.of(options)).toArray());
    }

    private static String tableWithLevels(int from, int to) {
        return IntStream.range(from, to).mapToObj(value -> value + ",RRR\n").collect(joining("", "level,start\n", ""));
    }

    @Test
    void groupsAddUpOverInputsAndAreRestoredForSkippedInputs() throws IOException {
        write("in/a.csv", "Level,start,expected\n10,RGGB,3\n9,BRR,2\n 9 ,RXB,\nNA,RRR,\n");
        write(
                "in/b.jsonl",
                "{\"start\":\"RRR\"}\n{\"level\":9,\"start\":\"RRR\"}\n{\"start\":\"BRR\",\"level\":\"10\"}\n");
        write("in/level=9/c.txt", "rgb RRR\n");
        solve("--skip-unchanged");

        assertThat(solve("--group-by", "level", "--skip-unchanged").err()).doesNotContain("skipped");

        JsonNode groups = json("out/summary.json").get("groups");
        assertThat(groups.fieldNames()).toIterable().containsExactly("9", "10", "", "NA");
        assertThat(requireNonNull(tally("out/summary.json").groups()).figures().values())
                .extracting(GroupFigures::counts)
                .containsExactly(
                        new Counts(2, 1, 0, 1, 1),
                        new Counts(1, 1, 0, 0, 0),
                        new Counts(1, 0, 0, 0, 0),
                        new Counts(1, 0, 0, 0, 0));
        assertThat(json("out/a.csv.summary.json").at("/groups/9/unsolvableRate").asDouble())
                .isOne();
        assertThat(solve("--group-by", "level", "--skip-unchanged").out())
                .contains("3 unchanged")
                .containsPattern("\n10 +2 +1 +1 +50.0% +0\n");
        assertThat(json("out/summary.json").get("groups")).isEqualTo(groups);
    }

    @Test
    void theReportRanksGroupsAndEscapesTheirNames() throws IOException {
        write("in/a.csv", "model,start,try\n<b>\u001B,RGGB,1\n<b>\u001B,RGGB,1 2 2\nz,RGGB,1 2 2\nbroken,X,1\n");
        String[] options = {"--group-by", "model", "--column", "attempt=try", "--origin", "1", "--skip-unchanged"};
        solve(options);

        assertThat(solve(options).out())
                .containsPattern("<b><U\\+001B> +2 +1 +50.0%")
                .doesNotContain("\u001B", "ignored");
        assertThat(json("out/summary.json").at("/groups/z/attempts/ok").asInt()).isOne();
        assertThat(read("out/report.html"))
                .containsSubsequence(
                        "Pass rate by model", ">z<", "100.0% of 1", "&lt;b&gt;&lt;U+001B&gt;", "50.0% of 2");
    }

    @Test
    void anInputFailsIfItLacksTheColumnOrExceedsALimit() throws IOException {
        write("in/fits.csv", tableWithLevels(0, 1000));
        write("in/many.csv", tableWithLevels(0, 1001));
        write("in/long.csv", "level,start\n" + "x".repeat(1001) + ",RRR\n");
        write("in/none.csv", "start\nRRR\n");
        write("in/none.jsonl", "{\"start\":\"RRR\"}\n");
        Files.writeString(path("in/latin.csv"), "level,start\nd\u00E9but,RRR\n", ISO_8859_1);

        Ran ran = solve("--group-by", "level", "--threads", "4");

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err())
                .contains(
                        "many.csv: 'level' has more than the 1,000 values",
                        "long.csv: line 2: 'level' is too long",
                        "none.csv: there is no column 'level' to group by",
                        "none.jsonl: there is no column 'level' to group by",
                        "latin.csv: line 2: 'level' does not decode");
        assertThat(ran.out()).contains("50 of 1,000 groups");
        assertThat(json("out/summary.json").get("groups")).hasSize(1000);
    }

    @Test
    void ifARunHasTooManyGroupsOnlyTheInputSummariesListThem() throws IOException {
        write("in/a.csv", tableWithLevels(0, 600));
        write("in/b.csv", tableWithLevels(600, 1200));

        assertThat(solve("--group-by", "level").out()).contains("only each input's own summary");
        assertThat(json("out/summary.json").get("groups").isNull()).isTrue();
        assertThat(json("out/b.csv.summary.json").get("groups")).hasSize(600);
    }
}
