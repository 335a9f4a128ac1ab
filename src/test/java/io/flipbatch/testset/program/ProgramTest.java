package io.flipbatch.testset.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.flipbatch.cli.Workspace;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.problem.format.Case;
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
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how a user's program is run, judged and killed. Each program here is a short shell script. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class ProgramTest extends Workspace {
    private static final Duration SHORT_TIME_LIMIT = Duration.ofSeconds(1);
    private static final Duration LONG_TIME_LIMIT = Duration.ofSeconds(60);

    /** Runs a shell script on an input whose right answer is 3, and returns the verdict. */
    private static Verdict judge(String script, Duration timeLimit) throws Exception {
        Problem rgb = ProblemCatalog.problem("rgb");
        List<Case> cases = rgb.solve(List.of(Setup.row("RGGB", ""))).orElseThrow();
        return new Program(List.of("sh", "-c", script), timeLimit).judge(SolvedInput.of(rgb, cases));
    }

    /** Returns shell scripts, each with the start of the verdict that it must get. */
    static Stream<Arguments> scriptsAndVerdicts() {
        return Stream.of(
                argumentSet("the right answer with extra white space", "printf ' 3 \\r\\n\\n'", "accepted"),
                argumentSet(
                        "the right number with a leading zero",
                        "echo 03",
                        "wrong answer: case 1: the program says '03', but the right answer is 3"),
                argumentSet("no output", "true", "wrong answer: case 1: the program has no answer"),
                argumentSet("endless output", "yes", "wrong answer: it printed more than"),
                argumentSet(
                        "the right answer followed by a failure",
                        "echo 3; echo oops >&2; exit 7",
                        "crash: exit code 7, after: oops"),
                argumentSet(
                        "a high exit code that is not a signal",
                        "echo oops >&2; exit 255",
                        "crash: exit code 255, after: oops"),
                argumentSet("a segmentation fault", "kill -SEGV $$", "crash: exit code 139 (signal 11"));
    }

    @ParameterizedTest
    @MethodSource("scriptsAndVerdicts")
    void eachRunGetsTheVerdictThatAJudgeWouldGive(String script, String verdict) throws Exception {
        assertThat(judge(script, LONG_TIME_LIMIT).toString()).startsWith(verdict);
    }

    @Test
    void aProgramThatRunsTooLongIsStopped() throws Exception {
        assertThat(judge("sleep 99", SHORT_TIME_LIMIT).toString()).startsWith("time limit");
    }

    @Test
    void anOrphanIsKilledWhenTheProgramEnds() throws Exception {
        judge(startOrphan("sleep 98") + "echo 3", LONG_TIME_LIMIT);

        assertOrphanIsDead();
    }

    @Test
    void anOrphanIsKilledWhenTheProgramRunsOutOfTime() throws Exception {
        judge(startOrphan("sleep 98") + "sleep 99", SHORT_TIME_LIMIT);

        assertOrphanIsDead();
    }

    /** The command {@code env -i} clears a process's environment, and {@code setsid} moves it to a new session. */
    @ParameterizedTest
    @ValueSource(strings = {"env -i sleep 98", "env -i setsid sleep 98"})
    void anOrphanIsKilledEvenIfItHasClearedItsEnvironment(String orphanCommand) throws Exception {
        assumeTrue(Files.exists(Path.of("/usr/bin/prlimit")));
        judge(startOrphan(orphanCommand) + "echo 3", LONG_TIME_LIMIT);

        assertOrphanIsDead();
    }

    /**
     * Returns shell code that starts an orphan, which is a background process whose parent has exited. The code saves
     * the orphan's process id in the file {@code orphan.pid}, and gives the orphan a moment to start.
     */
    private String startOrphan(String command) {
        return """
                (
                  %s >/dev/null 2>&1 &
                  echo $! > '%s'
                )
                sleep 0.1
                """.formatted(command, path("orphan.pid"));
    }

    /** Linux shows no command line for a process that has died, even while the process is still listed. */
    private void assertOrphanIsDead() throws IOException {
        Path file = Path.of("/proc", read("orphan.pid").strip(), "cmdline");
        String commandLine = Files.exists(file) ? Files.readString(file) : "";

        assertThat(commandLine).isEmpty();
    }
}
