package io.flipbatch.problem.strength;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.TestSizeGroup;
import io.flipbatch.problem.cases.TestSizes;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.Range;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes the tests that a test set still needs in order to cover a problem's boundary cases and catch its known
 * mistakes. The commands {@code strengthen} and {@code counterexample} use it. Call {@link #addExistingTest} for each
 * existing test, and then {@link #complete}. The same seed always gives the same tests.
 */
public final class StrongSetBuilder {
    /**
     * When flipbatch adds tests to a test set, it pads the set with extra tests until there are this many in total. The
     * extra tests may catch bugs that flipbatch does not know about.
     */
    private static final int ENOUGH_TESTS = 32;

    /**
     * After the required tests, extra tests are added for variety. At most this many of them are picked for having the
     * largest board size, so that the test set stays small.
     */
    private static final int LARGEST_FOR_VARIETY = 6;
    /**
     * The preferred minimum number of cells (graph nodes) in the extra random tests, if each case defines its own moves
     * as a graph or otherwise. Smaller sizes allow few different graphs, and the other tests already include them.
     */
    private static final int LEAST_CELLS_FOR_VARIED_MOVES = 12;
    /**
     * The most candidate cases that are compared when choosing one new test. The case that meets the most outstanding
     * requirements wins, so that fewer tests are needed.
     */
    private static final int CHOICES = 24;

    /** If the boards for a new test are slow to solve, the test is chosen from only this many suitable cases. */
    private static final int COSTLY_CHOICES = 2;
    /** If an input file may hold many cases, each new test is padded with up to this many small cases. */
    private static final int MOST_FILLER_CASES = 30;

    /**
     * A new test, with the reason why it was made.
     *
     * @param purpose a short identifier for the name of the test's file, such as {@code catches-never-first}
     * @param reason the explanation that users see
     */
    public record NewTest(String purpose, String reason, List<Case> cases) {}

    private final Problem problem;
    private final RequirementCatalog coverage;
    private final CandidateCases cases;
    private final CandidateFiles files;
    /** The boundary cases and mistakes that no test of the set covers or catches so far. */
    private final Set<Requirement> unmet;
    /** Holds the hash code of the first case of each test, so that no extra test repeats an existing test. */
    private final Set<Integer> firstCases = new HashSet<>();

    private int testCount;

    /** Creates a set that has no tests yet. */
    public StrongSetBuilder(Problem problem, long seed) {
        this.problem = problem;
        coverage = RequirementCatalog.of(problem);
        cases = new CandidateCases(problem, coverage.sizes(), seed);
        files = new CandidateFiles(cases);
        unmet = new LinkedHashSet<>(coverage.wanted());
    }

    /**
     * Reads a test that the set already has, and records what it covers and catches. The stream is left open.
     *
     * @throws io.flipbatch.problem.NoAnswer if the input is invalid or its answer cannot be proven. The test is then
     *     not counted
     */
    public void addExistingTest(InputStream input) throws IOException {
        TestCoverage tally = new TestCoverage(problem, unmet);
        problem.forEachCase(input, tally::add);
        countTest(tally);
    }

    /**
     * Makes a test for each boundary case that is not yet covered and each mistake that is not yet caught, where such a
     * test can be found. If any test was needed, extra tests are added for variety. Returns the new tests.
     */
    public List<NewTest> complete() {
        List<NewTest> additions = new ArrayList<>();
        for (Requirement wanted : List.copyOf(unmet)) {
            if (unmet.contains(wanted) && !coverage.isOutOfReach(wanted)) {
                String purpose = (wanted.isMistake() ? "catches-" : "") + wanted.name();
                String reason = (wanted.isMistake() ? "catches a program that " : "") + wanted.description();
                additions.add(add(purpose, reason, testFor(wanted)));
            }
        }
        if (!additions.isEmpty()) {
            variety()
                    .map(CaseFacts::solved)
                    .takeWhile(candidate -> testCount < ENOUGH_TESTS)
                    .filter(candidate -> !firstCases.contains(candidate.setup().hashCode()))
                    .forEachOrdered(candidate -> additions.add(add(
                            "variety",
                            "adds variety, to catch mistakes that are not known",
                            withFillerCases(candidate))));
        }
        return additions;
    }

    /**
     * Returns the cases for extra tests, which only add variety to the test set. If the problem has one board size,
     * simple patterns come before random boards. If it has several sizes, a few of the largest boards come first,
     * followed by boards that are quick to solve.
     */
    private Stream<CaseFacts> variety() {
        TestSizes sizes = coverage.sizes();
        if (problem.format().bounds().isFixed()) {
            return cases.ofSizes(sizes.all());
        }
        TestSizeGroup quick = sizes.quick().whereOrAll(size -> !cases.isCostly(size));
        if (problem.format().moveBounds() != null) {
            quick = quick.whereOrAll(size -> size.cells() >= LEAST_CELLS_FOR_VARIED_MOVES);
        }
        return Stream.concat(
                cases.shuffled(sizes.largest(), "variety").limit(LARGEST_FOR_VARIETY),
                cases.shuffled(quick, "variety"));
    }

    /**
     * Returns the known mistakes that no test catches. After {@link #complete}, they are the mistakes for which no test
     * could be found.
     */
    public List<Requirement> uncaught() {
        return unmet.stream().filter(Requirement::isMistake).toList();
    }

    /**
     * Returns the boundary cases that no test covers. After {@link #complete}, they are the boundary cases for which no
     * test could be found.
     */
    public List<Requirement> uncoveredBoundaryCases() {
        return unmet.stream().filter(requirement -> !requirement.isMistake()).toList();
    }

    /** Returns the number of boundary cases, not counting those that provably cannot occur. */
    public long boundaryCaseCount() {
        return coverage.boundaryCases().size();
    }

    /** Returns the number of known mistakes, not counting those that provably no valid input can catch. */
    public long mistakeCount() {
        return coverage.wanted().stream().filter(Requirement::isMistake).count();
    }

    private NewTest add(String purpose, String reason, List<Case> test) {
        TestCoverage tally = new TestCoverage(problem, unmet);
        test.forEach(tally::add);
        countTest(tally);
        return new NewTest(purpose, reason, test);
    }

    private void countTest(TestCoverage tally) {
        tally.met().forEach(unmet::remove);
        tally.first().ifPresent(first -> firstCases.add(first.setup().hashCode()));
        testCount++;
    }

    /**
     * Returns the cases of a new test that meets the requirement, generated from the user's random seed. If that seed
     * gives no suitable case, it falls back to an example that was found earlier with a fixed seed.
     */
    private List<Case> testFor(Requirement wanted) {
        if (!(wanted.source() instanceof TestSizeGroup group)) {
            return files.find(wanted).orElse(coverage.example(wanted));
        }
        int choices = group.samples().stream().allMatch(cases::isCostly) ? COSTLY_CHOICES : CHOICES;
        Case chosen = cases.shuffled(group, wanted.name())
                .filter(wanted::isMetBy)
                .limit(choices)
                .map(candidate -> Map.entry(candidate.solved(), countNewlyMet(candidate)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(coverage.example(wanted).get(0));
        return withFillerCases(chosen);
    }

    private long countNewlyMet(CaseFacts candidate) {
        return unmet.stream()
                .filter(requirement -> requirement.isMetBy(candidate))
                .count();
    }

    /**
     * Returns the cases of a file that starts with this case. Small cases follow if the problem allows several in a
     * file.
     */
    private List<Case> withFillerCases(Case candidate) {
        String purpose = "test " + testCount;
        Range allowedCounts = problem.format().framing().cases();
        int count = allowedCounts.nearest(2 + cases.random(purpose).nextInt(MOST_FILLER_CASES));
        return files.filled(List.of(candidate), count, purpose);
    }
}
