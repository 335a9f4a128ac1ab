package io.flipbatch.problem.strength;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.problem.cases.TestSizes;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One family of a problem's boundary cases or mistakes, with the facts by which they apply. An entry whose sizes the
 * bounds leave out is dropped. Their order is that of reports, and of the tests that are made for them.
 */
abstract class CataloguePart {
    final Problem problem;
    final Puzzle puzzle;
    final ProblemFormat format;
    final Bounds bounds;
    final TestSizes sizes;
    final CandidateCases cases;

    private final List<Requirement> entries = new ArrayList<>();

    CataloguePart(CandidateCases cases) {
        this.cases = cases;
        problem = cases.problem;
        puzzle = problem.puzzle();
        format = problem.format();
        bounds = format.bounds();
        sizes = cases.sizes;
    }

    abstract void addEntries();

    Stream<Requirement> entries() {
        addEntries();
        return entries.stream().flatMap(Requirement::withSpecialCases);
    }

    /** Adds a boundary case. It is reported if no test covers it, so withdraw it only where it cannot occur. */
    Requirement boundaryCase(String name, String description, TestSource source) {
        return add(new Requirement(Requirement.Kind.BOUNDARY_CASE, name, description, source));
    }

    /** Adds a mistake whose cases come from {@link #usualSource}. */
    Requirement mistake(String name, String description) {
        return add(new Requirement(Requirement.Kind.MISTAKE, name, description, usualSource()));
    }

    /** Adds a mistake that the bounds may leave no room for. It is left out where no test is found for it. */
    Requirement possibleMistake(String name, String description) {
        return add(new Requirement(Requirement.Kind.SPECIAL_CASE, name, description, usualSource()));
    }

    TestSource usualSource() {
        return sizes.any();
    }

    private Requirement add(Requirement entry) {
        entries.add(entry);
        return entry;
    }

    boolean promises(Promise promise) {
        return problem.promises().contains(promise);
    }

    boolean asksMinimum() {
        return problem.answers().asksMinimum();
    }

    /** Whether a valid case can start at its goal. */
    boolean mayStartSolved() {
        return !promises(Promise.UNSOLVED) && !format.hasNoBoard();
    }

    /** The largest answer that is known. Where it is 0, no mistake about moves applies. */
    int mostMoves() {
        return Math.min(cases.heaviest(), problem.answers().limit());
    }

    /** Whether some minimum is above most-moves. */
    boolean limitBites() {
        return cases.heaviest() > problem.answers().limit();
    }

    /** Whether a valid case of this size can have no solution. */
    boolean mayBeImpossible(Size size) {
        return !promises(Promise.SOLVABLE) && (limitBites() || sizes.of(size).mayBeUnsolvable());
    }

    /** The sizes at which an answer can press a switch. */
    SizeClass withSwitches() {
        return sizes.any()
                .where(size -> mostMoves() > 0 && reaches(size).findAny().isPresent());
    }

    /** The lamps that each switch reaches. */
    Stream<int[]> reaches(Size size) {
        return sizes.of(size).boards().reaches();
    }

    /** How many solutions a case of this size can have, to all its goals. */
    double solutions(Size size) {
        return sizes.of(size).solutions() * Math.max(1, format.goalColours().length);
    }

    /** The cases on which a program fails that never tries solutions like these. */
    static Predicate<CaseFacts> misses(BiPredicate<MovePositions, Solution> missed) {
        return facts -> facts.answer() > 0 && facts.everyBest(best -> missed.test(facts.places(), best));
    }
}
