package io.flipbatch.testset.program;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import io.flipbatch.testset.program.CounterexampleSearch.Found;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests that a failing input is shrunk to the smallest input that shows the bug. The faulty programs are in awk. */
@Tag("slow")
class ShrinkerTest {
    /** Searches for an input on which an awk program fails, and returns the text of that input after shrinking. */
    private static String counterexample(Problem problem, String awkProgram) throws Exception {
        Program program = new Program(List.of("awk", awkProgram), Duration.ofSeconds(60));
        long seed = 1;
        Found found = (Found) CounterexampleSearch.run(problem, program, seed);
        return problem.format().write(Case.setups(found.cases()));
    }

    @Test
    void aRectangleLosesRowsColumnsAndLitCells() throws Exception {
        // In this puzzle a press flips only its own cell, so the answer is the number of lit cells.
        Problem problem = ExampleProblems.declared("""
            puzzle = "lights-out+1"
            symbols = "01"
            rows = "4..40"
            columns = "4..40"
            input = ["{rows} {columns}", "{start}"]
            """);
        String wrongFrom9By13 = """
            NR == 1 { isLarge = ($1 >= 9 && $2 >= 13) }
            NR > 1 { litCells += gsub(/1/, "1") }
            END { print (isLarge ? litCells + 1 : litCells) }
            """;
        String darkRow = "0".repeat(13) + "\n";

        assertThat(counterexample(problem, wrongFrom9By13)).isEqualTo("9 13\n" + darkRow.repeat(9));
    }

    @Test
    void anInputKeepsTheFewestCasesThatItsProblemAllows() throws Exception {
        // An input has 3 to 9 boards, each of a single cell. A lit cell needs one press.
        Problem problem = ExampleProblems.declared("""
            puzzle = "lights-out"
            symbols = "01"
            n = 1
            cases = "3..9"
            input = "{start}"
            """);
        String alwaysPrintsZero = "NR > 1 { print 0 }";

        assertThat(counterexample(problem, alwaysPrintsZero)).isIn("3\n1\n0\n0\n", "3\n0\n1\n0\n", "3\n0\n0\n1\n");
    }

    /**
     * The solver cannot prove the answer of a random board of this size, and the problem forbids solved and unsolvable
     * boards. So the search must use boards that are a few presses away from the goal.
     */
    @Test
    void aCounterexampleIsFoundEvenIfRandomBoardsAreTooHardToSolve() throws Exception {
        Problem problem = ExampleProblems.declared("""
            puzzle = "lights-out+row-column"
            n = 49
            promise = [solvable, unsolved]
            input = "{start}"
            """);
        String alwaysPrintsOne = "END { print 1 }";

        assertThat(counterexample(problem, alwaysPrintsOne)).hasLineCount(49);
    }

    @Test
    void aRowAndTheWidthOfItsMovesShrinkTogether() throws Exception {
        // A move flips a window of neighbouring cells. The output is the number of solutions, which is always 1.
        Problem problem = ExampleProblems.declared("""
            puzzle = window
            n = "1..300"
            window = "1..n"
            promise = [solvable]
            input = "{start} {window}"
            output = "{solutions}"
            """);
        String wrongFrom30CellsAndWidth7 = """
            { cells = length($1); width = $2 }
            END { print (cells >= 30 && width >= 7 ? 0 : 1) }
            """;

        assertThat(counterexample(problem, wrongFrom30CellsAndWidth7)).matches("[01]{30} 7\n");
    }

    @Test
    void aGraphLosesTheLampsAndLinksThatDoNotMatter() throws Exception {
        // The question is whether all lamps of a graph can be lit. The answer is YES for every graph.
        Problem problem = ExampleProblems.declared("""
            puzzle = "switches+lit"
            n = "1..30"
            input = ["{n} {links}", "{edges}"]
            output = YES
            impossible = NO
            """);
        String wrongIfALampHasSixLinks = """
            NR > 1 { links[$1]++; links[$2]++ }
            NR > 1 && (links[$1] >= 6 || links[$2] >= 6) { hasSixLinks = 1 }
            END { print (hasSixLinks ? 0 : "YES") }
            """;
        String sevenLampsAndSixLinks = "7 6\n";

        assertThat(counterexample(problem, wrongIfALampHasSixLinks)).startsWith(sevenLampsAndSixLinks);
    }
}
