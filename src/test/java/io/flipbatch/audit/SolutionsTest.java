package io.flipbatch.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.flipbatch.cli.Ran;
import io.flipbatch.testset.Sets;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.w3c.dom.Element;

/** Tests how {@code audit} runs the programs that are given with {@code --solution} and {@code --wrong-solution}. */
@EnabledOnOs(OS.LINUX)
class SolutionsTest extends Sets {
    /** A program that prints the right answer, 0, only for inputs with fewer than four bulbs. */
    private static final String WRONG_FROM_FOUR = "awk 'NR == 1 { print ($1 >= 4) }'";

    @BeforeEach
    void writeFiveTests() throws IOException {
        for (int n = 2; n <= 6; n++) {
            writeTest("set/" + n + ".in", "set/" + n + ".out", n);
        }
    }

    @Test
    void theTerminalShowsEachProgramsFirstFailureAndTheReportsShowAll() throws IOException {
        Ran ran = audit(path("set"), "--solution", "echo 0", "--solution", WRONG_FROM_FOUR, "--solution", "false");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out())
                .containsPattern("\necho 0 +accepted +\\d+\\.\\d{3} s +-\n")
                .containsPattern("\nawk .* wrong answer +\\S+ s +4.in and 2 more\n")
                .containsPattern("\nfalse +crash +\\S+ s +2.in and 4 more\n");
        assertThat(ran.out().lines().filter(line -> line.contains("solution-failed")))
                .hasSize(2);
        assertThat(findings()).hasSize(3 + 5);
        assertThat(read("report/audit.html")).contains("4.in and 2 more");
    }

    @Test
    void aProgramIsStoppedAfterThreeTimeOutsAndItsTimesAreKept() throws Exception {
        assertThat(audit(path("set"), "--solution", "sleep 99", "--time-limit", "0.1")
                        .out())
                .containsPattern("time limit +0.100 s +2.in and 2 more; 2 not run\n");

        JsonNode solution = json("report/audit.json").get("solutions").get(0);
        assertThat(solution.get("verdicts")).hasSize(3);
        assertThat(solution.get("seconds").get("2.in").asDouble()).isEqualTo(0.1);
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(path("report/audit.xml").toFile())
                .getDocumentElement();
        assertThat(suite.getAttribute("time")).isEqualTo("0.300");
        assertThat(((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("time"))
                .isEqualTo("0.100");
        assertThat(read("report/audit.html")).contains("time limit, 0.100 s", "not run");
    }

    @Test
    void aWrongSolutionMustFailSomeTest() {
        Ran caught = audit(path("set"), "--wrong-solution", WRONG_FROM_FOUR);
        Ran notCaught = audit(path("set"), "--wrong-solution", "echo 0", "--quiet");

        assertThat(caught.exit()).isZero();
        assertThat(caught.out()).contains("caught: wrong answer");
        assertThat(notCaught.exit()).isEqualTo(1);
        assertThat(notCaught.out()).containsOnlyOnce("survivor").contains("error survivor: echo 0: no test catches it");
    }

    @Test
    void aMistypedWrongSolutionDoesNotCountAsCaught() {
        assertThat(audit(path("set"), "--wrong-solution", "sh " + path("mian.sh"))
                        .exit())
                .isEqualTo(2);
        assertThat(audit(path("set"), "--wrong-solution", "awk 'NR == 1 { if ($1 < 7) exit 1; print 0 }'")
                        .exit())
                .isZero();
    }

    @Test
    void aReportFileThatTheUserWroteOrEditedIsKept() throws IOException {
        write("report/audit.html", "mine");
        audit(path("set"));
        String edited = read("report/audit.xml") + "<!-- seen -->";
        write("report/audit.xml", edited);
        audit(path("set"), "--strict");

        assertThat(files("report"))
                .containsEntry("audit.html.kept", "mine")
                .containsEntry("audit.xml.kept", edited)
                .doesNotContainKeys("audit.json.kept", "audit.html.kept-2");
    }
}
