package io.flipbatch.problem.strength;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CandidateFiles;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.cases.TestSizes;
import io.flipbatch.problem.format.Case;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the tests that cover a problem's boundary cases and catch its known mistakes. A seed fixes the tests. */
public final class StrongSet {
    /** A set that needs tests is brought up to so many, against the mistakes that nobody has thought of. */
    private static final int ENOUGH = 32;

    private static final int LARGEST_FOR_VARIETY = 6;
    private static final int ROOM_FOR_WIRES = 12;
    /** So many cases that meet a requirement are compared, and the one that meets most others is taken. */
    private static final int CHOICES = 24;

    private static final int COSTLY_CHOICES = 2;
    /** Where a file may hold many cases, a test for one case gets up to so many more, which cost little. */
    private static final int MOST_COMPANY = 30;

    /**
     * A test, and why it was made.
     *
     * @param purpose fit for a file's name
     */
    public record Addition(String purpose, String reason, List<Case> cases) {}

    private final Problem problem;
    private final Coverage coverage;
    private final CandidateCases cases;
    private final CandidateFiles files;
    private final Set<Requirement> unmet;
    /** Hash codes, which are enough to keep a test from being made twice. */
    private final Set<Integer> firstCases = new HashSet<>();

    private int tests;

    /** Starts from a set without tests. */
    public StrongSet(Problem problem, long seed) {
        this.problem = problem;
        coverage = Coverage.of(problem);
        cases = new CandidateCases(problem, coverage.sizes(), seed);
        files = new CandidateFiles(cases);
        unmet = new LinkedHashSet<>(coverage.wanted());
    }

    /**
     * Takes account of a test that the set has, and leaves the stream open.
     *
     * @throws io.flipbatch.problem.NoAnswer if the input has none; it then counts for nothing
     */
    public void include(InputStream input) throws IOException {
        TestCoverage tally = new TestCoverage(problem, unmet);
        problem.forEachCase(input, tally::add);
        count(tally);
    }

    /** The tests that leave no gap and no survivor, and with them some for variety. */
    public List<Addition> complete() {
        List<Addition> additions = new ArrayList<>();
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
                    .takeWhile(candidate -> tests < ENOUGH)
                    .filter(candidate -> !firstCases.contains(candidate.setup().hashCode()))
                    .forEachOrdered(candidate ->
                            additions.add(add("variety", "against mistakes that are not known", inCompany(candidate))));
        }
        return additions;
    }

    /** With one size, its cases in order, which has the figures early. Otherwise a few of the largest, then any. */
    private Stream<CaseFacts> variety() {
        TestSizes sizes = coverage.sizes();
        if (problem.format().bounds().isFixed()) {
            return cases.in(sizes.all());
        }
        SizeClass quick = sizes.any().preferably(size -> !cases.isCostly(size));
        if (problem.format().wires() != null) {
            // Few cells leave room for few kinds of wires, and the known mistakes have asked for those.
            quick = quick.preferably(size -> size.cells() >= ROOM_FOR_WIRES);
        }
        return Stream.concat(
                cases.shuffled(sizes.largest(), "variety").limit(LARGEST_FOR_VARIETY),
                cases.shuffled(quick, "variety"));
    }

    /** The known mistakes that no test catches. Once the set is complete, they are those that are out of reach. */
    public List<Requirement> uncaught() {
        return unmet.stream().filter(Requirement::isMistake).toList();
    }

    /** Returns the boundary cases that no test covers. Once the set is complete, they are those out of reach. */
    public List<Requirement> uncoveredBoundaryCases() {
        return unmet.stream().filter(requirement -> !requirement.isMistake()).toList();
    }

    /** Returns how many boundary cases there are, without those that provably cannot occur. */
    public long boundaryCaseCount() {
        return coverage.boundaryCases().size();
    }

    /** How many known mistakes there are, but for those that provably no valid input can expose. */
    public long mistakeCount() {
        return coverage.wanted().stream().filter(Requirement::isMistake).count();
    }

    private Addition add(String purpose, String reason, List<Case> test) {
        TestCoverage tally = new TestCoverage(problem, unmet);
        test.forEach(tally::add);
        count(tally);
        return new Addition(purpose, reason, test);
    }

    private void count(TestCoverage tally) {
        tally.met().forEach(unmet::remove);
        tally.first().ifPresent(first -> firstCases.add(first.setup().hashCode()));
        tests++;
    }

    /** A test of this seed; or if it has none, the one that showed that the requirement can be met. */
    private List<Case> testFor(Requirement wanted) {
        if (wanted.source() instanceof SizeClass group) {
            return inCompany(cases.shuffled(group, wanted.name())
                    .filter(wanted::isMetBy)
                    .limit(group.drawn().stream().allMatch(cases::isCostly) ? COSTLY_CHOICES : CHOICES)
                    .map(candidate -> Map.entry(
                            candidate.solved(),
                            unmet.stream()
                                    .filter(other -> other.isMetBy(candidate))
                                    .count()))
                    .max(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .orElse(coverage.example(wanted).get(0)));
        }
        return files.find(wanted).orElse(coverage.example(wanted));
    }

    private List<Case> inCompany(Case candidate) {
        String purpose = "test " + tests;
        int count = problem.format()
                .framing()
                .cases()
                .nearest(2 + cases.random(purpose).nextInt(MOST_COMPANY));
        return files.filled(List.of(candidate), count, purpose);
    }
}
