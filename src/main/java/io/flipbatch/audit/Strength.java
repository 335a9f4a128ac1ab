package io.flipbatch.audit;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.strength.RequirementCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says how thorough a test set is: which tests cover each boundary case of the problem (such as the largest allowed
 * size), and which tests catch each mistake that programs are known to make.
 *
 * <p>The component names of the two nested records are field names in {@code audit.json}, and must not change.
 */
public record Strength(List<BoundaryCaseReport> boundaryCases, List<MistakeReport> mistakes) {
    /**
     * A boundary case of the problem, such as the largest allowed size, and the tests that cover it.
     *
     * @param metBy the inputs of the tests that cover this boundary case
     * @param outOfReach whether {@code flipbatch strengthen} cannot generate a test for this boundary case, although
     *     such a test may exist
     */
    public record BoundaryCaseReport(String name, String description, List<String> metBy, boolean outOfReach) {}

    /**
     * A mistake that programs are known to make, and the tests on which a program with that mistake fails.
     *
     * @param cannotBeExposed the reason why no valid input can reveal the mistake, or null if no such reason is known
     * @param outOfReach whether {@code flipbatch strengthen} cannot generate a test that catches the mistake, although
     *     such a test may exist
     */
    public record MistakeReport(
            String name,
            String description,
            List<String> caughtBy,
            @Nullable String cannotBeExposed,
            boolean outOfReach) {}

    public static final Strength NONE = new Strength(List.of(), List.of());

    static Strength of(RequirementCatalog catalog, List<TestReport> tests) {
        Stream<BoundaryCaseReport> boundaryCases = catalog.boundaryCases().stream()
                .map(boundary -> new BoundaryCaseReport(
                        boundary.name(),
                        boundary.description(),
                        meeting(boundary, tests),
                        catalog.isOutOfReach(boundary)));
        Stream<MistakeReport> mistakes = catalog.mistakes().stream()
                .map(mistake -> new MistakeReport(
                        mistake.name(),
                        mistake.description(),
                        meeting(mistake, tests),
                        mistake.whyUncatchable(),
                        catalog.isOutOfReach(mistake)));
        return new Strength(boundaryCases.toList(), mistakes.toList());
    }

    /** Returns the names of the tests that meet the requirement. */
    private static List<String> meeting(Requirement requirement, List<TestReport> tests) {
        return tests.stream()
                .filter(test -> test.met().contains(requirement))
                .map(TestReport::name)
                .toList();
    }

    /** Returns the boundary cases that no test covers, and for which {@code flipbatch strengthen} can add a test. */
    public List<BoundaryCaseReport> uncoveredBoundaryCases() {
        return uncovered().filter(boundary -> !boundary.outOfReach).toList();
    }

    /**
     * Returns the boundary cases that no test covers, and for which {@code flipbatch strengthen} cannot add a test.
     * Reports list them, but they cause no warning.
     */
    public List<BoundaryCaseReport> boundaryCasesOutOfReach() {
        return uncovered().filter(BoundaryCaseReport::outOfReach).toList();
    }

    private Stream<BoundaryCaseReport> uncovered() {
        return boundaryCases.stream().filter(boundary -> boundary.metBy.isEmpty());
    }

    /** Returns the known mistakes that no test catches, and for which {@code flipbatch strengthen} can add a test. */
    public List<MistakeReport> uncaughtMistakes() {
        return uncaught().filter(mistake -> !mistake.outOfReach).toList();
    }

    /**
     * Returns the known mistakes that no test catches, and for which {@code flipbatch strengthen} cannot add a test.
     * Reports list them, but they cause no warning.
     */
    public List<MistakeReport> outOfReach() {
        return uncaught().filter(MistakeReport::outOfReach).toList();
    }

    private Stream<MistakeReport> uncaught() {
        return mistakes.stream().filter(mistake -> mistake.cannotBeExposed == null && mistake.caughtBy.isEmpty());
    }

    /**
     * Returns a warning for each gap in the tests: an untested boundary case, or a known mistake that no test catches.
     * A gap is left out if {@code flipbatch strengthen} cannot generate a test for it.
     */
    List<Finding> findings() {
        List<Finding> warnings = new ArrayList<>();
        for (BoundaryCaseReport gap : uncoveredBoundaryCases()) {
            String message = gap.name + ": no test has " + gap.description;
            warnings.add(Finding.warning(Finding.WHOLE_SET, FaultCode.COVERAGE_GAP, message));
        }
        for (MistakeReport mistake : uncaughtMistakes()) {
            String message = mistake.name + ": no test catches a program that " + mistake.description;
            warnings.add(Finding.warning(Finding.WHOLE_SET, FaultCode.SURVIVOR, message));
        }
        return warnings;
    }
}
