package io.flipbatch.cli.testset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.check.Checker;
import io.flipbatch.problem.check.KeyWhiteSpaceCheck;
import io.flipbatch.puzzle.Setup;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** Tests the commands that a judge calls, {@code check} and {@code validate}, and two special cases of {@code key}. */
class CheckCommandTest extends Workspace {
    /**
     * This problem accepts any shortest solution. For example, the board {@code 11} is solved by pressing either cell.
     */
    private static final String ANY_TIE = """
        name = any
        puzzle = "lights-out"
        symbols = "01"
        rows = "1..5", columns = "1..5"
        input = ["{rows} {columns}", "{start}"]
        output = ["{press-grid}"], impossible = ["NO"]
        """;

    private Ran check(String problem, String input, String output, String answer) throws IOException {
        String named = problem.equals("any") ? write("any.conf", ANY_TIE).toString() : problem;
        return Ran.command("check", "--puzzle", named, write("in", input), write("out", output), write("ans", answer));
    }

    /** Returns the problem, input, output and answer file of each run, then the expected exit code and reason. */
    static Stream<Arguments> outputsOfOneNumber() {
        return Stream.of(
                argumentSet("the right number", "2138", "3\n000\n010", "3", "3", 0, "ok"),
                argumentSet(
                        "a leading zero",
                        "2138",
                        "3\n000\n010",
                        "03",
                        "3",
                        1,
                        "the output says '03', but the right answer is 3"),
                argumentSet("an empty output", "2138", "3\n000\n010", "", "3", 1, "the output has no answer"),
                argumentSet(
                        "an extra word", "2138", "3\n000\n010", "3 3", "3", 1, "goes on with '3' after the last case"),
                argumentSet(
                        "a byte order mark", "2138", "3\n000\n010", "\uFEFF3", "3", 1, "starts with a byte order mark"),
                argumentSet("a wrong answer file", "2138", "3\n000\n010", "3", "4", 3, "the answer file says '4'"),
                argumentSet("an invalid input", "2138", "3\n000\n01", "3", "3", 3, "line 3: target has 2 cells"));
    }

    /** Returns runs with the same arguments as above, for problems whose answer is a grid of presses. */
    static Stream<Arguments> outputsWithPressGrids() {
        return Stream.of(
                argumentSet("another shortest solution", "any", "1 2\n11", "10", "01", 0, "ok"),
                argumentSet("presses that solve nothing", "any", "1 2\n11", "11", "01", 1, "do not reach the goal"),
                argumentSet(
                        "a solution that is too long",
                        "any",
                        "1 2\n11",
                        "21",
                        "01",
                        1,
                        "reaches the goal in 3 presses, but the minimum is 1"),
                argumentSet(
                        "NO for a solvable board",
                        "any",
                        "1 2\n11",
                        "NO",
                        "01",
                        1,
                        "says 'NO' where the 2 digits of row 1 should be"),
                argumentSet(
                        "presses for an unsolvable board",
                        "any",
                        "1 2\n10",
                        "10",
                        "NO",
                        1,
                        "says '10', but the right answer is NO"),
                argumentSet(
                        "an answer file that is not shortest",
                        "any",
                        "1 2\n00",
                        "00",
                        "11",
                        3,
                        "the answer file reaches the goal in 2 presses"),
                argumentSet(
                        "the smallest solution, with other white space",
                        "poj-3279",
                        "1 2\n1 1",
                        "0\n1",
                        "0 1",
                        0,
                        "ok"),
                argumentSet(
                        "a shortest solution that is not the smallest",
                        "poj-3279",
                        "1 2\n1 1",
                        "1 0",
                        "0 1",
                        1,
                        "shortest, but not the least: those have 0 at row 1, column 1"));
    }

    @ParameterizedTest
    @MethodSource({"outputsOfOneNumber", "outputsWithPressGrids"})
    void anOutputGetsItsVerdictAndTheReason(
            String problem, String input, String output, String answer, int exit, String reason) throws IOException {
        Ran ran = check(problem, input, output, answer);

        assertThat(ran.err()).contains(reason);
        assertThat(ran.exit()).isEqualTo(exit);
    }

    /** Returns each output with a part of its expected verdict. */
    static Stream<Arguments> pressLists() {
        return Stream.of(
                argumentSet("the right presses in reverse order", "2\n4 4\n1 1", "ok"),
                argumentSet("one wrong press", "2\n1 1\n4 3", "do not reach the goal"),
                argumentSet("the same press twice", "2\n1 1\n1 1", "do not reach the goal"),
                argumentSet("rows counted from 0", "2\n0 0\n3 3", "where the row of press 1, from 1 to 4, should be"),
                argumentSet("a missing column", "2\n1 1\n4", "ends where the column of press 2"),
                argumentSet("a solution that is too long", "4\n1 1\n4 4\n2 2\n2 2", "but the right answer is 2"),
                argumentSet("more presses than announced", "2\n1 1\n4 4\n2 2\n2 2", "goes on with"));
    }

