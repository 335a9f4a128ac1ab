package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.problem.cases.TestSizeGroup;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * Describes wrong programs that a good test set should catch. These programs mishandle the rows, columns or edges of a
 * board. Most of them use light chasing: they try each way to press the top row, and then fix each row by pressing the
 * row below it.
 */
final class GridMistakes extends RequirementFamily {
    GridMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return withSwitches();
    }

    @Override
    void addEntries() {
        addUncheckedCells();
        addTopRowMistakes();
        mistake("swaps-sides", "swaps the numbers of rows and columns")
                .at(size -> size.rows() > 1 && size.columns() > 1 && size.rows() != size.columns())
                .when(facts -> facts.isWrongIfSolvedWith(puzzle, sidesSwapped(facts.setup())));
        mistake("fills-holes", "treats a hole as a cell of the first colour")
                .onlyIf(!format.hole().isEmpty())
                .at(size -> size.cells() > 1)
                .when(facts -> facts.isWrongIfSolvedWith(puzzle, withHolesFilled(facts.setup())));
        if (!format.hole().isEmpty()) {
            TestSizeGroup group = sizes.largest().where(size -> size.cells() > 1);
            Predicate<CaseFacts> hasHoles = facts -> facts.cellsOfColour(Board.HOLE) > 0;
            boundaryCase("largest-holes", "holes and a solution, at the largest size", group)
                    .onlyIf(problem.answers().limit() > 0)
                    .when(hasHoles)
                    .when(facts -> facts.answer() > 0);
            boundaryCase("largest-holes-unsolvable", "holes and no solution, at the largest size", group)
                    .onlyIf(!promises(Promise.SOLVABLE))
                    .when(hasHoles)
                    .when(facts -> facts.answer() < 0);
        }
        if (problem.answers().hasPresses()) {
            addPrintingMistakes();
        }
    }

    /** Returns the case with every hole (missing cell) replaced by a cell of the first colour. */
    private Setup withHolesFilled(Setup setup) {
        char first = puzzle.symbols().charAt(0);
        return setup.withStart(setup.start().replace(Board.HOLE_SYMBOL, first))
                .withTarget(setup.target().replace(Board.HOLE_SYMBOL, first));
    }

    private static Setup sidesSwapped(Setup setup) {
        return new Setup(setup.size().asGrid().transposed(), setup.start(), setup.target());
    }

    /**
     * Requires the tests to catch programs that solve the board from the top left, but forget to check one cell at an
     * edge. Larger boards are preferred, because on a small board the checks of the other cells often hide the bug.
     */
    private void addUncheckedCells() {
        TestSizeGroup all = withSwitches().where(size -> size.cells() > 1);
        TestSizeGroup large = all.whereOrAll(size -> Math.min(size.rows(), size.columns()) > 3);
        TestSizeGroup grids = large.where(size -> size.rows() > 1);
        unchecked("last", all, size -> size.cells() - 1)
                .alsoOnlyOn(bounds.isRow() ? sizes.treatedSeparately() : sizes.ordinary());
        unchecked("second-last", large, size -> size.cells() - 2);
        unchecked("bottom-left", grids, size -> size.cells() - size.columns());
        unchecked("top-right", grids, size -> size.columns() - 1);
    }

    /**
     * Requires the tests to catch a program that forgets to check one cell after making its moves. This bug can be
     * harmless if every board is solvable, or if the problem does not ask for the fewest moves. For such a problem, the
     * requirement is added only if flipbatch finds a case on which the program fails.
     */
    private Requirement unchecked(String which, TestSizeGroup group, ToIntFunction<Size> cell) {
        Predicate<CaseFacts> matters = facts -> facts.needsCheckOf(cell.applyAsInt(facts.size()));
        return mistake(which + "-cell-unchecked", "does not check the " + which + " cell")
                .among(group)
                .onlyIf((asksMinimum() && !promises(Promise.SOLVABLE))
                        || cases.ofSizes(group).anyMatch(matters))
                .when(matters);
    }

    /**
     * Requires the tests to catch programs that skip some of the ways to press the top row, or never press a corner.
     */
    private void addTopRowMistakes() {
        // These mistakes are tested on wide boards if possible. On a board with one column, the top row is a single
        // switch, and other tests already catch programs that mishandle the first switch.
        int half = bounds.largest().columns() / 2;
        TestSizeGroup wide = withSwitches()
                .where(size -> sizes.of(size).positions().hasRows())
                .whereOrAll(size -> size.columns() > half);
        mistake("never-top-right", "never presses the top-right switch")
                .among(wide)
                .when(misses((positions, best) -> best.isPressed(positions.topRight())));
        mistake("never-bottom-left", "never presses the bottom-left switch")
                .among(wide)
                .when(misses((positions, best) -> best.isPressed(positions.bottomLeft())));
        mistake("skips-empty-top", "never tries leaving the top row unpressed")
                .among(wide)
                .when(misses((positions, best) -> positions.topRow().noneMatch(best::isPressed)));
        mistake("skips-full-top", "never tries pressing the whole top row")
                .among(wide)
                .when(misses((positions, best) -> positions.topRow().allMatch(best::isPressed)));
        for (int bits : List.of(Byte.SIZE, Short.SIZE)) {
            mistake("top-row-of-" + bits, "tries only the first " + bits + " switches of the top row")
                    .at(size -> size.rows() > 1 && sizes.of(size).positions().width() > bits)
                    .when(misses(
                            (positions, best) -> positions.topRow().skip(bits).anyMatch(best::isPressed)));
        }
        mistake("lightest-top-row", "keeps the solution with the fewest presses in the top row")
                .onlyIf(asksMinimum())
                .among(wide.where(size -> solutions(size) > 2))
                .when(facts -> facts.solutionsBeforeBest(facts.positions().byPressesInTopRow()) > 0);
    }

    /**
     * Requires the tests to catch programs that print their presses in the wrong order, or choose wrongly among equally
     * short solutions.
     */
    private void addPrintingMistakes() {
        Predicate<Size> grid = size -> size.rows() > 1 && size.columns() > 1;
        mirroredOutput("presses-mirrored", "prints each row of presses backwards", Symmetry.LEFT_RIGHT);
        mirroredOutput("presses-upside-down", "prints the rows of presses from the bottom up", Symmetry.TOP_BOTTOM)
                .at(grid);
        mirroredOutput("presses-transposed", "prints the presses column by column", Symmetry.DIAGONAL)
                .at(grid);
        String fromRight = "reading each row from the right";
        wrongTieBreak("greatest-tie", "taking the greatest grid", Symmetry.IDENTITY, Comparator::reversed);
        wrongTieBreak("tie-from-right", fromRight, Symmetry.LEFT_RIGHT, order -> order);
        wrongTieBreak(
                "greatest-tie-from-right",
                "taking the greatest grid, " + fromRight,
                Symmetry.LEFT_RIGHT,
                Comparator::reversed);
        wrongTieBreak("tie-from-end", "reading the grid backwards", Symmetry.HALF_TURN, order -> order);
        wrongTieBreak(
                        "wide-tie-by-columns",
                        "reading column by column, on a wide board",
                        Symmetry.DIAGONAL,
                        order -> order)
                .at(grid.and(size -> size.rows() < size.columns()));
        wrongTieBreak(
                        "tall-tie-by-columns",
                        "reading column by column, on a tall or square board",
                        Symmetry.DIAGONAL,
                        order -> order)
                .at(grid.and(size -> size.rows() >= size.columns()));
    }

    /**
     * Requires the tests to catch a program that prints its grid of presses mirrored or transposed. A case is sure to
     * catch this mistake if only one output is correct, and that output looks different when it is mirrored or
     * transposed.
     */
    private Requirement mirroredOutput(String name, String description, Symmetry symmetry) {
        return mistake(name, description)
                .when(facts -> facts.bestSolutions().size() == 1)
                .when(misses((positions, best) -> best.pressed()
                        .anyMatch(position -> best.timesPressed(position)
                                != best.timesPressed(positions.source(symmetry, position)))));
    }

    /**
     * Adds a simulated wrong program that breaks ties wrongly. If several grids of presses are equally short, the
     * problem asks for the grid that sorts first when it is read row by row. The wrong program uses a different order.
     *
     * @param symmetry how the wrong program reads the grid, for example each row from the right
     * @param direction keeps the sort order, or reverses it to pick the grid that sorts last
     */
    private Requirement wrongTieBreak(
            String name, String how, Symmetry symmetry, UnaryOperator<Comparator<Solution>> direction) {
        return mistake(name, "breaks a tie by " + how)
                .onlyIf(problem.answers().leastPresses())
                .at(size -> solutions(size) > 1)
                .when(facts -> facts.bestSolutions().size() > 1)
                .when(facts -> {
                    Solution least = Collections.min(
                            facts.bestSolutions(), facts.positions().order(Symmetry.IDENTITY));
                    return !least.equals(Collections.min(
                            facts.bestSolutions(),
                            direction.apply(facts.positions().order(symmetry))));
                });
    }
}
