package io.flipbatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** Tests commands that are given several test sets, or several files of one set. */
@Tag("slow")
class CollectionsTest extends Workspace {
    private static final String BULBS_INPUT = "3\n000\n010\n";

    private Ran audit(Object... arguments) {
        return Ran.command(Stream.concat(Stream.of("audit", "-o", path("report")), Stream.of(arguments))
                .toArray());
    }

    /** Returns the file and code of each finding, except those that say that a set is weak. */
    private List<String> findings() throws IOException {
        return json("report/audit.json")
                .get("findings")
                .valueStream()
                .map(finding ->
                        finding.get("file").asText() + " " + finding.get("code").asText())
                .filter(finding -> !finding.matches(".* (survivor|coverage-gap)"))
                .toList();
    }

    private List<String> setsInReport() throws IOException {
        return json("report/audit.json")
                .get("sets")
                .valueStream()
                .map(set -> set.get("path").asText() + " " + set.get("problem").asText() + " " + set.get("passed"))
                .toList();
    }

    @Test
    void keyStrengthenAndAuditEachHandleFourProblemsInOneRun() throws Exception {
        write("judge/2138/1.in", BULBS_INPUT);
        write("judge/30023/1.in", "5\nBGRGB\n");
        write("judge/grids/14939/1.in", "OOOOOOOOOO\n".repeat(10));
        write("judge/othello/1.in", "1\n5\nWBBWW\nWBWBW\n");
        write("judge/othello/flipbatch-problem.conf", "13413\n");
        write("judge/README.md", "Our problems\n");

        assertThat(Ran.command("key", path("judge")).exit()).isZero();
        assertThat(files("judge"))
                .containsAllEntriesOf(Map.of(
                        "2138/1.out",
                        "3\n",
                        "30023/1.out",
                        "3\n",
                        "grids/14939/1.out",
                        "44\n",
                        "othello/1.out",
                        "1\n"));
        Ran strengthened = Ran.command("strengthen", path("judge"));
        assertThat(strengthened.exit()).isZero();
        assertThat(strengthened.out().lines()).hasSize(4).allMatch(line -> line.contains(" tests added. "));

        assertThat(audit(path("judge"), "--strict", "--quiet")).isEqualTo(new Ran(0, "", ""));
        assertThat(setsInReport())
                .containsExactly("2138 2138 true", "30023 30023 true", "grids/14939 14939 true", "othello 13413 true");
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(path("report/audit.xml").toFile());
        assertThat(xml.getElementsByTagName("testsuite").getLength()).isEqualTo(4);

        write("judge/30023/1.out", "4\n");
        assertThat(audit(path("judge")).exit()).isEqualTo(1);
        assertThat(findings()).containsExactly("30023/1.out wrong-answer");
        assertThat(read("report/audit.html"))
                .containsSubsequence("<h2>Sets", "<h2>Index of findings", "href=\"#set-2-top\"", "id=\"set-2-top\"");
    }

    @Test
    void aFailingSetDoesNotStopTheOthersAndTheHighestExitCodeIsReturned() throws IOException {
        write("judge/1080.zip", "not a zip");
        write("judge/2138/1.in", BULBS_INPUT);
        zip("judge/30023.zip", Map.of("1.in", "3\nRRR\n"), UTF_8);

        assertThat(Ran.command("key", path("judge"), "-o", path("keys")).exit()).isEqualTo(3);
        assertThat(files("keys")).isEqualTo(Map.of("2138/1.out", "3\n", "30023/1.out", "0\n"));
        assertThat(audit(path("judge")).exit()).isEqualTo(3);
        assertThat(findings())
                .containsExactly("1080.zip not-audited", "2138/1.in missing-answer", "30023.zip/1.in missing-answer");
    }

    @Test
    void aTestInNoSetGetsAWarningAndNoKey() throws IOException {
        write("judge/2138/1.in", BULBS_INPUT);
        write("judge/drafts/1.in", BULBS_INPUT);
        zip("judge/old.zip", Map.of("1.in", BULBS_INPUT), UTF_8);

        assertThat(Ran.command("key", path("judge")).exit()).isEqualTo(2);
        assertThat(files("judge")).containsKey("2138/1.out").doesNotContainKey("drafts/1.out");
        assertThat(audit(path("judge")).exit()).isZero();
        assertThat(findings()).containsExactly("old.zip/1.in not-audited", "drafts/1.in not-audited");
    }

    @Test
    void withThePuzzleOptionOnlyProblemFilesIdentifySets() throws IOException {
        write("judge/30023/1.in", BULBS_INPUT);
        write("judge/rgb/1.in", "3\nRRR\n");
        write("judge/rgb/flipbatch-problem.conf", "30023\n");

        assertThat(Ran.command("key", path("judge"), "--puzzle", "2138").exit()).isEqualTo(2);
        assertThat(files("judge")).containsEntry("30023/1.out", "3\n").doesNotContainKey("rgb/1.out");
        assertThat(Ran.command("key", path("judge")).exit()).isZero();
        assertThat(read("judge/rgb/1.out")).isEqualTo("0\n");
    }

