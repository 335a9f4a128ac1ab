package io.flipbatch.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.strength.Coverage;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.judges.UnusedTests;
import io.flipbatch.testset.program.SolvedInput;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Audits a judge's test set.
 *
 * @param set has at least one test
 */
public record Audit(TestSet set, Problem problem) {
    public AuditResult run(List<ProgramTrial> solutions, boolean strict) throws IOException, Refusal {
        runAll(solutions);
        Coverage coverage = Coverage.of(problem);
        List<TestReport> tests = set.tests().parallelStream()
                .map(new TestAudit(set, problem, coverage)::audit)
                .toList();
        noteDuplicates(tests);
        Strength strength = Strength.of(coverage, tests);
        List<UnusedTests> unused = set.unused();

        Map<String, List<Finding>> byFile = Stream.concat(
                        solutions.stream().flatMap(ProgramTrial::findings),
                        unused.stream().flatMap(Audit::findings))
                .collect(groupingBy(Finding::file, LinkedHashMap::new, toList()));
        tests.forEach(test -> test.findings().addAll(requireNonNullElse(byFile.remove(test.name()), List.of())));
        List<Finding> ofSet = new ArrayList<>();
        byFile.values().forEach(ofSet::addAll);
        set.manifestFaults()
                .forEach((file, faults) ->
                        faults.forEach(fault -> ofSet.add(new Finding(Finding.Severity.ERROR, file, fault))));
        set.orphans()
                .forEach(
                        key -> ofSet.add(Finding.warning(key, FaultCode.ORPHAN_ANSWER, "no input goes with this key")));
        strength.findings().forEach(ofSet::add);
        return new AuditResult(
                problem, tests, strength, new Tally(), Map.of(), ofSet, set.others(), unused, solutions, strict);
    }

    /** Runs programs on the valid tests, one at a time, so that none is slowed past its time limit by another. */
    private void runAll(List<ProgramTrial> solutions) throws IOException, Refusal {
        for (TestFiles test : solutions.isEmpty() ? List.<TestFiles>of() : set.tests()) {
            SolvedInput input;
            try {
                input = SolvedInput.of(problem, () -> set.store().open(test.input()));
            } catch (IOException reportedAsAFinding) {
                continue;
            }
            for (ProgramTrial solution : solutions) {
                solution.run(test.input(), input);
            }
        }
        for (ProgramTrial solution : solutions) {
            solution.refuseIfMistyped(problem);
        }
    }

    private void noteDuplicates(List<TestReport> tests) {
        Map<String, String> firstWithDigest = new HashMap<>();
        for (TestReport test : tests) {
            String twin = test.digest() == null ? null : firstWithDigest.putIfAbsent(test.digest(), test.name());
            if (twin != null && !set.store().target(twin).equals(set.store().target(test.name()))) {
                String message = "white space apart, this is the same input as " + SafeText.text(twin);
                test.findings().add(Finding.warning(test.name(), FaultCode.DUPLICATE, message));
            }
        }
    }

    private static Stream<Finding> findings(UnusedTests unused) {
        if (unused.inputs().isEmpty()) {
            String message = "it cannot be read, so the judge may not see every test";
            return Stream.of(Finding.warning(unused.manifest(), FaultCode.UNUSED_TEST, message));
        }
        String message = "going by " + SafeText.text(unused.manifest()) + ", the judge will not see this test";
        return unused.inputs().stream().map(input -> Finding.warning(input, FaultCode.UNUSED_TEST, message));
    }
}
