package io.flipbatch.audit;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.catalog.Choice;
import io.flipbatch.problem.coverage.Coverage;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Fault;
import io.flipbatch.testset.Detection;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.judge.Unused;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Audits a judge's test set.
 *
 * @param choice names the tests' problem; by default, their inputs show it
 */
public record Audit(@Nullable Choice choice, List<Solution> solutions, boolean strict) {
    public AuditResult of(TestSet set) throws IOException, Refusal {
        Problem problem = set.tests().isEmpty() ? null : problem(set);
        List<SolutionReport> runs = problem == null ? List.of() : SolutionRuns.run(solutions, set, problem);
        List<Unused> unused = set.unused();
        Map<String, List<Finding>> byFile = Stream.concat(
                        runs.stream().flatMap(run -> run.findings().stream()),
                        unused.stream().flatMap(Audit::findings))
                .collect(Collectors.groupingBy(Finding::file, LinkedHashMap::new, Collectors.toList()));
        Coverage coverage = problem == null ? null : Coverage.of(problem);
        List<TestReport> reports = new ArrayList<>();
        for (TestReport report : coverage == null ? List.<TestReport>of() : auditTests(set, coverage)) {
            reports.add(report.with(requireNonNullElse(byFile.remove(report.name()), List.of())));
        }
        List<Finding> setFindings = new ArrayList<>();
        byFile.values().forEach(setFindings::addAll);
        set.orphans()
                .forEach(key -> setFindings.add(
                        Finding.warning(key, Fault.of(Code.ORPHAN_ANSWER, "no input goes with this key"))));
        if (coverage != null) {
            setFindings.addAll(weaknesses(coverage, reports));
        }
        return new AuditResult(coverage, reports, new DataFigures(), setFindings, set.others(), unused, runs, strict);
    }

    /** The problem that was named, or else the one that the set's inputs show. */
    public Problem problem(TestSet set) throws Refusal {
        Problem chosen = choice == null ? null : choice.problem();
        return chosen != null ? chosen : Detection.problemOf(set);
    }

    private static List<TestReport> auditTests(TestSet set, Coverage coverage) {
        TestAudit audit = new TestAudit(set.store(), coverage);
        List<TestAudit.Result> results =
                set.tests().parallelStream().map(audit::audit).toList();
        Map<String, String> firstWithDigest = new HashMap<>();
        List<TestReport> reports = new ArrayList<>();
        for (TestAudit.Result result : results) {
            TestReport report = result.report();
            String twin = result.digest() == null ? null : firstWithDigest.putIfAbsent(result.digest(), report.name());
            if (twin != null && !set.store().target(twin).equals(set.store().target(report.name()))) {
                Fault duplicate =
                        Fault.of(Code.DUPLICATE, "white space apart, this is the same input as " + Visible.text(twin));
                report = report.with(List.of(Finding.warning(report.name(), duplicate)));
            }
            reports.add(report);
        }
        return reports;
    }

    private static Stream<Finding> findings(Unused unused) {
        if (unused.inputs().isEmpty()) {
            String message = "it cannot be read, so the judge may not see every test";
            return Stream.of(Finding.warning(unused.manifest(), Fault.of(Code.UNUSED_TEST, message)));
        }
        Fault fault = Fault.of(
                Code.UNUSED_TEST, "going by " + Visible.text(unused.manifest()) + ", the judge will not see this test");
        return unused.inputs().stream().map(input -> Finding.warning(input, fault));
    }

    private static List<Finding> weaknesses(Coverage coverage, List<TestReport> reports) {
        Stream<Fault> gaps = coverage.goals().stream()
                .filter(goal -> reports.stream().noneMatch(test -> test.goals().contains(goal.name())))
                .map(goal -> Fault.of(Code.COVERAGE_GAP, goal.name() + ": no test has " + goal.description()));
        Stream<Fault> survivors = coverage.mistakes().stream()
                .filter(mistake -> mistake.excuse() == null
                        && reports.stream().noneMatch(test -> test.caught().contains(mistake.name())))
                .map(mistake -> Fault.of(
                        Code.SURVIVOR, mistake.name() + ": no test refutes a program that " + mistake.description()));
        return Stream.concat(gaps, survivors)
                .map(fault -> Finding.warning(Finding.WHOLE_SET, fault))
                .toList();
    }
}
