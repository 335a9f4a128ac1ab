package io.flipbatch.testset.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that {@code flipbatch counterexample} finds the bugs in programs. The programs are written in awk, because awk
 * starts quickly and the search runs each program hundreds of times.
 */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class CounterexampleSearchTest extends Workspace {
    /**
     * The part that all programs for problem 2138 (a row of bulbs) share. It reads the input, and defines two functions
     * that return a number of presses, or -1 if there is no solution. Each test adds the line that prints an answer.
     */
    private static final String BULBS = """
            NR == 1 { n = $1 }
            NR == 2 { split($0, start, "") }
            NR == 3 { split($0, target, "") }

            # Once it is decided whether the first switch is pressed, each bulb decides the next switch.
            function presses(first) {
              previous = 0; current = first; count = first
              for (i = 1; i < n; i++) {
                following = (start[i] + target[i] + previous + current) % 2
                previous = current; current = following; count += following
              }
              return (start[n] + target[n] + previous + current) % 2 == 0 ? count : -1
            }

            function fewestPresses() {
              without = presses(0); with = presses(1)
              return (without < 0 || (with >= 0 && with < without)) ? with : without
            }
            """;

    private static final String RIGHT_BULBS = BULBS + "END { print fewestPresses() }\n";

    /** Searches under the rules of problem 2138, but with shorter rows, because awk is slow on 100,000 bulbs. */
    private Ran searchBulbs(int longestRow, String awkProgram) throws IOException {
        Path problem = write("bulbs.conf", """
                name = short-bulbs
                puzzle = bulbs
                n = "2..%d"
                input = ["{n}", "{start}", "{target}"]
                """.formatted(longestRow));
        return Ran.command("counterexample", "--puzzle", problem, "--time-limit", "60", "--", "awk", awkProgram);
    }

    @Test
    void aRightProgramHasNoCounterexample() throws IOException {
        Ran ran = searchBulbs(4, RIGHT_BULBS);

        assertThat(ran.exit()).isZero();
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("tiny inputs", "strengthen", "random");
    }

    @Test
    void aProgramThatPrintsItsFirstSolutionIsCaughtWithFiveBulbsAndTheTestIsAdded() throws IOException {
        String printsFirstSolution = BULBS + "END { print (presses(0) >= 0 ? presses(0) : presses(1)) }";

        Ran ran = Ran.command(
                "counterexample", "--puzzle", "2138", "--add-to", path("set"), "--", "awk", printsFirstSolution);

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).matches("5\n[01]{5}\n[01]{5}\n");
        assertThat(ran.err()).contains("the program says", "the right answer is");
        assertThat(files("set")).containsEntry("counterexample-1.in", ran.out()).containsKey("counterexample-1.out");
    }

    @Test
    void aFailureOnLongRowsIsShrunkToTheShortestRowThatFails() throws IOException {
        String wrongAbove777Bulbs = BULBS + "END { print (n > 777 ? 0 : fewestPresses()) }";

        assertThat(searchBulbs(5000, wrongAbove777Bulbs).out()).startsWith("778\n");
    }

    @Test
    void aCrashOnlyAtTheSmallestSizeIsACounterexample() throws IOException {
        String crashesOnTwoBulbs = RIGHT_BULBS + "NR == 1 && n == 2 { exit 9 }";

        Ran ran = searchBulbs(100, crashesOnTwoBulbs);

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).startsWith("2\n");
    }

    @Test
    void aProgramThatKeepsStateBetweenCasesIsCaughtWithTwoCasesOfOneDisc() {
        String neverResetsItsCounts = """
                # After the first line, each case has three lines: its length, its start and its target.
                NR == 1 { next }
                NR % 3 == 0 { start = $0 }
                NR % 3 == 1 {
                  for (i = 1; i <= length(start); i++) {
                    disc = substr(start, i, 1)
                    if (disc != substr($0, i, 1)) {
                      if (disc == "W") wrongWhite++; else wrongBlack++
                    }
                  }
                  print (wrongWhite > wrongBlack ? wrongWhite : wrongBlack) + 0
                }
                """;
        String caseOfOneDisc = "1\n[WB]\n[WB]\n";

        Ran ran = Ran.command("counterexample", "--puzzle", "othello", "--", "awk", neverResetsItsCounts);

        assertThat(ran.out()).matches("2\n" + caseOfOneDisc + caseOfOneDisc);
    }

    /** Returns a command, its time limit in seconds, and the cause that the error message must name. */
    static Stream<Arguments> programsThatNeverAnswer() {
        return Stream.of(
                argumentSet("a mistyped script name", List.of("sh", "mian.sh"), 60, "mian.sh"),
                argumentSet("a program that prints nothing", List.of("sh", "-c", "true"), 60, "has no answer"),
                argumentSet("a program that never ends", List.of("sh", "-c", "sleep 99"), 0.1, "time limit"));
    }

    @ParameterizedTest
    @MethodSource("programsThatNeverAnswer")
    void aProgramThatNeverAnswersIsRefusedAndNoTestIsAdded(List<String> command, double timeLimit, String cause) {
        List<Object> arguments = new ArrayList<>(
                List.of("counterexample", "--puzzle", "14939", "--add-to", path("set"), "--time-limit", timeLimit));
        arguments.add("--");
        arguments.addAll(command);

        Ran ran = Ran.command(arguments.toArray());

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).containsPattern("fails on every input.*\\(.*" + cause);
        assertThat(path("set")).doesNotExist();
    }

    @Test
    void aProgramThatDoesNotExistIsRefused() {
        Ran ran = Ran.command("counterexample", "--puzzle", "2138", "--", "./no-such-program");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
        file,     part of the message
        main.cpp, compile it
        Main.kt,  compile it
        main.py,  python3
        main,     Permission denied
        """)
    void aFileThatCannotRunIsRefusedWithAdvice(String file, String advice) throws IOException {
        Ran ran = Ran.command("counterexample", "--puzzle", "2138", "--", write(file, "source code"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(advice);
    }
}
