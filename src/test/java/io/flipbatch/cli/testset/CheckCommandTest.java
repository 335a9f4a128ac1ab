package io.flipbatch.cli.testset;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class CheckCommandTest extends Workspace {
    /** {@code 1 1} has two shortest answers: press either cell. */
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
        return Ran.command("check", "--puzzle", named, lines("in", input), lines("out", output), lines("ans", answer));
    }

    private Path lines(String name, String text) throws IOException {
        return write(name, text.replace(';', '\n').replace('^', '\uFEFF'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        2138     @ 3;000;010     @ 3       @ 3     @ 0 @ ok
        2138     @ 3;000;010     @ 03      @ 3     @ 1 @ the output says '03', but the right answer is 3
        2138     @ 3;000;010     @ ``      @ 3     @ 1 @ the output has no answer
        2138     @ 3;000;010     @ 3 3     @ 3     @ 1 @ goes on with '3' after the last case
        2138     @ 3;000;010     @ ^3      @ 3     @ 1 @ starts with a byte order mark
        2138     @ 3;000;010     @ 3       @ 4     @ 3 @ the answer file says '4'
        2138     @ 3;000;01      @ 3       @ 3     @ 3 @ line 3: target has 2 cells
        any      @ 1 2;11        @ 10      @ 01    @ 0 @ ok
        any      @ 1 2;11        @ 11      @ 01    @ 1 @ do not reach the goal
        any      @ 1 2;11        @ 21      @ 01    @ 1 @ reaches the goal in 3 presses, but the minimum is 1
        any      @ 1 2;11        @ NO      @ 01    @ 1 @ says 'NO' where the 2 digits of row 1 should be
        any      @ 1 2;10        @ 10      @ NO    @ 1 @ says '10', but the right answer is NO
        any      @ 1 2;00        @ 00      @ 11    @ 3 @ the answer file reaches the goal in 2 presses
        poj-3279 @ 1 2;1 1       @ 0;1     @ 0 1   @ 0 @ ok
        poj-3279 @ 1 2;1 1       @ 1 0     @ 0 1   @ 1 @ shortest, but not the least: those have 0 at row 1, column 1
        """)
    void anOutputGetsItsVerdictAndTheReason(
            String problem, String input, String output, String answer, int exit, String reason) throws IOException {
        Ran ran = check(problem, input, output, answer);

        assertThat(ran.err()).contains(reason);
        assertThat(ran.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        2;4 4;1 1   @ ok
        2;1 1;4 3   @ do not reach the goal
        2;1 1;1 1   @ do not reach the goal
        2;0 0;3 3   @ where the row of press 1, from 1 to 4, should be
        2;1 1;4     @ ends where the column of press 2
        4;1 1;4 4;2 2;2 2 @ but the right answer is 2
        2;1 1;4 4;2 2;2 2 @ goes on with
        """)
    void pressesMayComeInAnyOrder(String output, String reason) throws IOException {
        Ran ran = check("poj-2965", "+++-;+--+;+--+;-+++", output, "2;1 1;4 4");

        assertThat(ran.err()).contains(reason);
        assertThat(ran.exit()).isEqualTo(reason.equals("ok") ? 0 : 1);
    }

    @Test
    void kattisGetsItsExitCodesAndAMessage() throws IOException {
        Object[] args = {"check", "--puzzle", "rgb", "--kattis", lines("in", "4;RGGB;"), lines("ans", "3;"), folder};

        assertThat(Ran.piped("3\r\n", args).exit()).isEqualTo(42);
        assertThat(Ran.piped("2\n", args).exit()).isEqualTo(43);
        assertThat(read("judgemessage.txt")).contains("says '2', but the right answer is 3");
        lines("ans", "2;");
        assertThat(Ran.piped("3\n", args).exit()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        IMPOSSIBLE @ case_sensitive space_change_sensitive                      @ 42
        Impossible @                                                            @ 42
        Impossible @ space_change_sensitive float_tolerance 1e-6                @ 42
        Impossible @ case_sensitive                                             @ 43
        Impossible @ float_absolute_tolerance 0.1 case_sensitive --quiet        @ 43
        possible   @                                                            @ 43
        IMPOSSIBLE @ max_n=3                                                    @ 3
        IMPOSSIBLE @ float_relative_tolerance                                   @ 3
        """)
    void kattisIgnoresLetterCaseUnlessAFlagSaysOtherwise(String output, String flags, int exit) throws IOException {
        List<Object> args = new ArrayList<>(List.of("check", "--puzzle", "poj-3279", "--kattis"));
        args.addAll(List.of(lines("in", "1 2;1 0;"), lines("ans", "IMPOSSIBLE;"), folder));
        args.addAll(flags == null ? List.of() : List.of(flags.split(" ")));

        assertThat(Ran.piped(output + "\n", args.toArray()).exit()).isEqualTo(exit);
    }

    /** Hydro reads the start of standard error, with its space; others read the report, or the exit code. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        IMPOSSIBLE @ IMPOSSIBLE @ 0 @ `ok `           @ accepted     @ is right
        Impossible @ IMPOSSIBLE @ 1 @ `wrong answer ` @ wrong-answer @ says 'Impossible'
        </result>& @ IMPOSSIBLE @ 1 @ `wrong answer ` @ wrong-answer @ says '</result>&'
        IMPOSSIBLE @ 0 1        @ 3 @ `FAIL `         @ fail         @ the answer file says '0'
        """)
    void testlibsVerdictIsOnStandardErrorAndInItsReport(
            String output, String answer, int exit, String start, String outcome, String reason) throws Exception {
        List<Object> args = new ArrayList<>(List.of("check", "--puzzle", "poj-3279", lines("in", "1 2;1 0;")));
        args.addAll(List.of(lines("out", output), lines("ans", answer), path("report")));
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
    void noFaultOfTheCheckersOwnBlamesTheContestant(String line) throws IOException {
        lines("IN", "4;RGGB;");
        lines("ANS", "3;");
        Object[] args = Stream.of(("check " + line).split(" "))
                .map(word -> word.matches("[A-Z].*") ? path(word) : word)
                .toArray();

        assertThat(Ran.piped("3\n", args).exit()).isEqualTo(3);
    }

    @Test
    void optionsMayComeInAnyOrderAndAMissingOutputIsWrong() throws IOException {
        Path input = lines("in", "4;RGGB;");
        Path answer = lines("ans", "3;");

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
            InputStream spoilt = new SequenceInputStream(
                    ExampleProblems.bytes(key.substring(0, random.nextInt(key.length() + 1)) + "?"),
                    new ByteArrayInputStream(junk));

            assertThat(Checker.judge(problem, ExampleProblems.bytes(input), ExampleProblems.bytes(key), "it"))
                    .isEmpty();
            assertThat(KeyWhiteSpaceCheck.faults(problem, ExampleProblems.bytes(key)))
                    .isEmpty();
            assertThat(Checker.judge(problem, ExampleProblems.bytes(input), spoilt, "it"))
                    .isPresent();
        }
    }

    @Test
    void validateTakesTestlibsOptionsAndPassesNothingThatItCannotCheck() {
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
    void forceLeavesAnOutBesideAnAnsAlone() throws IOException {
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
