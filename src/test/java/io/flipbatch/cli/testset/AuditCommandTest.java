package io.flipbatch.cli.testset;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

/**
 * Tests {@code flipbatch audit} on a judge's tests, and {@code flipbatch strengthen}, which adds the tests that a set
 * lacks.
 */
class AuditCommandTest extends Workspace {
    private Ran audit(Object tests, Object... more) {
        return Ran.command(Stream.concat(Stream.of("audit", tests, "-o", path("report")), Stream.of(more))
                .toArray());
    }

    /**
     * Returns each finding of the last audit as "FILE LINE COLUMN SEVERITY CODE". Findings about the whole set, such as
     * a missing boundary case, are left out.
     */
    private List<String> findings() throws IOException {
        return json("report/audit.json")
                .get("findings")
                .valueStream()
                .map(finding -> Stream.of("file", "line", "column", "severity", "code")
                        .map(field -> finding.get(field).asText())
                        .collect(joining(" ")))
                .filter(finding -> !finding.startsWith(". "))
                .toList();
    }

    @Test
    void theManualsExampleHasExactlyItsIntendedFaults() throws Exception {
        assertThat(audit("docs/example/tests").exit()).isEqualTo(1);
        assertThat(findings())
                .containsExactly(
                        "2.out 1 1 error wrong-answer",
                        "3.in 3 2 error bad-symbol",
                        "4.in 1 2 error crlf",
                        "5.in 2 4 error trailing-space",
                        "5.in 1 1 error missing-answer",
                        "5.in 1 1 warning duplicate");
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(path("report/audit.xml").toFile());
        assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(5);
        assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(4);
    }

    @Test
    void keysAreComparedAsJudgesDoAndEveryFileIsAccountedFor() throws IOException {
        // Each test has two cases, whose right answers are 1 and 0. Key 2 has untidy white space, and key 3 has a byte
        // order mark. Key 10 has a wrong answer, key 11 lacks an answer, and key 12 has an extra answer.
        Map<String, String> keys =
                Map.of("2", "1 \r\n0", "3", "\uFEFF1\n0\n", "10", "1\n1\n", "11", "1\n", "12", "1\n0\n0\n");
        for (Map.Entry<String, String> key : keys.entrySet()) {
            int n = Integer.parseInt(key.getKey());
            write("set/" + n + ".in", "2\n1\nW\nB\n" + n + "\n" + ("W".repeat(n) + "\n").repeat(2));
            write("set/" + n + ".out", key.getValue());
        }
        write("set/99.out", "1\n");
        write("set/readme.md", "");

        assertThat(audit(path("set")).out())
                .contains(
                        "case 2: the key says '1', but the right answer is 0", "Not tests, so not audited: readme.md");
        assertThat(findings())
                .containsExactly(
                        "2.out 1 2 warning trailing-space",
                        "2.out 1 3 warning crlf",
                        "2.out 2 2 warning missing-newline",
                        "3.out 1 1 error bom",
                        "10.out 2 1 error wrong-answer",
                        "11.out 2 1 error wrong-answer",
                        "12.out 3 1 error wrong-answer",
                        "99.out 1 1 warning orphan-answer");
    }

    @Test
    void aKattisPackageHasTestsOnlyInItsSampleAndSecretFolders() throws IOException {
        write("p/data/secret/1.in", "3\nRRR\n");
        write("p/data/secret/1.out", "0\n");
        write("p/data/invalid_input/bad.in", "x");
        write("p/attachments/sample.in", "x");
        audit(path("p"));

        assertThat(findings()).containsExactly("data/secret/1.in 1 1 error missing-answer");
        assertThat(json("report/audit.json").get("notTests")).hasSize(3);
    }

    @Test
    void fixChangesOnlyWhiteSpaceInTestsAndListsEachChange() throws IOException {
        write("set/1.in", "\uFEFF3 \r\nRRR");
        write("set/1.out", "7\r\n");
        write("set/notes.txt", "as it was \r\n");

        assertThat(audit(path("set"), "--fix").out())
                .contains("1.in: bom, crlf, trailing-space, missing-newline\n", "1.out: crlf\n");
        assertThat(files("set")).isEqualTo(Map.of("1.in", "3\nRRR\n", "1.out", "7\n", "notes.txt", "as it was \r\n"));
        assertThat(findings()).containsExactly("1.out 1 1 error wrong-answer");
    }

