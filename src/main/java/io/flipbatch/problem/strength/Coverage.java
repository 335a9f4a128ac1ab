package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNull;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.cases.TestSizes;
import io.flipbatch.problem.format.Case;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The catalogue of one problem: its boundary cases, and the wrong solutions that a strong set catches.
 *
 * <p>A test for each is looked for among the candidates of one fixed seed, so that an audit and {@link StrongSet} agree
 * on what can be had. That is done once for each problem. Thread-safe.
 */
public final class Coverage {
    private static final long REFERENCE_SEED = 0;
    private static final Map<Problem, Coverage> KNOWN = new ConcurrentHashMap<>();

    private final Problem problem;
    private final TestSizes sizes;
    private final List<Requirement> requirements = new ArrayList<>();
    private final Map<Requirement, List<Case>> examples = new HashMap<>();

    private Coverage(Problem problem) {
        this.problem = problem;
        sizes = new TestSizes(problem);
        CandidateCases cases = new CandidateCases(problem, sizes, REFERENCE_SEED);
        CandidateFiles files = new CandidateFiles(cases);
        Stream<CataloguePart> parts = Stream.of(
                new BoundaryCases(cases),
                new WindowMistakes(cases),
                new GraphMistakes(cases),
                new LimitMistakes(cases),
                new RuleMistakes(cases),
                new SearchMistakes(cases),
                new GridMistakes(cases),
                new SweepMistakes(cases),
                new FileMistakes(cases));
        for (Requirement requirement : parts.flatMap(CataloguePart::entries).toList()) {
            if (requirement.excuse() == null) {
                find(requirement, cases, files).ifPresent(test -> examples.put(requirement, test));
            }
            if (examples.containsKey(requirement) || isListedWithoutTest(requirement, cases)) {
                requirements.add(requirement);
            }
        }
    }

    private static Optional<List<Case>> find(Requirement wanted, CandidateCases cases, CandidateFiles files) {
        if (!(wanted.source() instanceof SizeClass group)) {
            return files.find(wanted);
        }
        Optional<CaseFacts> found = cases.in(group).filter(wanted::isMetBy).findFirst();
        if (found.isEmpty() && !wanted.isMistake() && cases.canListEvery(group)) {
            found = cases.every(group).filter(wanted::isMetBy).findFirst();
        }
        return found.map(facts -> List.of(facts.solved()));
    }

    private static boolean isListedWithoutTest(Requirement requirement, CandidateCases cases) {
        return switch (requirement.kind()) {
            case MISTAKE -> true;
            case SPECIAL_CASE -> false;
            // If every case of these sizes was tried, that proves that the boundary case cannot occur.
            case BOUNDARY_CASE -> !(requirement.source() instanceof SizeClass group && cases.canListEvery(group));
        };
    }

    public static Coverage of(Problem problem) {
        return KNOWN.computeIfAbsent(problem, Coverage::new);
    }

    /** Returns the boundary cases, including those that are out of reach. */
    public List<Requirement> boundaryCases() {
        return requirements.stream()
                .filter(requirement -> !requirement.isMistake())
                .toList();
    }

    /** The known wrong solutions that apply to the problem, with those that provably no valid input can catch. */
    public List<Requirement> mistakes() {
        return requirements.stream().filter(Requirement::isMistake).toList();
    }

    /** Returns whether no test was found for a boundary case or a mistake, though a valid input may well exist. */
    public boolean isOutOfReach(Requirement requirement) {
        return requirement.excuse() == null && !examples.containsKey(requirement);
    }

    /** Starts to look at one test. */
    public TestCoverage tally() {
        return new TestCoverage(problem, wanted());
    }

    /** The boundary cases, and the mistakes that have no excuse. */
    List<Requirement> wanted() {
        return requirements.stream()
                .filter(requirement -> requirement.excuse() == null)
                .toList();
    }

    /** The test that was found for a requirement that is not out of reach. */
    List<Case> example(Requirement requirement) {
        return requireNonNull(examples.get(requirement));
    }

    TestSizes sizes() {
        return sizes;
    }
}
