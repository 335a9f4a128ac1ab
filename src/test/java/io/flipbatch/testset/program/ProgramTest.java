package io.flipbatch.testset.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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

/** Tests how users' programs are run, judged and killed, and how the counterexample command finds their bugs. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class ProgramTest extends Workspace {
    /**
     * This awk program solves problem 2138. With {@code lazy=1} it prints the first solution that it finds, which may
     * not be the shortest. With {@code limit=L} it prints 0 for every row longer than L.
     */
    private static final String BULBS = """
            NR == 1 { n = $1 } NR == 2 { split($0, s, "") } NR == 3 { split($0, t, "") }
            END {
              best = -1
              for (first = 0; first < 2 && !(lazy && best >= 0); first++) {
                before = 0; here = first; count = first
                for (i = 1; i < n; i++) { p = (s[i] + t[i] + before + here) % 2; before = here; here = p; count += p }
                if ((s[n] + t[n] + before + here) % 2 == 0 && (best < 0 || count < best)) best = count
              }
              print (limit && n > limit ? 0 : best)
            }
            """;

    private static Verdict judge(String script) throws Exception {
        Problem rgb = ProblemCatalog.problem("rgb");
        Duration limit = Duration.ofSeconds(script.endsWith("sleep 99") ? 1 : 60);
        return new Program(List.of("sh", "-c", script), limit)
                .judge(SolvedInput.of(
                        rgb, rgb.solve(List.of(Setup.row("RGGB", ""))).orElseThrow()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', useHeadersInDisplayName = true, textBlock = """
        shell script                  | start of the verdict
        printf ' 3 \\r\\n\\n'         | accepted
        echo 03                       | wrong answer: case 1: the program says '03', but the right answer is 3
        true                          | wrong answer: case 1: the program has no answer
        yes                           | wrong answer: it printed more than
        echo 3; echo oops >&2; exit 7 | crash: exit code 7, after: oops
        sleep 99                      | time limit
        echo x >&2; exit 255          | crash: exit code 255, after: x
        kill -SEGV $$                 | crash: exit code 139 (signal 11
        """)
    void eachRunGetsTheVerdictThatAJudgeWouldGive(String script, String verdict) throws Exception {
        assertThat(judge(script).toString()).startsWith(verdict);
    }

    @ParameterizedTest
    @CsvSource({"'', echo 3", "'', sleep 99", "env -i, echo 3", "env -i setsid, echo 3"})
    void noChildIsLeftBehindEvenIfItsParentHasGone(String prefix, String ending) throws Exception {
        assumeTrue(prefix.isEmpty() || Files.exists(Path.of("/usr/bin/prlimit")));
        judge("(" + prefix + " sleep 98 >/dev/null 2>&1 & echo $! > '" + path("pid") + "'); sleep 0.1; " + ending);
        Path commandLine = Path.of("/proc", read("pid").strip(), "cmdline");

        assertThat(Files.exists(commandLine) ? Files.readString(commandLine) : "")
                .isEmpty();
    }

    @Test
    void aCommandIsSplitAtSpacesAndQuotesAndNothingElse() throws Refusal {
        assertThat(CommandWords.split(" a 'b c'd \"$e;\" '' f\\")).containsExactly("a", "b cd", "$e;", "", "f\\");
        assertThatThrownBy(() -> CommandWords.split("a 'b")).isInstanceOf(Refusal.class);
    }

    @Test
    void aProgramThatPrintsItsFirstSolutionIsCaughtOnATinyInput() throws IOException {
        Ran ran = Ran.command(
                "counterexample", "--puzzle", "2138", "--add-to", path("set"), "--", "awk", "-v", "lazy=1", BULBS);

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).matches("5\n[01]{5}\n[01]{5}\n");
        assertThat(ran.err()).contains("the program says", "the right answer is");
        assertThat(files("set")).containsEntry("counterexample-1.in", ran.out()).containsKey("counterexample-1.out");
    }

    @Test
    void aFailureAtLargeSizesIsShrunkToItsThreshold() {
        assertThat(Ran.command("counterexample", "--puzzle", "2138", "--", "awk", "-v", "limit=777", BULBS)
                        .out())
                .startsWith("778\n");
    }

    @Test
    void aProgramThatKeepsStateBetweenCasesIsCaughtWithTwoTinyCases() {
        String keepsCounts =
                "NR > 1 && NR % 3 == 0 { s = $0 } NR > 1 && NR % 3 == 1 { for (i = 1; i <= length(s); i++) { "
                        + "a = substr(s, i, 1); if (a != substr($0, i, 1)) wrong[a]++ } print "
                        + "(wrong[\"W\"] > wrong[\"B\"] ? wrong[\"W\"] : wrong[\"B\"]) + 0 }";

        assertThat(Ran.command("counterexample", "--puzzle", "othello", "--", "awk", keepsCounts)
                        .out())
                .matches("2\n(1\n[WB]\n[WB]\n){2}");
    }

    @Test
    void neitherARightProgramNorAMissingProgramHasACounterexample() {
        Ran right = Ran.command("counterexample", "--puzzle", "2138", "--time-limit", "60", "--", "awk", BULBS);

        assertThat(right).extracting(Ran::exit, Ran::out).containsExactly(0, "");
        assertThat(right.err()).contains("tiny inputs", "strengthen", "random");
        assertThat(Ran.command("counterexample", "--puzzle", "2138", "--", "./no-such-program"))
                .extracting(Ran::exit, Ran::out)
                .containsExactly(2, "");
    }

    /** Returns the arguments for {@code sh}, and the cause that the error message must name. */
    static Stream<Arguments> programsThatNeverAnswer() {
        return Stream.of(
                argumentSet("a mistyped script name", List.of("mian.sh"), "mian.sh"),
                argumentSet("a program that prints nothing", List.of("-c", "true"), "has no answer"),
                argumentSet("a program that never ends", List.of("-c", "sleep 99"), "time limit"));
    }

    @ParameterizedTest
    @MethodSource("programsThatNeverAnswer")
    void aProgramThatNeverAnswersIsNoCounterexample(List<String> arguments, String cause) {
        Ran ran = Ran.command(Stream.concat(
                        Stream.of(
                                "counterexample",
                                "--puzzle=14939",
                                "--add-to=" + path("set"),
                                "--time-limit=" + (cause.equals("time limit") ? 0.1 : 60),
                                "--",
                                "sh"),
                        arguments.stream())
                .toArray());

        assertThat(ran).extracting(Ran::exit, Ran::out).containsExactly(2, "");
        assertThat(ran.err()).containsPattern("fails on every input.*\\(.*" + cause);
        assertThat(path("set")).doesNotExist();
    }

    @Test
    void aCrashOnlyAtTheSmallestSizeIsACounterexample() {
        Ran ran = Ran.command(
                "counterexample", "--puzzle", "2138", "--", "awk", "NR == 1 && $1 == 2 { exit 9 }\n" + BULBS);

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).startsWith("2\n");
    }

    @ParameterizedTest
    @CsvSource({"main.cpp, compile it", "Main.kt, compile it", "main.py, python3", "main, Permission denied"})
    void aSourceFileGetsAdvice(String name, String advice) throws IOException {
        Ran ran = Ran.command("counterexample", "--puzzle", "2138", "--", write(name, "source"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(advice);
    }
}