    @ParameterizedTest
    @MethodSource("pressLists")
    void pressesMayComeInAnyOrder(String output, String reason) throws IOException {
        Ran ran = check("poj-2965", "+++-\n+--+\n+--+\n-+++", output, "2\n1 1\n4 4");

        assertThat(ran.err()).contains(reason);
        assertThat(ran.exit()).isEqualTo(reason.equals("ok") ? 0 : 1);
    }

    @Test
    void kattisGetsItsExitCodesAndAMessage() throws IOException {
        Object[] args = {"check", "--puzzle", "rgb", "--kattis", write("in", "4\nRGGB\n"), write("ans", "3\n"), folder};

        assertThat(Ran.piped("3\r\n", args).exit()).isEqualTo(42);
        assertThat(Ran.piped("2\n", args).exit()).isEqualTo(43);
        assertThat(read("judgemessage.txt")).contains("says '2', but the right answer is 3");
        write("ans", "2\n");
        assertThat(Ran.piped("3\n", args).exit()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
        output     | flags                                               | exit code
        IMPOSSIBLE | case_sensitive space_change_sensitive               | 42
        Impossible |                                                     | 42
        Impossible | space_change_sensitive float_tolerance 1e-6         | 42
        Impossible | case_sensitive                                      | 43
        Impossible | float_absolute_tolerance 0.1 case_sensitive --quiet | 43
        possible   |                                                     | 43
        IMPOSSIBLE | max_n=3                                             | 3
        IMPOSSIBLE | float_relative_tolerance                            | 3
        """)
    void kattisIgnoresLetterCaseUnlessAFlagSaysOtherwise(String output, String flags, int exit) throws IOException {
        List<Object> args = new ArrayList<>(List.of("check", "--puzzle", "poj-3279", "--kattis"));
        args.addAll(List.of(write("in", "1 2\n1 0\n"), write("ans", "IMPOSSIBLE\n"), folder));
        args.addAll(flags == null ? List.of() : List.of(flags.split(" ")));

        assertThat(Ran.piped(output + "\n", args.toArray()).exit()).isEqualTo(exit);
    }

    @Test
    void anUnknownOptionWithAValueIsNamed() throws IOException {
        Path input = write("in", "4\nRGGB\n");
        Ran ran = Ran.piped(
                "3\n", "check", "--puzzle", "rgb", "--kattis", input, write("ans", "3\n"), folder, "--max-n", 5);

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).contains("check has no option '--max-n'", "problem file");
    }

    /** The Hydro judge reads the first word of standard error. Other judges read the report file or the exit code. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        output     | answer     | exit | start of stderr | XML outcome  | reason
        IMPOSSIBLE | IMPOSSIBLE | 0    | `ok `           | accepted     | is right
        Impossible | IMPOSSIBLE | 1    | `wrong answer ` | wrong-answer | says 'Impossible'
        </result>& | IMPOSSIBLE | 1    | `wrong answer ` | wrong-answer | says '</result>&'
        IMPOSSIBLE | 0 1        | 3    | `FAIL `         | fail         | the answer file says '0'
        """)
    void theTestlibVerdictIsOnStandardErrorAndInItsReport(
            String output, String answer, int exit, String start, String outcome, String reason) throws Exception {
        List<Object> args = new ArrayList<>(List.of("check", "--puzzle", "poj-3279", write("in", "1 2\n1 0\n")));
        args.addAll(List.of(write("out", output), write("ans", answer), path("report")));
        Ran plain = Ran.command(args.toArray());
        assertThat(plain.exit()).isEqualTo(exit);
        assertThat(plain.err()).isEqualTo(start + read("report")).contains(reason);

        args.add("-appes");
        assertThat(Ran.command(args.toArray())).isEqualTo(plain);
        Element result = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(path("report").toFile())
                .getDocumentElement();
        assertThat(result.getTagName()).isEqualTo("result");
        assertThat(result.getAttribute("outcome")).isEqualTo(outcome);
        assertThat(result.getTextContent()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--puzzle chess IN ANS ANS",
                "--puzzle none.conf IN ANS ANS",
                "IN ANS ANS",
                "--puzzle rgb IN ANS",
                "--puzzle rgb IN ANS ANS --wat",
                "--puzzle rgb IN ANS ANS REPORT more",
                "--puzzle rgb IN ANS ANS IN/report",
                "--puzzle rgb --kattis IN ANS REPORT"
            })
    void aWrongCommandLineIsNeverBlamedOnTheContestant(String line) throws IOException {
        write("IN", "4\nRGGB\n");
        write("ANS", "3\n");
        // Each word that starts with a capital letter names a file in the temporary folder.
        Object[] args = Stream.of(("check " + line).split(" "))
                .map(word -> word.matches("[A-Z].*") ? path(word) : word)
                .toArray();

        assertThat(Ran.piped("3\n", args).exit()).isEqualTo(3);
    }

    @Test
    void optionsMayComeInAnyOrderAndAMissingOutputIsWrong() throws IOException {
        Path input = write("in", "4\nRGGB\n");
        Path answer = write("ans", "3\n");

        assertThat(Ran.command("check", input, answer, answer, "--testset", "tests", "--puzzle=rgb")
                        .exit())
                .isZero();
        assertThat(Ran.command("check", "--puzzle", "rgb", input, path("none"), answer)
                        .exit())
                .isEqualTo(1);
        assertThat(Ran.command("check", "--puzzle", "rgb", input, answer, path("none"))
                        .exit())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#all")
    void theKeyIsRightAndAnyBytesGetAVerdict(Problem problem) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            List<Setup> cases = ExampleProblems.input(problem, random);
            String input = problem.format().write(cases);
            String key = problem.key(problem.solve(cases).orElseThrow());
            byte[] junk = new byte[1 + random.nextInt(5000)];
            random.nextBytes(junk);
            InputStream corruptedKey = new SequenceInputStream(
                    ExampleProblems.bytes(key.substring(0, random.nextInt(key.length() + 1)) + "?"),
                    new ByteArrayInputStream(junk));

            assertThat(Checker.judge(problem, ExampleProblems.bytes(input), ExampleProblems.bytes(key), "it"))
                    .isEmpty();
            assertThat(new KeyWhiteSpaceCheck(problem, ExampleProblems.bytes(key)).finish())
                    .isEmpty();
            assertThat(Checker.judge(problem, ExampleProblems.bytes(input), corruptedKey, "it"))
                    .isPresent();
        }
    }

