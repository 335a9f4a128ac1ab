package io.flipbatch.audit;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.coverage.Coverage;
import io.flipbatch.problem.coverage.Goal;
import io.flipbatch.problem.coverage.Mistake;
import io.flipbatch.problem.fault.Code;
import io.flipbatch.testset.judge.Unused;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that an audit found.
 *
 * @param coverage null where only data sets were audited
 * @param tests the tests, and the data sets
 * @param data the figures of the data sets
 * @param setFindings the findings that belong to no test
 * @param others the files that are neither inputs, keys nor data sets
 * @param unused the tests that a judge would pass over, with what to change
 */
public record AuditResult(
        @Nullable Coverage coverage,
        List<TestReport> tests,
        DataFigures data,
        List<Finding> setFindings,
        List<String> others,
        List<Unused> unused,
        List<SolutionReport> solutions,
        boolean strict) {
    /** The audit of nothing, to which data sets can be added. */
    public static AuditResult empty(boolean strict) {
        return new AuditResult(null, List.of(), new DataFigures(), List.of(), List.of(), List.of(), List.of(), strict);
    }

    /** The same audit with some data sets in it, and only these other files left. */
    public AuditResult with(List<TestReport> dataSets, DataFigures figures, List<String> left) {
        List<TestReport> all = Stream.concat(tests.stream(), dataSets.stream()).toList();
        return new AuditResult(coverage, all, figures, setFindings, left, unused, solutions, strict);
    }

    public @Nullable Problem problem() {
        return coverage == null ? null : coverage.problem();
    }

    public List<Finding> findings() {
        return Stream.concat(tests.stream().flatMap(test -> test.findings().stream()), setFindings.stream())
                .toList();
    }

    /** How many findings there are, listed or not. */
    public long count(Severity severity) {
        return data.get(
                        severity == Severity.ERROR
                                ? DataFigures.Figure.UNLISTED_ERRORS
                                : DataFigures.Figure.UNLISTED_WARNINGS)
                + findings().stream()
                        .filter(finding -> finding.severity() == severity)
                        .count();
    }

    public boolean fails(Finding finding) {
        return strict || finding.severity() == Severity.ERROR;
    }

    public boolean passes() {
        return findings().stream().noneMatch(this::fails);
    }

    /** Whether every file could be read. */
    public boolean isComplete() {
        return findings().stream().noneMatch(finding -> finding.fault().code() == Code.UNREADABLE);
    }

    /** Each program's failures after its first, which a summary can leave out. */
    public Set<Finding> repeatedFailures() {
        return solutions.stream()
                .flatMap(report -> report.findings().stream().skip(1))
                .collect(Collectors.toSet());
    }

    /** The goals that no test meets. */
    public List<Goal> gaps() {
        return goals().stream().filter(goal -> meeting(goal).isEmpty()).toList();
    }

    /** The mistakes that some valid input could expose, and no test does. */
    public List<Mistake> survivors() {
        return mistakes().stream()
                .filter(mistake -> mistake.excuse() == null && catching(mistake).isEmpty())
                .toList();
    }

    public List<Goal> goals() {
        return coverage == null ? List.of() : coverage.goals();
    }

    public List<Mistake> mistakes() {
        return coverage == null ? List.of() : coverage.mistakes();
    }

    /** The tests that meet a goal. */
    public List<String> meeting(Goal goal) {
        return tests.stream()
                .filter(test -> test.goals().contains(goal.name()))
                .map(TestReport::name)
                .toList();
    }

    /** The tests that refute a mistake. */
    public List<String> catching(Mistake mistake) {
        return tests.stream()
                .filter(test -> test.caught().contains(mistake.name()))
                .map(TestReport::name)
                .toList();
    }
}
