package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Describes wrong programs that a good test set should catch. A board can often be solved in several ways, and these
 * programs try too few of the ways or keep the wrong one. The mistakes apply to any puzzle with switches.
 */
final class SearchMistakes extends RequirementFamily {
    /**
     * A contestant's program might compare only the first few solutions of a board, and so miss the shortest solution.
     * The tests should catch a program that gives up after this many solutions.
     */
    private static final int FEW_SOLUTIONS = 64;

    SearchMistakes(CandidateCases cases) {
        super(cases);
        searchAmong(withSwitches());
        addNeverAndAlways("first", MovePositions::first);
        addNeverAndAlways("last", MovePositions::last);
        // A contestant may assume that only the first switch can fix the first cell. To show that this is wrong, a test
        // needs a board on which another switch also changes that cell.
        mistake("first-by-its-cell", "presses the first switch if and only if the first cell is wrong")
                .at(this::severalSwitchesChangeFirstCell)
                .when(testCase -> testCase.answer() > 0)
                .when(testCase -> testCase.everyBestSolution(
                        best -> best.isPressed(testCase.positions().first()) != testCase.isWrong(0)));
        mistake("counts-places", "counts a switch once, however often it is pressed")
                .onlyIf(format.colours() > 2 && answers.asksMinimum())
                .when(testCase ->
                        testCase.everyBestSolution(best -> best.pressed().count() < best.length()));
        if (answers.asksMinimum()) {
            addWrongChoices();
        }
        if (format.hasChoiceOfGoal()) {
            addGoalColourMistakes();
        }
    }

    private boolean severalSwitchesChangeFirstCell(Size size) {
        return lampsOfSwitches(size)
                        .filter(lamps -> IntStream.of(lamps).anyMatch(lamp -> lamp == 0))
                        .limit(2)
                        .count()
                == 2;
    }

    /**
     * Requires the tests to catch two wrong programs: one that never presses the given switch, and one that always
     * presses it.
     */
    private void addNeverAndAlways(String which, ToIntFunction<MovePositions> position) {
        mistake("never-" + which, "never presses the " + which + " switch")
                .when(misses((positions, best) -> best.isPressed(position.applyAsInt(positions))))
                .alsoOn(sizes.treatedSeparately());
        mistake("always-" + which, "always presses the " + which + " switch")
                .at(size -> positions(size).count() > 1)
                .when(misses((positions, best) -> !best.isPressed(position.applyAsInt(positions))))
                .alsoOn(sizes.treatedSeparately());
    }

    /** Requires the tests to catch programs that find several ways to solve a board, but do not keep the shortest. */
    private void addWrongChoices() {
        wrongChoice("first-solution", "stops at the first solution")
                .when(testCase -> testCase.inBothOrders(order -> testCase.solutionsBeforeBest(order) > 0))
                .alsoOn(sizes.treatedSeparately());
        wrongChoice("last-solution", "keeps the last solution")
                .when(testCase -> testCase.inBothOrders(order -> testCase.solutionsBeforeBest(order.reversed()) > 0))
                .alsoOn(sizes.treatedSeparately())
                .alsoOn(sizes.withMostSolutions());
        wrongChoice("first-half", "compares only the first half of the solutions")
                .when(testCase -> testCase.inBothOrders(order -> 2 * testCase.solutionsBeforeBest(order)
                        >= testCase.solutions().size()))
                .alsoOn(sizes.withMostSolutions());
        mistake("few-solutions", "compares only the first " + FEW_SOLUTIONS + " solutions")
                .at(size -> solutions(size) > FEW_SOLUTIONS)
                .when(testCase -> testCase.inBothOrders(order -> testCase.solutionsBeforeBest(order) >= FEW_SOLUTIONS));
        wrongChoice("good-enough", "stops at a first solution that presses at most half of the switches")
                .onlyIf(!format.hasChoiceOfGoal())
                .when(testCase -> testCase.solutions().stream()
                        .min(testCase.positions().order(Symmetry.IDENTITY))
                        .filter(first -> first.length() > testCase.answer() && 2 * first.length() <= testCase.cells())
                        .isPresent());
        wrongChoice("worst-solution", "keeps the longest solution")
                .when(testCase ->
                        testCase.bestSolutions().size() < testCase.solutions().size());
    }

    /**
     * Requires the tests to catch a program that picks the wrong solution, such as the first instead of the shortest.
     * If no board has more than one solution, the audit reports the bug as harmless instead.
     */
    private Requirement wrongChoice(String name, String description) {
        boolean unique = bounds.isFixed() && format.hole().isEmpty() && solutions(bounds.largest()) == 1;
        return mistake(name, description)
                .uncatchableBecause(unique ? "no " + bounds.largest() + " board has more than one solution" : null)
                .at(size -> unique || solutions(size) > 1);
    }

    /**
     * Requires the tests to catch programs that mishandle the goal "make all cells the same colour". For example, one
     * program makes the board all white, but forgets that all black may take fewer moves.
     */
    private void addGoalColourMistakes() {
        int[] goals = format.goalColours();
        mistake("first-cells-colour", "tries only the first cell's colour")
                .when(needsColour((testCase, best) -> best != testCase.colour(0)));
        mistake("last-cells-colour", "tries only the last cell's colour")
                .when(needsColour((testCase, best) -> best != testCase.colour(testCase.cells() - 1)));
        mistake("only-colours-present", "tries only the colours that the board has")
                .onlyIf(format.colours() > 2)
                .when(needsColour((testCase, best) -> testCase.cellsOfColour(best) == 0));
        mistake("commonest-colour", "tries only the colours that most cells have")
                .when(needsColour((testCase, best) -> IntStream.of(goals)
                        .anyMatch(other -> testCase.cellsOfColour(other) > testCase.cellsOfColour(best))));
        for (int colour : goals) {
            String all = "all cells '" + format.symbols().charAt(colour) + "'";
            mistake("never-colour" + colour, "never tries to make " + all)
                    .when(testCase -> testCase.answer() > 0)
                    .when(needsColour((testCase, best) -> best == colour))
                    .alsoOn(sizes.treatedSeparately());
            mistake("moves-from-colour" + colour, "makes a move though it starts with " + all)
                    .onlyIf(mayStartSolved() && answers.asksMinimum())
                    .when(testCase -> testCase.answer() == 0 && testCase.colour(0) == colour);
        }
    }

    /**
     * Returns a predicate that is true for the boards on which a buggy program never tries the best final colour. For
     * example, if the program never tries to make the board all black, the predicate is true when every shortest
     * solution ends all black.
     *
     * @param isSkipped true for the final colours that the program does not try on a given board
     */
    private static Predicate<AnalysedCase> needsColour(BiPredicate<AnalysedCase, Integer> isSkipped) {
        return testCase -> testCase.everyBestSolution(best -> isSkipped.test(testCase, testCase.finalColour(best)));
    }
}
