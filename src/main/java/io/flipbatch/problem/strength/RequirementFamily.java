package io.flipbatch.problem.strength;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.problem.cases.TestSizeGroup;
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
 * The base class for a list of related requirements on a test set. A requirement is an extreme input that the tests
 * should include, or a wrong program that they should catch. A subclass adds its requirements in {@link #addEntries},
 * and {@link RequirementCatalog} collects them. The package comment explains how to add a wrong program.
 *
 * <p>Reports show the requirements, and new tests are made for them, in the order in which they are added. A
 * requirement is dropped if the problem allows none of its board sizes.
 */
abstract class RequirementFamily {
    final Problem problem;
    final Puzzle puzzle;
    final ProblemFormat format;
    final Bounds bounds;
    final TestSizes sizes;
    final CandidateCases cases;

    private final List<Requirement> entries = new ArrayList<>();

    RequirementFamily(CandidateCases cases) {
        this.cases = cases;
        problem = cases.problem;
        puzzle = problem.puzzle();
        format = problem.format();
        bounds = format.bounds();
        sizes = cases.sizes;
    }

    /**
     * Adds this class's requirements on a test set, by calling {@link #boundaryCase}, {@link #mistake} and {@link
     * #possibleMistake}.
     */
    abstract void addEntries();

    /**
     * Returns the requirements that this class places on the problem's tests: the extreme inputs to include, and the
     * wrong programs to catch. Call it only once.
     */
    Stream<Requirement> entries() {
        addEntries();
        return entries.stream().flatMap(Requirement::withCopiesForGroups);
    }

    /**
     * Adds the requirement that a test set has a certain extreme input, such as "the largest board with no solution".
     * An audit reports every such input that the tests lack. So the caller should exclude a problem or a board size
     * only if the input is impossible for it.
     */
    Requirement boundaryCase(String name, String description, TestSource source) {
        return add(new Requirement(Requirement.Kind.BOUNDARY_CASE, name, description, source));
    }

    /**
     * Adds the requirement that a test set catches a certain wrong program. Returns the requirement, so that the
     * caller can say on which cases the wrong program fails.
     *
     * @param name the identifier in audit.json and in the names of test files. It must not change once it is released
     * @param description the text that users see after the words "a program that"
     */
    Requirement mistake(String name, String description) {
        return add(new Requirement(Requirement.Kind.MISTAKE, name, description, usualSource()));
    }

    /**
     * Adds a wrong program that the tests should catch if that is possible. For example, an overflow can be caught only
     * if the problem allows large boards. If flipbatch cannot generate a test that catches the wrong program, reports
     * do not mention it.
     */
    Requirement possibleMistake(String name, String description) {
        return add(new Requirement(Requirement.Kind.POSSIBLE_MISTAKE, name, description, usualSource()));
    }

    /**
     * Returns where to search for a test that catches one of the wrong programs listed by this class. By default, the
     * search covers boards that are small enough to solve quickly.
     */
    TestSource usualSource() {
        return sizes.quick();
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

    /** Returns whether the problem allows a case whose start board is already the goal. */
    boolean mayStartSolved() {
        return !promises(Promise.UNSOLVED) && !format.hasNoBoard();
    }

    /**
     * Returns the largest answer, in moves, of any generated case. It is at most the problem's move limit. A result of
     * 0 means that no case needs a move, so mistakes in making or counting moves cannot be tested.
     */
    int mostMoves() {
        return Math.min(cases.largestMinimum(), problem.answers().limit());
    }

    /**
     * Returns whether the problem has a limit on moves, such as "at most 6", and some board needs more moves than that.
     */
    boolean someBoardExceedsLimit() {
        return cases.largestMinimum() > problem.answers().limit();
    }

    /** Returns whether a valid case of this size can have no solution within the problem's move limit. */
    boolean mayBeImpossible(Size size) {
        return !promises(Promise.SOLVABLE)
                && (someBoardExceedsLimit() || sizes.of(size).mayBeUnsolvable());
    }

    /**
     * Returns the board sizes that are quick to solve and have at least one switch. The group is empty if no generated
     * case of the problem needs a move.
     */
    TestSizeGroup withSwitches() {
        return sizes.quick()
                .where(size ->
                        mostMoves() > 0 && lampsOfSwitches(size).findAny().isPresent());
    }

    /** Returns, for each switch of a board of this size, the lamps that the switch changes. */
    Stream<int[]> lampsOfSwitches(Size size) {
        return sizes.of(size).boards().cellsOfEachSwitch();
    }

    /**
     * Returns how many solutions a board of this size can have. If several final colours are accepted, all of them
     * count.
     */
    double solutions(Size size) {
        return sizes.of(size).solutions() * Math.max(1, format.goalColours().length);
    }

    /**
     * Returns a predicate that says whether a case catches a program which overlooks some solutions, for example by
     * never pressing the first switch. The predicate is true if the board needs a move, and the program overlooks every
     * correct (normally, shortest) solution.
     *
     * @param missed returns whether the program overlooks a given solution
     */
    static Predicate<CaseFacts> misses(BiPredicate<MovePositions, Solution> missed) {
        return facts -> facts.answer() > 0 && facts.everyBestSolution(best -> missed.test(facts.positions(), best));
    }
}
