package io.flipbatch.audit;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FileNames;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.io.Failures;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.coverage.Coverage;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.problem.fault.Fault;
import io.flipbatch.testset.Detection;
import io.flipbatch.testset.TestSet;
import io.flipbatch.testset.judge.Unused;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Audits a whole test set, and any tables of expected answers in it.
 *
 * @param options how to read tables; their choice of puzzle is also the tests' problem
 */
public record Audit(ReadOptions options, List<Solution> solutions, boolean strict) {
    /** Audits a file that was named by itself, if it is a table. */
    public Optional<AuditResult> ofLoneTable(Store store) throws IOException, Refusal {
        String name = store instanceof FolderStore folder ? folder.single() : null;
        if (name == null || name.endsWith(".in")) {
            return Optional.empty();
        }
        boolean isTable = FileNames.isTable(name);
        Optional<TableAudit.Result> table;
        try {
            table = TableAudit.audit(store, name, options);
        } catch (BadInput e) {
            if (isTable) {
                throw new IOException(store.shown(name) + ": " + e.getMessage(), e);
            }
            return Optional.empty();
        }
        if (isTable && table.isEmpty()) {
            throw new IOException(
                    store.shown(name) + " has no expected column to check; name it with --column expected=NAME");
        }
        if (table.isPresent() && !solutions.isEmpty()) {
            throw new Refusal("--solution needs a judge's tests, and " + store.shown(name) + " is a table");
        }
        return table.map(result -> new AuditResult(
                null, List.of(result.report()), result.records(), List.of(), List.of(), List.of(), List.of(), strict));
    }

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
        List<String> others = new ArrayList<>();
        long records = 0;
        for (String name : set.others()) {
            Optional<TableAudit.Result> table =
                    FileNames.isTable(name) ? tableInSet(set.store(), name) : Optional.empty();
            table.ifPresentOrElse(result -> reports.add(result.report()), () -> others.add(name));
            records += table.map(TableAudit.Result::records).orElse(0L);
        }
        return new AuditResult(coverage, reports, records, setFindings, others, unused, runs, strict);
    }

    /** A CSV file in a set may be anything, such as a list of scores. One that is not ours is listed as not audited. */
    private Optional<TableAudit.Result> tableInSet(Store store, String name) {
        try {
            return TableAudit.audit(store, name, options);
        } catch (BadInput.NoTable notOurs) {
            return Optional.empty();
        } catch (IOException e) {
            Finding unreadable = Finding.error(name, Fault.unreadable(Failures.cause(e)));
            return Optional.of(new TableAudit.Result(TestReport.of(name, List.of(unreadable)), 0));
        }
    }

    /** The problem that was named, or else the one that the set's inputs show. */
    public Problem problem(TestSet set) throws Refusal {
        Problem chosen = options.choice() == null ? null : options.choice().problem();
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
