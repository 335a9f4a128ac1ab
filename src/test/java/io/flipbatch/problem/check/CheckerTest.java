package io.flipbatch.problem.check;

import static io.flipbatch.problem.ExampleProblems.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Tests the wording of the checker's messages. {@code CheckCommandTest} covers its verdicts. */
class CheckerTest {
    @Test
    void anAnswerThatIsPrintedOnTwoLinesIsReportedWithTheWrongLine() throws IOException {
        Problem problem = ExampleProblems.declared("""
            puzzle = rgb, n = 3, input = "{start}", output = ["least {answer}", "again {answer}"]
            """);

        assertThat(Checker.judge(problem, bytes("RRR\n"), bytes("least 0\nagain 1\n"), "it"))
                .map(wrong -> wrong.fault().message())
                .contains("case 1: it says '1', but the right answer is again 0");
    }
}
