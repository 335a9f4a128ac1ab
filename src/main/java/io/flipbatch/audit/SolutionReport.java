package io.flipbatch.audit;

import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Fault;
import io.flipbatch.testset.program.Program;
import io.flipbatch.testset.program.Verdict;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one program did on a set.
 *
 * @param verdicts by each test's input, in the order in which they were run
 * @param skipped how many valid tests it was not run on, because it had run out of time too often
 */
public record SolutionReport(Solution solution, Map<String, Verdict> verdicts, int skipped) {
    /** The first test that it fails, with the verdict. */
    public Optional<Map.Entry<String, Verdict>> firstFailure() {
        return failures().findFirst();
    }

    public Stream<Map.Entry<String, Verdict>> failures() {
        return verdicts.entrySet().stream().filter(test -> !test.getValue().isAccepted());
    }

    public Duration slowest() {
        return verdicts.values().stream()
                .map(Verdict::time)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** Whether it passed, if it is meant to be right, or was refuted, if it is meant to be wrong. */
    public boolean isAsExpected() {
        return firstFailure().isPresent() == solution.isWrong();
    }

    List<Finding> findings() {
        Program program = solution.program();
        if (!solution.isWrong()) {
            return failures()
                    .map(test -> Finding.error(
                            test.getKey(), Fault.of(Code.SOLUTION_FAILED, program + ": " + test.getValue())))
                    .toList();
        }
        Fault survivor = Fault.of(
                Code.SURVIVOR, program + ": no test refutes it; 'flipbatch counterexample' looks for one that does");
        return isAsExpected() ? List.of() : List.of(Finding.error(Finding.WHOLE_SET, survivor));
    }
}
