package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Lists wrong programs that mishandle the rows, columns or edges of a board. A good test set should catch them. Most of
 * these programs try each way to press the top row, and then fix each row by pressing the row below it.
 */
final class GridMistakes extends RequirementFamily {
    GridMistakes(CandidateCases cases) {
        super(cases);
        searchAmong(withSwitches());
        addUncheckedCells();
        addTopRowMistakes();
        mistake("swaps-sides", "swaps the numbers of rows and columns")
                .at(size -> size.rows() > 1 && size.columns() > 1 && size.rows() != size.columns())
                .when(testCase -> testCase.isWrongIfReadAs(sidesSwapped(testCase.setup())));
        if (!format.hole().isEmpty()) {
            addHoles();
        }
    }

    /** Requires the tests to include boards with holes (missing cells), and to catch a program that ignores holes. */
    private void addHoles() {
        mistake("fills-holes", "treats a hole as a cell of the first colour")
                .at(size -> size.cells() > 1)
                .when(testCase -> testCase.isWrongIfReadAs(withHolesFilled(testCase.setup())));
        SimilarSizes group = sizes.largest().where(size -> size.cells() > 1);
        boundaryCase("largest-holes", "holes and a solution, at the largest size", group)
                .onlyIf(moveLimit > 0)
                .when(testCase -> testCase.cellsOfColour(Board.HOLE) > 0 && testCase.answer() > 0);
        boundaryCase("largest-holes-unsolvable", "holes and no solution, at the largest size", group)
                .onlyIf(!promises(Promise.SOLVABLE))
                .when(testCase -> testCase.cellsOfColour(Board.HOLE) > 0 && testCase.answer() < 0);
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
     * Requires the tests to catch programs whose final check skips one cell at the edge of the board. To expose such a
     * bug, the skipped cell must be the only cell that ends up wrong. That is easier to arrange on a large board, so
     * large boards are preferred.
     */
    private void addUncheckedCells() {
        SimilarSizes all = withSwitches().where(size -> size.cells() > 1);
        SimilarSizes large = all.whereOrAll(size -> Math.min(size.rows(), size.columns()) > 3);
        SimilarSizes grids = large.where(size -> size.rows() > 1);
        unchecked("last", all, size -> size.cells() - 1)
                .alsoOn(bounds.isRow() ? sizes.treatedSeparately() : sizes.ordinary());
        unchecked("second-last", large, size -> size.cells() - 2);
        unchecked("bottom-left", grids, size -> size.cells() - size.columns());
        unchecked("top-right", grids, size -> size.columns() - 1);
    }

    /**
     * Requires the tests to catch a program that reports "solved" without checking one cell.
     *
     * <p>The requirement is dropped if the bug seems harmless. For example, skipping the check does no harm if every
     * board is solvable and the program only has to print "yes".
     *
     * @param cell returns the index of the unchecked cell on a board of a given size
     */
    private Requirement unchecked(String which, SimilarSizes group, ToIntFunction<Size> cell) {
        Predicate<AnalysedCase> matters = testCase -> testCase.needsCheckOf(cell.applyAsInt(testCase.size()));
        return mistake(which + "-cell-unchecked", "does not check the " + which + " cell")
                .among(group)
                .onlyIf((answers.asksMinimum() && !promises(Promise.SOLVABLE))
                        || cases.ofSizes(group).anyMatch(matters))
                .when(matters);
    }

    /**
     * Requires the tests to catch programs that try too few combinations of switches in the top row. For example, one
     * program never presses the top-right switch. A correct program tries every combination, because the top row
     * determines the presses in all other rows.
     */
    private void addTopRowMistakes() {
        // Prefer wide boards, because these bugs show best when the top row has many switches to choose from.
        int half = bounds.largest().columns() / 2;
        SimilarSizes wide =
                withSwitches().where(size -> positions(size).hasRows()).whereOrAll(size -> size.columns() > half);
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
                    .at(size -> size.rows() > 1 && positions(size).width() > bits)
                    .when(misses(
                            (positions, best) -> positions.topRow().skip(bits).anyMatch(best::isPressed)));
        }
        mistake("lightest-top-row", "keeps the solution with the fewest presses in the top row")
                .onlyIf(answers.asksMinimum())
                .among(wide.where(size -> solutions(size) > 2))
                .when(testCase ->
                        testCase.solutionsBeforeBest(testCase.positions().byPressesInTopRow()) > 0);
    }
}
