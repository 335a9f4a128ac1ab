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

/** A program that is tried on one set, and how it has done so far. */
public final class ProgramTrial {
    private final Program program;
    private final boolean isWrong;
    private final Map<String, Verdict> verdicts = new LinkedHashMap<>();
    private int skipped;

    public ProgramTrial(Program program, boolean isWrong) {
        this.program = program;
        this.isWrong = isWrong;
    }

    public Program program() {
        return program;
    }

    /** Whether some test must catch it; otherwise it must pass every test. */
    public boolean isWrong() {
        return isWrong;
    }

    /** By each test's input, in the order in which they were run. */
    public Map<String, Verdict> verdicts() {
        return Collections.unmodifiableMap(verdicts);
    }

    /** How many valid tests it was not run on, because it had run out of time too often. */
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

    /** A mistyped command fails every test too, and must not pass for a program that the set catches. */
    void refuseIfMistyped(Problem problem) throws IOException, Refusal {
        if (isWrong && verdicts.values().stream().noneMatch(verdict -> verdict.isAnswer() || verdict.isTimeOut())) {
            CounterexampleSearch.requireAnAnswer(problem, program);
        }
    }

    /** The verdicts of the tests that it fails. */
    public Map<String, Verdict> failures() {
        Map<String, Verdict> failures = new LinkedHashMap<>(verdicts);
        failures.values().removeIf(Verdict::isAccepted);
        return failures;
    }

    Stream<Finding> findings() {
        if (!isWrong) {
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
