package io.flipbatch.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.files.FileSelection;
import io.flipbatch.input.files.InputFinder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@code audit} on data sets: duplicates, wrong answers, stored solutions, and files that cannot be audited. */
class DataSetAuditTest extends Workspace {
    /**
     * Levels b to e repeat earlier levels. Level f is already solved. Levels g and h are unsolvable, but only h says
     * so.
     */
    private static final String LEVELS = """
            id,puzzle,start,expected
            a,lights-out,OO#/###/###,5
            b,lights-out,OO#/###/###,
            c,lights-out,###/###/#OO,
            d,lights-out,#OO/###/###,
            e,lights-out,#OO/###/###,
            f,rgb,RRR,0
            g,rgb,BRR,
            h,rgb,GRR,-1
            """;

    private Ran audit(Object... arguments) {
        return Ran.command(Stream.concat(Stream.of("audit", "-o", path("report")), Stream.of(arguments))
                .toArray());
    }

    /** Returns each finding of the last audit as "FILE:LINE CODE: MESSAGE". */
    private List<String> findings() throws IOException {
        return json("report/audit.json")
                .get("findings")
                .valueStream()
                .map(finding -> "%s:%s %s: %s"
                        .formatted(
                                finding.get("file").asText(),
                                finding.get("line"),
                                finding.get("code").asText(),
                                finding.get("message").asText()))
                .toList();
    }

    @Test
    void eachWarningNamesItsKindAndTheEarlierRecord() throws IOException {
        Ran ran = audit(write("p.csv", LEVELS));

        assertThat(findings())
                .containsExactly(
                        "p.csv:3 duplicate: an exact copy of line 2 of p.csv, id 'a'",
                        "p.csv:4 duplicate: a turned copy of line 2 of p.csv, id 'a'",
                        "p.csv:5 duplicate: a mirrored copy of line 2 of p.csv, id 'a'",
                        "p.csv:6 duplicate: an exact copy of line 5 of p.csv, id 'd'",
                        "p.csv:7 already-solved: the start is the goal",
                        "p.csv:8 unsolvable: no moves reach the goal");
        assertThat(ran.out())
                .contains("3 checked, 0 wrong", "1 unsolvable, 1 already solved", "2 exact, 1 turned, 1 mirrored");
        assertThat(read("report/audit.html")).contains("The earlier record", "<svg class=\"board\"");
        assertThat(ran.exit()).isZero();
        assertThat(audit(path("p.csv"), "--strict").exit()).isOne();
    }

    @Test
    void aBoardThatIsRepeatedInAFileOfAnotherFormatIsFound() throws IOException {
        write("set/test.txt", "lights-out OO#/###/###\nlights-out ###/#O#/###\n");
        write("set/train.jsonl", "{\"puzzle\": \"lights-out\", \"board\": [[1,0,0],[1,0,0],[0,0,0]], \"par\": 9}\n");
        write("set/scores.csv", "model,score\na,1\n");
        zip("set.zip", files("set"), UTF_8);

        for (Ran ran : List.of(
                audit(path("set")), audit(path("set.zip")), audit(path("set/train.jsonl"), path("set/test.txt")))) {
            assertThat(ran.exit()).as(ran.err()).isZero();
            assertThat(ran.out())
                    .contains(
                            "train.jsonl:1:1: warning duplicate: a mirrored copy of line 1 of test.txt",
                            "train.jsonl has 1 duplicate of records in test.txt",
                            "Answers: none checked.")
                    .doesNotContain("--column expected");
        }
    }

