package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Describes wrong programs that a good test set should catch. A board can often be solved in several ways, and these
 * programs try too few of the ways or keep the wrong one. The mistakes apply to any puzzle with switches.
 */
final class SearchMistakes extends RequirementFamily {
    /**
     * The number of solutions after which a simulated wrong program stops looking for a shorter one. The tests should
     * catch that program.
     */
    private static final int FEW_SOLUTIONS = 64;

    SearchMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return withSwitches();
    }

    @Override
    void addEntries() {
        addNeverAndAlways("first", MovePositions::first);
        addNeverAndAlways("last", MovePositions::last);
        // Require a test against a program that decides the first switch just by looking at the first cell. Skip board
        // sizes at which no other switch changes that cell, because the program's decision is then correct.
        mistake("first-by-its-cell", "presses the first switch if and only if the first cell is wrong")
                .at(size -> switchesOfFirstCell(size) > 1)
                .when(facts -> facts.answer() > 0
                        && facts.everyBestSolution(
                                best -> best.isPressed(facts.positions().first()) != facts.isWrong(0)));
        mistake("counts-places", "counts a switch once, however often it is pressed")
                .onlyIf(format.colours() > 2 && asksMinimum())
                .when(facts -> facts.everyBestSolution(best -> best.pressed().count() < best.length()));
        if (asksMinimum()) {
            addWrongChoices();
        }
        if (format.hasChoiceOfGoal()) {
            addGoalColourMistakes();
        }
    }

    private long switchesOfFirstCell(Size size) {
        return lampsOfSwitches(size)
                .flatMapToInt(IntStream::of)
                .filter(lamp -> lamp == 0)
                .count();
    }

    /**
     * Requires the tests to catch two wrong programs: one that never presses the given switch, and one that always
     * presses it.
     */
    private void addNeverAndAlways(String which, ToIntFunction<MovePositions> position) {
        mistake("never-" + which, "never presses the " + which + " switch")
                .when(misses((positions, best) -> best.isPressed(position.applyAsInt(positions))))
                .alsoOnlyOn(sizes.treatedSeparately());
        mistake("always-" + which, "always presses the " + which + " switch")
                .at(size -> sizes.of(size).positions().count() > 1)
                .when(misses((positions, best) -> !best.isPressed(position.applyAsInt(positions))))
                .alsoOnlyOn(sizes.treatedSeparately());
    }

    /** Requires the tests to catch programs that find several ways to solve a board, but do not keep the shortest. */
    private void addWrongChoices() {
        wrongChoice("first-solution", "stops at the first solution")
                .when(facts -> facts.inBothOrders(order -> facts.solutionsBeforeBest(order) > 0))
                .alsoOnlyOn(sizes.treatedSeparately());
        wrongChoice("last-solution", "keeps the last solution")
                .when(facts -> facts.inBothOrders(order -> facts.solutionsBeforeBest(order.reversed()) > 0))
                .alsoOnlyOn(sizes.treatedSeparately())
                .alsoOnlyOn(sizes.withMostSolutions());
        wrongChoice("first-half", "compares only the first half of the solutions")
                .when(facts -> facts.inBothOrders(order -> 2 * facts.solutionsBeforeBest(order)
                        >= facts.solutions().size()))
                .alsoOnlyOn(sizes.withMostSolutions());
        mistake("few-solutions", "compares only the first " + FEW_SOLUTIONS + " solutions")
                .at(size -> solutions(size) > FEW_SOLUTIONS)
                .when(facts -> facts.inBothOrders(order -> facts.solutionsBeforeBest(order) >= FEW_SOLUTIONS));
        wrongChoice("good-enough", "stops at a first solution that presses at most half of the switches")
                .onlyIf(!format.hasChoiceOfGoal())
                .when(facts -> facts.solutions().stream()
                        .min(facts.positions().order(Symmetry.IDENTITY))
                        .filter(first -> first.length() > facts.answer() && 2 * first.length() <= facts.cells())
                        .isPresent());
        wrongChoice("worst-solution", "keeps the longest solution")
                .when(facts -> facts.bestSolutions().size() < facts.solutions().size());
    }

    /**
     * Requires the tests to catch a program that chooses badly among several ways to solve a board. If no board of the
     * problem has more than one solution, the program cannot fail, and is reported as impossible to catch.
     */
    private Requirement wrongChoice(String name, String description) {
        boolean unique = bounds.isFixed() && format.hole().isEmpty() && solutions(bounds.largest()) == 1;
        return mistake(name, description)
                .uncatchableBecause(unique ? "no " + bounds.largest() + " board has more than one solution" : null)
                .at(size -> unique || solutions(size) > 1);
    }

    /**
     * Requires the tests to catch programs that do not try every final colour. It applies to puzzles whose goal is to
     * give all cells the same colour, whichever colour that is.
     */
    private void addGoalColourMistakes() {
        int[] goals = format.goalColours();
        mistake("first-cells-colour", "tries only the first cell's colour")
                .when(facts -> facts.everyBestColour(best -> best != facts.colour(0)));
        mistake("last-cells-colour", "tries only the last cell's colour")
                .when(facts -> facts.everyBestColour(best -> best != facts.colour(facts.cells() - 1)));
        mistake("only-colours-present", "tries only the colours that the board has")
                .onlyIf(format.colours() > 2)
                .when(facts -> facts.everyBestColour(best -> facts.cellsOfColour(best) == 0));
        mistake("commonest-colour", "tries only the colours that most cells have")
                .when(facts -> facts.everyBestColour(best ->
                        IntStream.of(goals).anyMatch(other -> facts.cellsOfColour(other) > facts.cellsOfColour(best))));
        for (int colour : goals) {
            String all = "all cells '" + format.symbols().charAt(colour) + "'";
            mistake("never-colour" + colour, "never tries to make " + all)
                    .when(facts -> facts.answer() > 0 && facts.everyBestColour(best -> best == colour))
                    .alsoOnlyOn(sizes.treatedSeparately());
            mistake("moves-from-colour" + colour, "makes a move though it starts with " + all)
                    .onlyIf(mayStartSolved() && asksMinimum())
                    .when(facts -> facts.answer() == 0 && facts.colour(0) == colour);
        }
    }
}