    @Test
    void anOutputFolderInsideACollectionIsNotTreatedAsASet() throws IOException {
        write("judge/2138/1.in", BULBS_INPUT);
        Ran.command("key", path("judge"), "-o", path("judge/keys"));

        assertThat(Ran.command("key", path("judge"), "-o", path("judge/keys")).exit())
                .isZero();
        assertThat(files("judge/keys")).isEqualTo(Map.of("2138/1.out", "3\n"));
    }

    @Test
    void theErrorForUnidentifiedSetsRecommendsAProblemFile() throws IOException {
        write("judge/bulbs/1.in", BULBS_INPUT);
        write("judge/colours/1.in", "3\nRRR\n");

        assertThat(audit(path("judge")).err()).contains("flipbatch-problem.conf");
        assertThat(Ran.command("key", path("judge")).err()).contains("flipbatch-problem.conf");
    }

    @Test
    void aFaultyDataSetAmongSeveralIsNotTakenForATest() throws IOException {
        audit(write("train.txt", "00 11\n"), write("extra.txt", "00 1x\n"), "--puzzle", "bulbs");

        assertThat(setsInReport()).isEmpty();
        assertThat(findings()).containsExactly("extra.txt bad-symbol");
    }

    @Test
    void twoSetsNeverShareAFolderForTheirKeys() throws IOException {
        write("judge/2138/1.in", BULBS_INPUT);
        zip("judge/2138.zip", Map.of("1.in", "2\n00\n11\n"), UTF_8);

        assertThat(Ran.command("key", path("judge"), "-o", path("keys"), "--force")
                        .exit())
                .isEqualTo(2);
        assertThat(path("keys")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        first input,      right key,          second input,     wrong key
        1.in,             1.out,              2.in,             2.out
        input/input0.txt, output/output0.txt, input/input1.txt, output/output1.txt
        tests/01,         tests/01.a,         tests/02,         tests/02.a
        """)
    void severalInputFilesAreAuditedWithTheirKeys(String first, String firstKey, String second, String secondKey)
            throws IOException {
        write(firstKey, "3\n");
        write(secondKey, "7\n");
        Ran ran = audit(write(first, BULBS_INPUT), write(second, "2\n00\n11\n"), "--puzzle", "2138");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(findings())
                .singleElement()
                .asString()
                .endsWith(path(secondKey).getFileName() + " wrong-answer");
    }

    @Test
    void keysAndDataSetsMayBeNamedBesideInputs() throws IOException {
        Ran ran = audit(
                write("1.in", BULBS_INPUT),
                write("1.out", "7\n"),
                write("levels.txt", "000 000\n"),
                write("levels.csv", "start,target,expected\n00,11,9\n"),
                "--puzzle",
                "2138");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(findings())
                .containsExactlyInAnyOrder(
                        "1.out wrong-answer", "levels.txt already-solved", "levels.csv wrong-answer");
    }

    @Test
    void foldersOfTablesStayDataSetsWhateverTheyAreCalled() throws IOException {
        write("data/2138/levels.csv", "puzzle,start,target\nbulbs,00,11\n");
        write("data/30023/levels.csv", "puzzle,start\nrgb,RGGB\n");

        assertThat(audit(path("data")).out()).contains("Passed: 0 errors and 0 warnings in 2 records.");
    }

    @Test
    void strengthenListsItsFilesOnlyOnRequest() throws IOException {
        Files.createDirectories(path("judge/14939"));

        assertThat(Ran.command("strengthen", path("judge"), "-v").out()).contains("Added " + path("judge/14939"));
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        problem type, subfolder named, exit code, content of test_group.yaml
        pass-fail,    '',              0,         {}
        scoring,      '',              1,         max_score: 0
        [scoring],    data/secret,     1,         max_score: 0
        """)
    void theAddedGroupOfAKattisPackageIsDeclaredAndAScoredOneNeedsAttention(
            String type, String subfolder, int exit, String declaration) throws IOException {
        write("p/problem.yaml", "problem_format_version: 2025-09\ntype: " + type + "\n");
        write("p/data/secret/small/test_group.yaml", "{}\n");
        write("p/data/secret/small/1.in", "OOOOOOOOOO\n".repeat(10));

        assertThat(Ran.command("strengthen", path("p/" + subfolder), "--puzzle", "14939")
                        .exit())
                .isEqualTo(exit);
        assertThat(files("p"))
                .containsEntry("data/secret/z-added/test_group.yaml", declaration + "\n")
                .containsEntry("flipbatch-problem.conf", "14939\n");
    }
}
