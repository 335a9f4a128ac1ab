package io.flipbatch.testset.program;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests that a failing input is shrunk to the smallest input that shows the bug. The faulty programs are in awk. */
@Tag("slow")
class ShrinkerTest {
    private static String counterexample(Problem problem, String script) throws Exception {
        Program program = new Program(List.of("awk", script), Duration.ofSeconds(60));
        CounterexampleSearch.Result result = CounterexampleSearch.run(problem, program, 1);
        return problem.format().write(Case.setups(((CounterexampleSearch.Found) result).cases()));
    }

    @Test
    void aRectangleShrinksOnBothSides() throws Exception {
        Problem problem = ExampleProblems.declared("""
            puzzle = "lights-out+1", symbols = "01", rows = "1..40", columns = "1..40"
            input = ["{rows} {columns}", "{start}"]
            """);
        String failsWhenLarge = "NR == 1 { n = ($1 > 8 && $2 > 12) } NR > 1 { n += gsub(/1/, 1) } END { print n }";

        assertThat(counterexample(problem, failsWhenLarge)).isEqualTo("9 13\n" + "0000000000000\n".repeat(9));
    }

    @Test
    void anInputKeepsTheFewestCasesThatItsProblemAllows() throws Exception {
        Problem problem = ExampleProblems.declared("""
            puzzle = "lights-out", symbols = "01", n = 1, cases = "3..9", input = "{start}"
            """);

        assertThat(counterexample(problem, "NR > 1 { print 0 }"))
                .matches("3\n([01]\n){3}")
                .containsOnlyOnce("1");
    }

    /**
     * The solver cannot prove the answer of a random board of this size, and the promises exclude solved and unsolvable
     * boards. So the search must use boards that are a few presses away from the goal.
     */
    @Test
    void aSizeBeyondProofIsSearchedWithBoardsOfAFewPresses() throws Exception {
        Problem problem = ExampleProblems.declared("""
            puzzle = "lights-out+row-column", n = 49, promise = [solvable, unsolved], input = "{start}"
            """);

        assertThat(counterexample(problem, "END { print 1 }")).hasLineCount(49);
    }

    @Test
    void aWindowShrinksWithItsRow() throws Exception {
        Problem problem = ExampleProblems.declared("""
            puzzle = window, n = "1..300", window = "1..n", input = "{start} {window}", output = "{solutions}"
            promise = [solvable]
            """);

        assertThat(counterexample(problem, "{ print (length($1) > 29 && $2 > 6) ? 0 : 1 }"))
                .matches("[01]{30} 7\n");
    }

    @Test
    void aGraphLosesTheLampsAndLinksThatDoNotMatter() throws Exception {
        Problem problem = ExampleProblems.declared("""
            puzzle = "switches+lit", n = "1..30", input = ["{n} {links}", "{edges}"], output = YES, impossible = NO
            """);
        String failsAtDegreeSix =
                "NR > 1 { a = ++d[$1]; b = ++d[$2]; bad += a > 5 || b > 5 } END { print bad ? 0 : \"YES\" }";

        assertThat(counterexample(problem, failsAtDegreeSix)).startsWith("7 6\n");
    }
}
