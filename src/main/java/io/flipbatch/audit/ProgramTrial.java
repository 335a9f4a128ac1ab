package io.flipbatch.audit;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.program.CounterexampleSearch;
import io.flipbatch.testset.program.Program;
import io.flipbatch.testset.program.SolvedInput;
import io.flipbatch.testset.program.Verdict;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs one of the user's programs on the tests of one set, and collects its verdicts. {@link Audit} uses a trial for
 * each {@code --solution} and {@code --wrong-solution}.
 */
public final class ProgramTrial {
    private final Program program;
    private final boolean mustFail;
    private final Map<String, Verdict> verdicts = new LinkedHashMap<>();
    private int skipped;

    public ProgramTrial(Program program, boolean isWrong) {
        this.program = program;
        this.mustFail = isWrong;
    }

    public Program program() {
        return program;
    }

    /**
     * Returns true if the program was given as {@code --wrong-solution}, so that it must fail at least one test. Any
     * other program must pass every test.
     */
    public boolean mustFail() {
        return mustFail;
    }

    /**
     * Returns the program's verdict on each test, by the path of the test's input, in the order in which the tests were
     * run.
     */
    public Map<String, Verdict> verdicts() {
        return Collections.unmodifiableMap(verdicts);
    }

    /**
     * Returns the number of valid tests that were skipped because the program had already exceeded the time limit too
     * often.
     */
    public int skipped() {
        return skipped;
    }

    void run(String test, SolvedInput input) throws IOException, Refusal {
        if (Program.isTooSlow(verdicts.values())) {
            skipped++;
        } else {
            verdicts.put(test, program.judge(input));
        }
    }

    /**
     * Throws if the command given as {@code --wrong-solution} seems to be mistyped, as in {@code python3 gredy.py}. The
     * sign is that the command never prints an answer, even on newly generated tests.
     *
     * <p>The user passes a buggy program in this option to check that some test catches the bug. A mistyped command
     * fails every test, so without this method the check would pass although the buggy program never ran.
     */
    void refuseIfMistyped(Problem problem) throws IOException, Refusal {
        if (mustFail && verdicts.values().stream().noneMatch(verdict -> verdict.isAnswer() || verdict.isTimeOut())) {
            CounterexampleSearch.requireAnAnswer(problem, program);
        }
    }

    /** Returns the verdicts of the tests that the program failed, by the path of each test's input. */
    public Map<String, Verdict> failures() {
        Map<String, Verdict> failures = new LinkedHashMap<>(verdicts);
        failures.values().removeIf(Verdict::isAccepted);
        return failures;
    }

    /**
     * Returns the errors to report for this program. A {@code --solution} gets an error for each test that it failed. A
     * {@code --wrong-solution} gets one error if it passed every test, because the tests are then too weak.
     */
    Stream<Finding> findings() {
        if (!mustFail) {
            return failures().entrySet().stream()
                    .map(test ->
                            Finding.error(test.getKey(), FaultCode.SOLUTION_FAILED, program + ": " + test.getValue()));
        }
        String message = program + ": no test catches it; 'flipbatch counterexample' looks for one that does";
        return failures().isEmpty()
                ? Stream.of(Finding.error(Finding.WHOLE_SET, FaultCode.SURVIVOR, message))
                : Stream.of();
    }
}
