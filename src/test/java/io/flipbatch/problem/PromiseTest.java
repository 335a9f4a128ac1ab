package io.flipbatch.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that no command accepts or generates an input that breaks a problem's promises or limits. */
class PromiseTest extends Workspace {
    private static final String PROBLEM = """
        name = own
        puzzle = lights-out
        symbols = "01"
        rows = "1..6"
        columns = "1..6"
        most-cells = 6
        until = "0 0"
        cases = "2..3"
        promise = [solvable, unsolved]
        most-moves = 3
        input = ["{rows} {columns}", "{start}"]
        """;

    private static final String VALID_CASE = "1 1\n1\n";

    /** Returns each input with the position and code of its fault, and a part of the message. */
    static Stream<Arguments> forbiddenInputs() {
        return Stream.of(
                argumentSet(
                        "an unsolvable board",
                        VALID_CASE + "1 2\n10\n0 0\n",
                        "3:1: error broken-promise",
                        "the case has no solution"),
                argumentSet(
                        "a board that is already solved",
                        VALID_CASE + "1 2\n00\n0 0\n",
                        "3:1: error broken-promise",
                        "the case starts at its goal"),
                argumentSet(
                        "a board that needs more than most-moves",
                        VALID_CASE + "1 6\n011110\n0 0\n",
                        "3:1: error broken-promise",
                        "the case has no solution"),
                argumentSet(
                        "a board with too many cells",
                        VALID_CASE + "2 4\n1111\n1111\n0 0\n",
                        "3:3: error out-of-range",
                        "a board of 2x4 has 8 cells; expected at most 6"),
                argumentSet(
                        "too few cases",
                        VALID_CASE + "0 0\n",
                        "3:1: error out-of-range",
                        "the number of cases is 1; expected 2 to 3"),
                argumentSet(
                        "too many cases",
                        VALID_CASE.repeat(4) + "0 0\n",
                        "9:1: error out-of-range",
                        "4; expected 2 to 3"));
    }

    @ParameterizedTest
    @MethodSource("forbiddenInputs")
    void everyCommandRefusesAForbiddenInput(String input, String fault, String reason) throws IOException {
        Path file = write("own.conf", PROBLEM);
        Path test = write("set/1.in", input);
        Path output = write("output.txt", "1\n-1\n");

        Ran validate = Ran.piped(input, "validate", "--puzzle", file);
        assertThat(validate.exit()).isEqualTo(3);
        assertThat(validate.err()).contains(fault, reason);
        assertThat(Ran.command("key", path("set"), "--puzzle", file).exit()).isEqualTo(1);
        assertThat(path("set/1.out")).doesNotExist();
        assertThat(Ran.command("check", "--puzzle", file, test, output, output).exit())
                .isEqualTo(3);
        assertThat(Ran.command("audit", path("set"), "--puzzle", file, "-o", path("report"))
                        .out())
                .contains(fault);
        Ran solved = Ran.command("solve", test, "--format", "judge", "--puzzle", file, "-o", path("out"));
        boolean rejectsOnlyTheCase = fault.contains("broken-promise");
        assertThat(solved.exit()).isEqualTo(rejectsOnlyTheCase ? 1 : 3);
        assertThat(rejectsOnlyTheCase ? read("out/1.in.rejects.csv") : solved.out() + solved.err())
                .contains(reason);
    }

    @Test
    void strengthenMakesOnlyWhatIsAllowed() throws IOException {
        assertThat(Ran.command("strengthen", path("set"), "--puzzle", write("own.conf", PROBLEM))
                        .exit())
                .isZero();

        for (String name : files("set").keySet()) {
            if (name.endsWith(".out")) {
                assertThat(read("set/" + name)).matches("([123]\n){2,3}");
            } else if (name.endsWith(".in")) {
                assertThat(read("set/" + name).split("\\d \\d\n"))
                        .allMatch(board -> board.replace("\n", "").length() <= 6);
            }
        }
    }

    /**
     * The program always prints 1, so it also fails on solved and unsolvable boards. The shrinker must not return such
     * a board, because the problem promises that there are none.
     */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCounterexampleIsShrunkWithinThePromises() throws IOException {
        Path file = write("own.conf", PROBLEM);

        Ran found = Ran.command("counterexample", "--puzzle", file, "--", "sh", "-c", "grep ' [1-6]' | sed 's/.*/1/'");

        assertThat(found.err()).contains("Counterexample");
        assertThat(Ran.piped(found.out(), "validate", "--puzzle", file).exit())
                .as(found.out())
                .isZero();
    }

    @Test
    void shippedProblemsEnforceTheLimitsOfTheirStatements() {
        assertThat(Ran.piped("----\n".repeat(4), "validate", "--puzzle", "poj-2965")
                        .err())
                .contains("broken-promise");
        String board = "\n" + "##########\n".repeat(10) + "end\n";
        assertThat(Ran.piped("n".repeat(100) + board, "validate", "--puzzle", "uva-10309")
                        .exit())
                .isZero();
        assertThat(Ran.piped("n".repeat(101) + board, "validate", "--puzzle", "uva-10309")
                        .err())
                .contains("up to 100 characters");
    }

    /**
     * This board has too many solutions to find the shortest. But it has hundreds of lit cells and a press changes only
     * five, so it clearly needs more than six presses.
     */
    @Test
    void aLowerBoundAboveMostMovesIsEnoughToSayThatThereIsNoSolution() throws IOException {
        String settings = "puzzle = \"lights-out+wrap\", n = 48, most-moves = 6, input = \"{start}\"\n";
        ProblemFormat format = ExampleProblems.declared(settings).format();
        Setup board = format.boards(format.bounds().largest()).solvable(new Random(1));
        String input = format.write(List.of(board));
        Path plain = write("plain.conf", "name = own\n" + settings);
        Path promising = write("promising.conf", "name = own\npromise = [solvable]\n" + settings);
        assertThat(format.puzzle().read(board).solve(Instance.DEFAULT_EFFORT)).isInstanceOf(Outcome.Unproven.class);

        assertThat(Ran.piped(input, "key", "-", "--puzzle", plain).out()).isEqualTo("-1\n");
        assertThat(Ran.piped(input, "validate", "--puzzle", promising).err()).contains("broken-promise");
    }

    /** The solver can only say that the minimum is in a range, and the limit on moves is inside that range. */
    @Test
    void aPromiseThatCannotBeProvenIsNotAccepted() throws IOException {
        String settings = "puzzle = \"lights-out+wrap\", n = 48, promise = [solvable], input = \"{start}\"\n";
        ProblemFormat format = ExampleProblems.declared(settings).format();
        Setup board = format.boards(format.bounds().largest()).solvable(new Random(1));
        String input = format.write(List.of(board));
        Outcome.Unproven range = (Outcome.Unproven) format.puzzle().read(board).solve(Instance.DEFAULT_EFFORT);
        Path tight = write("tight.conf", "name = own\n" + settings + "most-moves = " + (range.atMost() - 1));
        Path loose = write("loose.conf", "name = own\n" + settings + "most-moves = " + range.atMost());
        write("set/1.in", input);

        Ran refused = Ran.piped(input, "validate", "--puzzle", tight);

        assertThat(refused.exit()).isEqualTo(3);
        assertThat(refused.err()).contains("stdin:1:1: error unproven");
        assertThat(Ran.piped(input, "validate", "--puzzle", loose).exit()).isZero();
        assertThat(Ran.command("audit", path("set"), "--puzzle", tight, "-o", path("report"))
                        .out())
                .containsOnlyOnce("error unproven");
    }
}
