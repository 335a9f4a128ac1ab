package io.flipbatch.audit;

import io.flipbatch.problem.Problem;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.layout.TestFiles;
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
import java.util.Optional;

/** Runs programs on a set's valid tests, one at a time, so that none is slowed past its time limit by another. */
final class SolutionRuns {
    private SolutionRuns() {}

    /** @throws Refusal if a program cannot start, or one that is meant to be wrong never gives an answer at all */
    static List<SolutionReport> run(List<Solution> solutions, TestSet set, Problem problem)
            throws IOException, Refusal {
        List<Map<String, Verdict>> verdicts = solutions.stream()
                .<Map<String, Verdict>>map(solution -> new LinkedHashMap<>())
                .toList();
        int valid = 0;
        for (TestFiles test : solutions.isEmpty() ? List.<TestFiles>of() : set.tests()) {
            Optional<SolvedInput> input = solved(set, test, problem);
            valid += input.isPresent() ? 1 : 0;
            for (int i = 0; i < solutions.size() && input.isPresent(); i++) {
                if (!Program.isTooSlow(verdicts.get(i).values())) {
                    verdicts.get(i).put(test.input(), solutions.get(i).program().judge(input.get()));
                }
            }
        }
        List<SolutionReport> reports = new ArrayList<>();
        for (Solution solution : solutions) {
            Map<String, Verdict> own = verdicts.get(reports.size());
            // A mistyped command fails every test too, and must not pass for a program that the set refutes.
            if (solution.isWrong()
                    && own.values().stream().noneMatch(verdict -> verdict.isAnswer() || verdict.isTimeOut())) {
                CounterexampleSearch.requireAnAnswer(problem, solution.program());
            }
            reports.add(new SolutionReport(solution, own, valid - own.size()));
        }
        return reports;
    }

    private static Optional<SolvedInput> solved(TestSet set, TestFiles test, Problem problem) {
        try {
            return Optional.of(SolvedInput.of(problem, () -> set.store().open(test.input())));
        } catch (IOException reportedAsAFinding) {
            return Optional.empty();
        }
    }
}
