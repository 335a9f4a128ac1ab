package io.flipbatch.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.strength.RequirementCatalog;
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
 * Audits one test set of a judge. It checks each input and answer key, looks for duplicate and missing tests, and runs
 * the user's programs on the tests.
 *
 * @param set the test set, which must have at least one test
 */
public record Audit(TestSet set, Problem problem) {
    /**
     * Runs the audit.
     *
     * @param solutions the programs given with {@code --solution} and {@code --wrong-solution}
     * @param strict whether warnings also make the audit fail
     */
    public AuditResult run(List<ProgramTrial> solutions, boolean strict) throws IOException, Refusal {
        runAll(solutions);
        RequirementCatalog catalog = RequirementCatalog.of(problem);
        List<TestReport> tests = set.tests().parallelStream()
                .map(new TestAudit(set.store()::open, set.store()::shown, problem, catalog)::audit)
                .toList();
        warnAboutDuplicates(tests);
        Strength strength = Strength.of(catalog, tests);
        List<UnusedTests> unused = set.unusedTests();

        Map<String, List<Finding>> byFile = Stream.concat(
                        solutions.stream().flatMap(ProgramTrial::findings),
                        unused.stream().flatMap(Audit::findings))
                .collect(groupingBy(Finding::file, LinkedHashMap::new, toList()));
        // A finding about a test's input is listed with that test. The remaining findings belong to the whole set.
        tests.forEach(test -> test.findings().addAll(requireNonNullElse(byFile.remove(test.name()), List.of())));
        List<Finding> setFindings = new ArrayList<>();
        byFile.values().forEach(setFindings::addAll);
        set.manifestFaults()
                .forEach((file, faults) ->
                        faults.forEach(fault -> setFindings.add(new Finding(Finding.Severity.ERROR, file, fault))));
        for (String key : set.keysWithoutInput()) {
            setFindings.add(Finding.warning(key, FaultCode.ORPHAN_ANSWER, "no input goes with this key"));
        }
        setFindings.addAll(strength.findings());
        return new AuditResult(
                problem,
                tests,
                strength,
                new Tally(),
                Map.of(),
                setFindings,
                set.otherFiles(),
                unused,
                solutions,
                strict);
    }

    /**
     * Runs the user's programs on every valid test. Only one program runs at a time, so that no program exceeds the
     * time limit because another is using the processor.
     */
    private void runAll(List<ProgramTrial> solutions) throws IOException, Refusal {
        if (solutions.isEmpty()) {
            return;
        }
        for (TestFiles test : set.tests()) {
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

    private void warnAboutDuplicates(List<TestReport> tests) {
        Map<String, String> firstWithDigest = new HashMap<>();
        for (TestReport test : tests) {
            String earlier = test.digest() == null ? null : firstWithDigest.putIfAbsent(test.digest(), test.name());
            // Two inputs that are links to the same file are shared on purpose, so they get no warning.
            if (earlier != null
                    && !set.store().target(earlier).equals(set.store().target(test.name()))) {
                String message = "white space apart, this is the same input as " + SafeText.text(earlier);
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