    @Test
    void aTablesExpectedColumnIsCheckedByLine() throws IOException {
        assertThat(audit(write("t.csv", "puzzle,start,expected\nrgb,RGGB,3\nrgb,BRR,0\nrgb,RXB,1\n"))
                        .exit())
                .isEqualTo(1);
        assertThat(findings())
                .containsExactly(
                        "t.csv 3 1 error wrong-answer", "t.csv 3 1 warning unsolvable", "t.csv 4 1 error bad-symbol");
        assertThat(audit(write("u.csv", "puzzle,start\nrgb,RGGB\n")).out()).contains("Answers: none checked.");
    }

    @Test
    void anArgumentThatCannotBeAuditedIsAnError() throws IOException {
        write("none/readme.md", "");
        write("unclear/1.in", "?");

        assertThat(audit(path("none")).exit()).isEqualTo(3);
        assertThat(audit(path("missing")).exit()).isEqualTo(3);
        assertThat(audit(write("not.zip", "text")).err()).contains("not a zip");
        assertThat(audit(path("unclear"))).extracting(Ran::exit).isEqualTo(2);
    }

    static Stream<Arguments> sampleInputs() {
        return Stream.of(
                argumentSet("bulbs", "2138", "3\n000\n010\n"),
                argumentSet("coloured bulbs", "30023", "4\nRGGB\n"),
                argumentSet("a square grid of any size", "14927", "2\n1 1\n1 1\n"),
                argumentSet("othello", "13413", "1\n5\nWBBWW\nWBWBW\n"),
                argumentSet("a 10 by 10 grid", "14939", "OOOOOOOOOO\n".repeat(10)));
    }

    @ParameterizedTest
    @MethodSource("sampleInputs")
    void aSetWithOnlyTheSampleIsWeakUntilItIsStrengthened(String problem, String sample) throws IOException {
        write("set/1.in", sample);
        Ran.command("key", path("set"), "--puzzle", problem);
        Map<String, String> before = files("set");

        assertThat(audit(path("set")).out())
                .contains("Weak: ", "flipbatch strengthen " + path("set") + "\n", "Passed")
                .doesNotContain("warning survivor", "warning coverage-gap");
        assertThat(audit(path("set"), "--strict").out()).contains("warning survivor", "warning coverage-gap");
        assertThat(audit(path("set"), "--strict").exit()).isEqualTo(1);
        Ran.command("strengthen", path("set"));
        assertThat(audit(path("set"), "--strict", "--quiet")).isEqualTo(new Ran(0, "", ""));
        assertThat(files("set").entrySet().containsAll(before.entrySet())).isTrue();
        assertThat(Ran.command("strengthen", path("set"), "--puzzle", problem, "--seed", "5")
                        .out())
                .startsWith("0 tests added");
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        existing file,    added input,                added key
        tests/09,         tests/10,                   tests/10.a
        input/input0.txt, input/input1.txt,           output/output1.txt
        data/sample/1.in, data/secret/all-wrong-2.in, data/secret/all-wrong-2.ans
        in/1.in,          in/2.in,                    out/2.out
        all-wrong-1.out,  all-wrong-2.in,             all-wrong-2.out
        """)
    void addedTestsFollowTheLayoutAndReplaceNothing(String existing, String input, String key) throws IOException {
        String allOff = "##########\n".repeat(10);
        write("set/" + existing, allOff);
        Ran.command("strengthen", path("set"), "--puzzle", "14939");

        assertThat(files("set"))
                .containsEntry(existing, allOff)
                .containsEntry(input, allOff.replace('#', 'O'))
                .containsEntry(key, "44\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "input"})
    void anEmptyFolderKeepsItsNewTestsWhateverItIsCalled(String name) throws IOException {
        Ran.command("strengthen", path("set/" + name), "--puzzle", "14939");

        assertThat(files("set").keySet()).isNotEmpty().allMatch(file -> file.startsWith(name + "/"));
        assertThat(audit(path("set/" + name), "--strict").exit()).isZero();
    }

    @Test
    void aTableInASetIsAuditedOnlyIfItHoldsPuzzles() throws IOException {
        write("set/scores.csv", "test,points\n1,100\n");
        write("set/answers.csv", "start,target,expected\n000,010,99\n");

        assertThat(audit(path("set")).exit()).isEqualTo(3);
        assertThat(findings())
                .containsExactly("answers.csv 1 1 error unreadable", "scores.csv 1 1 warning not-audited");
        assertThat(audit(path("set"), "--puzzle", "bulbs").out()).contains("expected 99", "not audited: scores.csv");
    }
}