    @ParameterizedTest
    @CsvSource({"set, train.csv", "set.zip, train.csv", "set, old/train.dat", "set.zip, old/train.dat"})
    void aStrictAuditFailsForASkippedFileUntilTheFileIsExcluded(String set, String name) throws IOException {
        write("set/test.csv", "puzzle,start\nrgb,RGGB\n");
        write("set/README.md", "Two splits.");
        write("set/" + name, "puzzle,cells\nrgb,RGGB\n");
        zip("set.zip", files("set"), UTF_8);

        assertThat(audit(path(set)).exit()).isZero();
        assertThat(audit(path(set), "--strict").exit()).isOne();
        assertThat(findings()).singleElement().asString().contains(name, "not-audited", "--exclude");
        assertThat(audit(path(set), "--strict", "--exclude", name.split("/", -1)[0])
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        set,     _delta_log/0.json
        set.zip, _delta_log/0.json
        set,     .hoodie/hoodie.properties
        set.zip, .hoodie/hoodie.properties
        """)
    void aDeltaOrHudiTableIsRefused(String set, String log) throws IOException {
        write("set/test.csv", "puzzle,start\nrgb,RGGB\n");
        write("set/train/" + log, "{}");
        zip("set.zip", files("set"), UTF_8);

        assertThat(audit(path(set)).exit()).isEqualTo(3);
        assertThat(findings()).singleElement().asString().contains("Delta");
        assertThat(audit(path(set), "--exclude", "train").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"_delta_log/0.json", ".hoodie/hoodie.properties"})
    void aDeltaOrHudiTableIsRefusedAmongAJudgesTests(String log) throws IOException {
        write("2138/1.in", "2\n00\n10\n");
        write("2138/1.out", "-1\n");
        write("2138/levels/part-0.csv", "puzzle,start\nrgb,RGGB\n");
        write("2138/levels/" + log, "{}");

        assertThat(audit(path("2138")).exit()).isEqualTo(3);
        assertThat(findings()).anyMatch(finding -> finding.contains("Hudi"));
        assertThat(audit(path("2138"), "--exclude", "levels").exit()).isZero();
    }

    @Test
    void auditAcceptsTheSameReadingOptionsAsSolve() throws IOException {
        Path drawn = write("drawn", "x.\n..\n\n.x\n..\n");
        audit(drawn, "--format", "grids", "--symbols", ".x", "--puzzle", "lights-out+square");

        assertThat(findings()).hasSize(3).anyMatch(finding -> finding.startsWith("drawn:4 duplicate"));
        assertThat(Ran.piped("rgb RRR\n", "audit", "-", "-o", path("report")).out())
                .contains("stdin:1:1: warning already-solved");
    }

    @Test
    void theSampleFilesAreDataSetsAlthoughTheirFolderIsNamedInput() {
        assertThat(audit("input").out()).contains("Duplicates: ", " records.").doesNotContain("missing-answer");
    }

    @Test
    void thousandsOfDuplicatesAreCountedAndDoNotHideOtherFindings() throws IOException {
        write("set/a.txt", "rgb RGGB\n".repeat(10_050));
        write("set/b.csv", "puzzle,start,expected\nrgb,RGGB,4\n");
        Ran ran = audit(path("set"));

        assertThat(ran.out())
                .contains("1 error and 10,050 warnings in 10,051 records")
                .hasSizeLessThan(5000);
        assertThat(findings())
                .hasSize(10_003)
                .endsWith(
                        "a.txt:10002 duplicate: an exact copy of line 1 of a.txt; 48 more such findings are not listed",
                        "b.csv:2 wrong-answer: expected 4, but the right answer is 3",
                        "b.csv:2 duplicate: an exact copy of line 1 of a.txt");
    }

    @Test
    void anAuditWarnsWhenThereAreTooManyRecordsToRemember() throws Exception {
        Path file = write("a.txt", "othello W B\nothello B W\nothello WW BB\nothello WW BB\nothello W B\n");
        InputFinder files = InputFinder.find(
                List.of(file.toString()),
                InputStream.nullInputStream(),
                new FileSelection(List.of(), Duration.ZERO),
                path -> false);
        AuditResult audit = new DataSetAudit(ReadOptions.DEFAULTS, 1, 2).addTo(AuditResult.empty(false), files);

        assertThat(audit.findings())
                .extracting(finding ->
                        finding.fault().line() + " " + finding.fault().code())
                .containsExactly("5 duplicate", "3 not-compared");
    }

    @Test
    void anUnreadableFileMakesTheAuditIncompleteButOtherFilesAreAudited() throws IOException {
        write("set/a.json", "[{\"start\": ");
        write("set/b.txt", "rgb RRR\n");

        assertThat(audit(path("set")).exit()).isEqualTo(3);
        assertThat(findings()).hasSize(2).first().asString().startsWith("a.json:1 unreadable");
        assertThat(audit(path("set/b.txt"), "--solution", "cat").exit()).isEqualTo(2);
    }

    @Test
    void storedSolutionsAreCountedButEmptyFieldsAreNot() throws IOException {
        write("a.csv", "start,target,moves\n000,110,1\n000,011,1\n000,111,\n00,01,\n");
        Ran ran = audit(path("a.csv"), "--puzzle", "bulbs", "--column", "attempt=moves", "--origin", "1");

        assertThat(ran.out()).contains("Stored solutions: 2 checked, 1 wrong.");
    }
}
