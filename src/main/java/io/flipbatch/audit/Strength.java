package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.read.Fault;
import io.flipbatch.problem.strength.Coverage;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which tests of a set cover each boundary case of its problem, and which catch each known mistake. */
public record Strength(List<GoalReport> goals, List<MistakeReport> mistakes) {
    /**
     * A boundary case, and the tests that cover it.
     *
     * @param outOfReach whether {@code strengthen} finds no test for it, though there may be one
     */
    public record GoalReport(String name, String description, List<String> metBy, boolean outOfReach) {}

    /** A known mistake, and the tests that catch it, or else the reason why no valid input can.
     *
     * @param outOfReach whether {@code strengthen} finds no test for it, though there may be one
     */
    public record MistakeReport(
            String name,
            String description,
            List<String> caughtBy,
            @Nullable String cannotBeExposed,
            boolean outOfReach) {}

    public static final Strength NONE = new Strength(List.of(), List.of());

    static Strength of(Coverage coverage, List<TestReport> tests) {
        Stream<GoalReport> goals = coverage.boundaryCases().stream()
                .map(boundary -> new GoalReport(
                        boundary.name(),
                        boundary.description(),
                        having(boundary.name(), tests, TestReport::goals),
                        coverage.isOutOfReach(boundary)));
        Stream<MistakeReport> mistakes = coverage.mistakes().stream()
                .map(one -> new MistakeReport(
                        one.name(),
                        one.description(),
                        having(one.name(), tests, TestReport::caught),
                        one.excuse(),
                        coverage.isOutOfReach(one)));
        return new Strength(goals.toList(), mistakes.toList());
    }

    private static List<String> having(String name, List<TestReport> tests, Function<TestReport, Set<String>> names) {
        return tests.stream()
                .filter(test -> names.apply(test).contains(name))
                .map(TestReport::name)
                .toList();
    }

    /** Returns the boundary cases that no test covers, though {@code strengthen} has a test for each. */
    public List<GoalReport> gaps() {
        return uncovered().filter(boundary -> !boundary.outOfReach).toList();
    }

    /** Returns the other boundary cases that no test covers. They are listed, but are no finding. */
    public List<GoalReport> gapsOutOfReach() {
        return uncovered().filter(GoalReport::outOfReach).toList();
    }

    private Stream<GoalReport> uncovered() {
        return goals.stream().filter(boundary -> boundary.metBy.isEmpty());
    }

    /** The mistakes that no test catches, though {@code strengthen} has one that does. */
    public List<MistakeReport> survivors() {
        return uncaught().filter(one -> !one.outOfReach).toList();
    }

    /** The other mistakes that no test catches. No remedy is known for them, so they are listed, but are no finding. */
    public List<MistakeReport> outOfReach() {
        return uncaught().filter(MistakeReport::outOfReach).toList();
    }

    private Stream<MistakeReport> uncaught() {
        return mistakes.stream().filter(one -> one.cannotBeExposed == null && one.caughtBy.isEmpty());
    }

    Stream<Finding> findings() {
        Stream<Fault> gaps = gaps().stream()
                .map(one -> Fault.of(FaultCode.COVERAGE_GAP, one.name + ": no test has " + one.description));
        Stream<Fault> survivors = survivors().stream()
                .map(one ->
                        Fault.of(FaultCode.SURVIVOR, one.name + ": no test catches a program that " + one.description));
        return Stream.concat(gaps, survivors).map(fault -> new Finding(Severity.WARNING, Finding.WHOLE_SET, fault));
    }
}