    @Test
    void validateAcceptsTestlibOptionsAndRejectsFlagsThatItCannotCheck() {
        String input = "4\nRGGB\n";

        assertThat(Ran.piped(input, "validate", "--puzzle", "rgb", "--testset", "tests", "--group", "")
                        .exit())
                .isZero();
        for (String flag : List.of("--max-n", "max_n=3", "--group")) {
            Ran ran = Ran.piped(input, "validate", "--puzzle", "rgb", "--kattis", flag, "3");

            assertThat(ran.exit()).isEqualTo(2);
            assertThat(ran.err()).contains("cannot check");
        }
    }

    @Test
    void anUnprovenAnswerGetsNoKey() throws IOException {
        Path problem = write("big.conf", "name = big, puzzle = \"lights-out\", n = 123, input = \"{start}\"");
        String input = ("O".repeat(123) + "\n").repeat(123);
        write("set/1.in", input);

        assertThat(Ran.command("key", path("set"), "--puzzle", problem))
                .satisfies(ran -> assertThat(ran.out()).contains("1.in:1:1: error unproven"))
                .extracting(Ran::exit)
                .isEqualTo(1);
        assertThat(files("set")).containsOnlyKeys("1.in");
        assertThat(Ran.piped(input, "key", "-", "--puzzle", problem))
                .extracting(Ran::exit, Ran::out)
                .containsExactly(1, "");
        assertThat(Ran.command("audit", path("set"), "--puzzle", problem, "-o", path("report"))
                        .out())
                .contains("error unproven");
    }

    @Test
    void forceDoesNotReplaceAnOutFileIfThereIsAnAnsFile() throws IOException {
        for (String set : List.of("set", "elsewhere")) {
            write(set + "/1.ans", "7\n");
            write(set + "/1.out", "8\n");
        }
        write("set/1.in", "4\nRGGB\n");
        write("plain/1.in", "4\nRGGB\n");
        Ran.command("key", path("set"), "--puzzle", "30023", "--force");
        Ran.command("key", path("plain"), "--puzzle", "30023", "--force", "-o", path("elsewhere"));

        assertThat(files("set")).containsEntry("1.ans", "3\n").containsEntry("1.out", "8\n");
        assertThat(read("elsewhere/1.out")).isEqualTo("8\n");
    }
}
