package io.flipbatch.audit;

import io.flipbatch.audit.Finding.Severity;
import io.flipbatch.problem.Fault;
import io.flipbatch.problem.strength.Coverage;
import io.flipbatch.puzzle.FaultCode;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which tests of a set meet each goal of its problem, and which refute each known mistake. */
public record Strength(List<GoalReport> goals, List<MistakeReport> mistakes) {
    /** A goal, and the tests that meet it. */
    public record GoalReport(String name, String description, List<String> metBy) {}

    /** A known mistake, and the tests that refute it, or else the reason why no valid input can.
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
        Stream<GoalReport> goals = coverage.goals().stream()
                .map(one ->
                        new GoalReport(one.name(), one.description(), having(one.name(), tests, TestReport::goals)));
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

    /** The goals that no test meets. */
    public List<GoalReport> gaps() {
        return goals.stream().filter(goal -> goal.metBy.isEmpty()).toList();
    }

    /** The mistakes that no test refutes, though {@code strengthen} has one that does. */
    public List<MistakeReport> survivors() {
        return unrefuted().filter(one -> !one.outOfReach).toList();
    }

    /** The other mistakes that no test refutes. No remedy is known for them, so they are listed, but are no finding. */
    public List<MistakeReport> outOfReach() {
        return unrefuted().filter(MistakeReport::outOfReach).toList();
    }

    private Stream<MistakeReport> unrefuted() {
        return mistakes.stream().filter(one -> one.cannotBeExposed == null && one.caughtBy.isEmpty());
    }

    Stream<Finding> findings() {
        Stream<Fault> gaps = gaps().stream()
                .map(one -> Fault.of(FaultCode.COVERAGE_GAP, one.name + ": no test has " + one.description));
        Stream<Fault> survivors = survivors().stream()
                .map(one ->
                        Fault.of(FaultCode.SURVIVOR, one.name + ": no test refutes a program that " + one.description));
        return Stream.concat(gaps, survivors).map(fault -> new Finding(Severity.WARNING, Finding.WHOLE_SET, fault));
    }
}
