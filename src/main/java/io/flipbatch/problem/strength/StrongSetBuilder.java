package io.flipbatch.problem.strength;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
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
 * Makes the tests that a test set lacks, for the command {@code strengthen}. The new tests contain extreme inputs, and
 * catch common wrong programs. Call {@link #addExistingTest} for each existing test, and then {@link #complete}. The
 * same seed always gives the same tests.
 */
public final class StrongSetBuilder {
    /**
     * flipbatch adds random tests until a test set has this many. They may catch bugs that flipbatch does not know
     * about.
     */
    private static final int ENOUGH_TESTS = 32;

    /**
     * When random tests are added to fill up a test set, at most this many are made at the maximum board size on
     * purpose. This keeps the files small.
     */
    private static final int LARGEST_FOR_VARIETY = 6;
    /**
     * In some problems the input defines the moves, for example by listing the lamps of each switch. Random tests for
     * such a problem have at least this many cells where possible, because tiny boards allow few different moves.
     */
    private static final int MIN_CELLS_FOR_RANDOM_MOVES = 12;
    /**
     * For each new test, flipbatch generates up to this many suitable boards, and keeps the board that meets the most
     * unmet requirements. This keeps the number of tests low.
     */
    private static final int CANDIDATES = 24;

    /** How many boards to generate for a new test when solving is slow. Only the most useful board is kept. */
    private static final int CANDIDATES_IF_SLOW = 2;
    /** If an input file may hold many cases, each new test is padded with up to this many small cases. */
    private static final int MOST_PADDING_CASES = 30;

    /**
     * A new test, with the reason why it was made.
     *
     * @param purpose a short identifier for the name of the test's file, such as {@code catches-never-first}
     * @param reason the explanation that users see
     */
    public record NewTest(String purpose, String reason, List<Case> cases) {}

    private final Problem problem;
    private final RequirementCatalog catalog;
    private final CandidateCases cases;
    private final CandidateFiles files;
    /** The requirements that no test meets so far, such as "include a largest board with no solution". */
    private final Set<Requirement> unmet;
    /** Holds the hash code of the first case of each test, so that no extra test repeats an existing test. */
    private final Set<Integer> firstCases = new HashSet<>();

    private int testCount;

    /** Creates a set that has no tests yet. */
    public StrongSetBuilder(Problem problem, long seed) {
        this.problem = problem;
        catalog = RequirementCatalog.of(problem);
        cases = new CandidateCases(problem, catalog.sizes(), seed);
        files = new CandidateFiles(cases);
        unmet = new LinkedHashSet<>(catalog.wanted());
    }

    /**
     * Reads an existing test file, and notes which requirements the file meets, so that {@link #complete} makes no new
     * test for them. The stream is left open.
     *
     * @throws io.flipbatch.problem.NoAnswer if the input is invalid or its answer cannot be proven. The test is then
     *     not counted
     */
    public void addExistingTest(InputStream input) throws IOException {
        TestCoverage coverage = new TestCoverage(problem, unmet);
        problem.forEachCase(input, coverage::add);
        countTest(coverage);
    }

    /**
     * Makes a test for each requirement that the existing tests do not meet, and returns the new tests. If any test was
     * needed, some random tests are added too.
     */
    public List<NewTest> complete() {
        List<NewTest> additions = new ArrayList<>();
        for (Requirement wanted : List.copyOf(unmet)) {
            if (unmet.contains(wanted) && !catalog.isOutOfReach(wanted)) {
                String purpose = (wanted.isMistake() ? "catches-" : "") + wanted.name();
                String reason = (wanted.isMistake() ? "catches a program that " : "") + wanted.description();
                additions.add(add(purpose, reason, testFor(wanted)));
            }
        }
        if (!additions.isEmpty()) {
            String reason = "adds variety, to catch mistakes that are not known";
            variety()
                    .takeWhile(candidate -> testCount < ENOUGH_TESTS)
                    .filter(candidate -> !firstCases.contains(candidate.setup().hashCode()))
                    .forEachOrdered(candidate -> additions.add(add("variety", reason, padded(candidate.solved()))));
        }
        return additions;
    }

    /**
     * Returns the boards for the extra tests that add variety to a test set. If the problem has several board sizes, a
     * few of the largest boards come first, and then boards that are quick to solve.
     */
    private Stream<AnalysedCase> variety() {
        TestSizes sizes = catalog.sizes();
        if (problem.format().bounds().isFixed()) {
            return cases.ofSizes(sizes.all());
        }
        SimilarSizes quick = sizes.quick().whereOrAll(size -> !sizes.of(size).isSlow());
        if (problem.format().moveBounds() != null) {
            quick = quick.whereOrAll(size -> size.cells() >= MIN_CELLS_FOR_RANDOM_MOVES);
        }
        return Stream.concat(
                cases.shuffled(sizes.largest(), "variety").limit(LARGEST_FOR_VARIETY),
                cases.shuffled(quick, "variety"));
    }

    /** Returns the known wrong programs that pass every test so far. */
    public List<Requirement> uncaught() {
        return unmet.stream().filter(Requirement::isMistake).toList();
    }

    /** Returns the required extreme inputs that no test contains so far. */
    public List<Requirement> uncoveredBoundaryCases() {
        return unmet.stream().filter(requirement -> !requirement.isMistake()).toList();
    }

    /** Returns how many kinds of extreme input the tests should include, such as "a largest board with no solution". */
    public long boundaryCaseCount() {
        return catalog.boundaryCases().size();
    }

    /**
     * Returns how many known mistakes the tests should catch. A mistake is not counted if it is proven to be harmless
     * in this problem.
     */
    public long mistakeCount() {
        return catalog.wanted().stream().filter(Requirement::isMistake).count();
    }

    private NewTest add(String purpose, String reason, List<Case> test) {
        TestCoverage coverage = new TestCoverage(problem, unmet);
        test.forEach(coverage::add);
        countTest(coverage);
        return new NewTest(purpose, reason, test);
    }

    private void countTest(TestCoverage coverage) {
        unmet.removeAll(coverage.met());
        coverage.first().ifPresent(first -> firstCases.add(first.setup().hashCode()));
        testCount++;
    }

    /**
     * Returns a test that meets the requirement. The method searches at random, with the user's seed. If the search
     * finds nothing, the method falls back on the test that {@link RequirementCatalog} has already found for this
     * requirement.
     */
    private List<Case> testFor(Requirement wanted) {
        if (!(wanted.source() instanceof SimilarSizes group)) {
            return files.find(wanted).orElse(catalog.example(wanted));
        }
        int choices =
                group.samples().stream().allMatch(size -> cases.sizes.of(size).isSlow())
                        ? CANDIDATES_IF_SLOW
                        : CANDIDATES;
        Case chosen = cases.shuffled(group, wanted.name())
                .filter(wanted::isMetBy)
                .limit(choices)
                .map(candidate -> Map.entry(candidate.solved(), countNewlyMet(candidate)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(catalog.example(wanted).get(0));
        return padded(chosen);
    }

    private long countNewlyMet(AnalysedCase candidate) {
        return unmet.stream()
                .filter(requirement -> requirement.isMetBy(candidate))
                .count();
    }

    /**
     * Builds the contents of a new test file, with {@code candidate} as its first case. If the problem allows several
     * cases in one file, random small cases are added after the first.
     */
    private List<Case> padded(Case candidate) {
        String seedLabel = "test " + testCount;
        Range allowedCounts = problem.format().framing().cases();
        int count = allowedCounts.nearest(2 + cases.random(seedLabel).nextInt(MOST_PADDING_CASES));
        return files.padded(List.of(candidate), count, seedLabel);
    }
}
