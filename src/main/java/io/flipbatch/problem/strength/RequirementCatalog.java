package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNull;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.problem.cases.TestSizes;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.WindowBounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lists what a good test set for one problem must do. It must include certain extreme inputs (boundary cases), and make
 * certain wrong programs fail (known mistakes). An audit compares a test set with this list, and {@link
 * StrongSetBuilder} makes the missing tests.
 *
 * <p>The constructor searches for an example test for each entry. It always uses the same seed, so that an audit never
 * asks for a test that the {@code strengthen} command cannot make. The search runs once for each problem. This class is
 * thread-safe.
 */
public final class RequirementCatalog {
    private static final long REFERENCE_SEED = 0;
    private static final Map<Problem, RequirementCatalog> CACHE = new ConcurrentHashMap<>();

    private final Problem problem;
    private final TestSizes sizes;
    private final List<Requirement> requirements = new ArrayList<>();
    /** Holds the test that was found for each requirement. A requirement for which none was found has no entry. */
    private final Map<Requirement, List<Case>> examples = new HashMap<>();

    private RequirementCatalog(Problem problem) {
        this.problem = problem;
        sizes = new TestSizes(problem);
        CandidateCases cases = new CandidateCases(problem, sizes, REFERENCE_SEED);
        CandidateFiles files = new CandidateFiles(cases);
        for (Requirement requirement :
                families(cases).stream().flatMap(RequirementFamily::entries).toList()) {
            if (requirement.whyUncatchable() == null) {
                find(requirement, cases, files).ifPresent(test -> examples.put(requirement, test));
            }
            if (examples.containsKey(requirement) || isListedWithoutTest(requirement, cases)) {
                requirements.add(requirement);
            }
        }
    }

    private static List<RequirementFamily> families(CandidateCases cases) {
        List<RequirementFamily> families = new ArrayList<>(List.of(new BoundaryCases(cases)));
        MoveBounds moveBounds = cases.problem.format().moveBounds();
        if (moveBounds instanceof WindowBounds windowBounds) {
            families.add(new WindowMistakes(cases, windowBounds));
        } else if (moveBounds instanceof LinkBounds linkBounds) {
            families.add(new GraphMistakes(cases, linkBounds));
        }
        families.addAll(List.of(new LimitMistakes(cases), new RuleMistakes(cases), new SearchMistakes(cases)));
        families.add(new GridMistakes(cases));
        if (cases.problem.answers().hasPresses()) {
            families.add(new OutputMistakes(cases));
        }
        families.addAll(List.of(new GreedyMistakes(cases), new FileMistakes(cases)));
        return families;
    }

    /** Searches for a test that meets the requirement, and returns its cases. */
    private static Optional<List<Case>> find(Requirement wanted, CandidateCases cases, CandidateFiles files) {
        if (!(wanted.source() instanceof SimilarSizes group)) {
            return files.find(wanted);
        }
        Optional<AnalysedCase> found =
                cases.ofSizes(group).filter(wanted::isMetBy).findFirst();
        // The generated boards may miss a rare case, such as an unsolvable board of the maximum size. So if there are
        // only a few possible boards, try them all.
        if (found.isEmpty() && !wanted.isMistake() && cases.canListEvery(group)) {
            found = cases.every(group).filter(wanted::isMetBy).findFirst();
        }
        return found.map(testCase -> List.of(testCase.solved()));
    }

    /** Decides whether to keep a requirement in the catalogue when flipbatch has no example test for it. */
    private static boolean isListedWithoutTest(Requirement requirement, CandidateCases cases) {
        return switch (requirement.kind()) {
            case MISTAKE -> true;
            case POSSIBLE_MISTAKE -> false;
            // Suppose that find() tried every possible 3x3 board, and none was unsolvable. Then no test can contain an
            // unsolvable 3x3 board, so drop the requirement. Keep it if there were too many boards to try.
            case BOUNDARY_CASE -> !(requirement.source() instanceof SimilarSizes group && cases.canListEvery(group));
        };
    }

    /**
     * Returns the requirements that a good test set for this problem must meet. The first call for a problem is slow,
     * because it generates and solves many cases.
     */
    public static RequirementCatalog of(Problem problem) {
        return CACHE.computeIfAbsent(problem, RequirementCatalog::new);
    }

    /**
     * Returns the extreme inputs that a test set should include, such as an unsolvable board of the maximum size. The
     * list may include inputs that flipbatch failed to generate.
     */
    public List<Requirement> boundaryCases() {
        return requirements.stream()
                .filter(requirement -> !requirement.isMistake())
                .toList();
    }

    /**
     * Returns the bugs that a contestant's program for this problem might have, such as an overflowing counter. The
     * list also includes harmless bugs, which no valid input can expose.
     */
    public List<Requirement> mistakes() {
        return requirements.stream().filter(Requirement::isMistake).toList();
    }

    /**
     * Returns whether flipbatch failed to generate a test that meets this requirement, although such a test may exist.
     */
    public boolean isOutOfReach(Requirement requirement) {
        return requirement.whyUncatchable() == null && !examples.containsKey(requirement);
    }

    /** Returns an object that finds out which requirements one test file meets. */
    public TestCoverage newTestCoverage() {
        return new TestCoverage(problem, wanted());
    }

    /**
     * Returns all the extreme inputs that the tests should include, and all the wrong programs that they should catch.
     * A wrong program is left out if no valid input can make it fail.
     */
    List<Requirement> wanted() {
        return requirements.stream()
                .filter(requirement -> requirement.whyUncatchable() == null)
                .toList();
    }

    /** Returns the cases of an example test that meets the requirement. Throws if no such test was found. */
    List<Case> example(Requirement requirement) {
        return requireNonNull(examples.get(requirement));
    }

    TestSizes sizes() {
        return sizes;
    }
}
