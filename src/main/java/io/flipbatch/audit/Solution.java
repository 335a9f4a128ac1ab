package io.flipbatch.audit;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.testset.program.CounterexampleSearch;
import io.flipbatch.testset.program.Program;
import io.flipbatch.testset.program.SolvedInput;
import io.flipbatch.testset.program.Verdict;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A program that is tried on a set. The audit fills in how it does.
 *
 * @param isWrong whether some test must refute it; otherwise it must pass every test
 * @param verdicts by each test's input, in the order in which they were run
 * @param skipped the valid tests that it was not run on, because it had run out of time too often
 */
public record Solution(Program program, boolean isWrong, Map<String, Verdict> verdicts, List<String> skipped) {
    public Solution(Program program, boolean isWrong) {
        this(program, isWrong, new LinkedHashMap<>(), new ArrayList<>());
    }

    void run(String test, SolvedInput input) throws IOException, Refusal {
        if (Program.isTooSlow(verdicts.values())) {
            skipped.add(test);
        } else {
            verdicts.put(test, program.judge(input));
        }
    }

    /** A mistyped command fails every test too, and must not pass for a program that the set refutes. */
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
                    .map(test -> Finding.error(test.getKey(), Code.SOLUTION_FAILED, program + ": " + test.getValue()));
        }
        String message = program + ": no test refutes it; 'flipbatch counterexample' looks for one that does";
        return failures().isEmpty() ? Stream.of(Finding.error(Finding.WHOLE_SET, Code.SURVIVOR, message)) : Stream.of();
    }
}
