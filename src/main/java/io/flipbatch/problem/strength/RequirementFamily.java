package io.flipbatch.problem.strength;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.problem.cases.TestSizes;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.problem.format.AnswerFormat;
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
 * should include, or a wrong program that they should catch. A subclass adds its requirements in its constructor.
 * Reports show them in the same order.
 */
abstract class RequirementFamily {
    final Problem problem;
    final Puzzle puzzle;
    final ProblemFormat format;
    final AnswerFormat answers;
    final Bounds bounds;
    final int moveLimit;
    final TestSizes sizes;
    final CandidateCases cases;

    private final List<Requirement> entries = new ArrayList<>();
    private TestSource usualSource;

    RequirementFamily(CandidateCases cases) {
        this.cases = cases;
        problem = cases.problem;
        puzzle = problem.puzzle();
        format = problem.format();
        answers = problem.answers();
        bounds = format.bounds();
        moveLimit = answers.limit();
        sizes = cases.sizes;
        usualSource = sizes.quick();
    }

    /**
     * Returns the requirements that apply to this problem. One bug can give several requirements, such as "catch the
     * bug on any board" and "catch the bug on a board with two rows".
     */
    Stream<Requirement> entries() {
        return entries.stream().flatMap(Requirement::withCopiesForGroups);
    }

    /**
     * Sets where flipbatch looks for a test that catches a wrong program, for example only among the largest boards.
     * The setting applies to all later calls of {@link #mistake} and {@link #possibleMistake}.
     */
    void searchAmong(TestSource source) {
        usualSource = source;
    }

    /** Requires the tests to include an extreme input, such as the largest board with no solution. */
    Requirement boundaryCase(String name, String description, TestSource source) {
        return add(new Requirement(Requirement.Kind.BOUNDARY_CASE, name, description, source));
    }

    /**
     * Adds a wrong program to the list of programs that the tests should catch. Call {@link Requirement#when} on the
     * result to say which boards make the program fail.
     *
     * @param name the identifier in audit.json and in the names of test files. It must not change once it is released
     * @param description the text that users see after the words "a program that"
     */
    Requirement mistake(String name, String description) {
        return add(new Requirement(Requirement.Kind.MISTAKE, name, description, usualSource));
    }

    /**
     * Requires the tests to catch a wrong program, but only if flipbatch can generate such a test. For example, an
     * overflow can be caught only if the problem allows large boards.
     */
    Requirement possibleMistake(String name, String description) {
        return add(new Requirement(Requirement.Kind.POSSIBLE_MISTAKE, name, description, usualSource));
    }

    private Requirement add(Requirement entry) {
        entries.add(entry);
        return entry;
    }

    MovePositions positions(Size size) {
        return sizes.of(size).positions();
    }

    boolean promises(Promise promise) {
        return problem.promises().contains(promise);
    }

    /** Returns whether the problem allows a case whose start board is already the goal. */
    boolean mayStartSolved() {
        return !promises(Promise.UNSOLVED) && !format.hasNoBoard();
    }

    /** Returns the most moves that any generated board needs, or the problem's move limit if that is lower. */
    int mostMoves() {
        return Math.min(cases.largestAnswer(), moveLimit);
    }

    /**
     * Returns whether the problem has a limit on moves, such as "at most 6", and some board needs more moves than that.
     */
    boolean someBoardExceedsLimit() {
        return cases.largestAnswer() > moveLimit;
    }

    /**
     * Returns whether a board of this size may have the answer "no solution". A board has that answer if it cannot be
     * solved at all, or cannot be solved within the problem's move limit.
     */
    boolean mayBeImpossible(Size size) {
        return !promises(Promise.SOLVABLE)
                && (someBoardExceedsLimit() || sizes.of(size).mayBeUnsolvable());
    }

    /**
     * Returns the board sizes that are quick to solve, leaving out any size that is too small to have a switch. Returns
     * no sizes if no board in the problem needs a move, for example because the move limit is 0.
     */
    SimilarSizes withSwitches() {
        return sizes.quick()
                .where(size ->
                        mostMoves() > 0 && lampsOfSwitches(size).findAny().isPresent());
    }

    /** Returns, for each switch of a board of this size, the lamps that the switch changes. */
    Stream<int[]> lampsOfSwitches(Size size) {
        return sizes.of(size).boards().cellsOfEachSwitch();
    }

    /**
     * Returns the most solutions that a board of this size can have. For example, if there can be 4 ways to make the
     * board all white and 4 ways to make it all black, and either goal is accepted, the result is 8.
     */
    double solutions(Size size) {
        return sizes.of(size).solutions() * Math.max(1, format.goalColours().length);
    }

    /**
     * Returns a predicate that is true for the boards on which a buggy program misses every shortest solution. For
     * example, if the program never presses switch 1, the predicate is true when every shortest solution needs switch
     * 1.
     *
     * @param isOverlooked true for the solutions that the program cannot find
     */
    static Predicate<AnalysedCase> misses(BiPredicate<MovePositions, Solution> isOverlooked) {
        return testCase -> testCase.answer() > 0
                && testCase.everyBestSolution(best -> isOverlooked.test(testCase.positions(), best));
    }
}
