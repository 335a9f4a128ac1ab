package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.cases.Solution;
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

/** Wrong solutions that need a board's geometry: they sweep along a row, or try each top row and chase it down. */
final class GridMistakes extends CataloguePart {
    GridMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return withSwitches();
    }

    @Override
    void addEntries() {
        inChecking();
        inTopRows();
        mistake("swaps-sides", "takes the number of rows for that of columns, and the other way round")
                .at(size -> size.rows() > 1 && size.columns() > 1 && size.rows() != size.columns())
                .when(facts -> facts.differsFrom(puzzle, sidesSwapped(facts.setup())));
        mistake("fills-holes", "takes a hole for a cell of the first colour")
                .onlyIf(!format.hole().isEmpty())
                .at(size -> size.cells() > 1)
                .when(facts -> facts.differsFrom(puzzle, filled(facts.setup())));
        if (!format.hole().isEmpty()) {
            SizeClass group = sizes.largest().where(size -> size.cells() > 1);
            Predicate<CaseFacts> hasHoles = facts -> facts.count(Board.HOLE) > 0;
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
            inPrinting();
        }
    }

    private Setup filled(Setup setup) {
        char first = puzzle.symbols().charAt(0);
        return setup.withStart(setup.start().replace(Board.HOLE_SYMBOL, first))
                .withTarget(setup.target().replace(Board.HOLE_SYMBOL, first));
    }

    private static Setup sidesSwapped(Setup setup) {
        return new Setup(setup.size().asGrid().transposed(), setup.start(), setup.target());
    }

    /** The cells that a sweep from the top left leaves to be checked. On a small board one check covers for another. */
    private void inChecking() {
        SizeClass all = withSwitches().where(size -> size.cells() > 1);
        SizeClass roomy = all.preferably(size -> Math.min(size.rows(), size.columns()) > 3);
        SizeClass grids = roomy.where(size -> size.rows() > 1);
        unchecked("last", all, size -> size.cells() - 1).alsoOnlyOn(bounds.isRow() ? sizes.special() : sizes.plain());
        unchecked("second-last", roomy, size -> size.cells() - 2);
        unchecked("bottom-left", grids, size -> size.cells() - size.columns());
        unchecked("top-right", grids, size -> size.columns() - 1);
    }

    /**
     * Where a solution is promised, or no minimum is asked for, the check matters only if the cell can also end in
     * another colour.
     */
    private Requirement unchecked(String which, SizeClass group, ToIntFunction<Size> cell) {
        Predicate<CaseFacts> matters = facts -> facts.needsCheckOf(cell.applyAsInt(facts.size()));
        return mistake(which + "-cell-unchecked", "does not check the " + which + " cell")
                .among(group)
                .onlyIf((asksMinimum() && !promises(Promise.SOLVABLE))
                        || cases.in(group).anyMatch(matters))
                .when(matters);
    }

    private void inTopRows() {
        // On a narrow board these say little more than that the first place is pressed or not.
        int half = bounds.largest().columns() / 2;
        SizeClass wide = withSwitches()
                .where(size -> sizes.of(size).places().hasRows())
                .preferably(size -> size.columns() > half);
        mistake("never-top-right", "never presses the top-right place")
                .among(wide)
                .when(misses((places, best) -> best.has(places.topRight())));
        mistake("never-bottom-left", "never presses the bottom-left place")
                .among(wide)
                .when(misses((places, best) -> best.has(places.bottomLeft())));
        mistake("skips-empty-top", "counts top rows from 1")
                .among(wide)
                .when(misses((places, best) -> places.top().noneMatch(best::has)));
        mistake("skips-full-top", "stops before the full top row")
                .among(wide)
                .when(misses((places, best) -> places.top().allMatch(best::has)));
        for (int bits : List.of(Byte.SIZE, Short.SIZE)) {
            mistake("top-row-of-" + bits, "tries only the first " + bits + " places of the top row")
                    .at(size -> size.rows() > 1 && sizes.of(size).places().width() > bits)
                    .when(misses((places, best) -> places.top().skip(bits).anyMatch(best::has)));
        }
        mistake("lightest-top-row", "keeps the solution with the fewest presses in the top row")
                .onlyIf(asksMinimum())
                .among(wide.where(size -> solutions(size) > 2))
                .when(facts -> facts.beforeBest(facts.places().byPressesInTop()) > 0);
    }

    private void inPrinting() {
        Predicate<Size> grid = size -> size.rows() > 1 && size.columns() > 1;
        turning("presses-mirrored", "prints each row of presses backwards", Symmetry.LEFT_RIGHT);
        turning("presses-upside-down", "prints the rows of presses from the bottom up", Symmetry.TOP_BOTTOM)
                .at(grid);
        turning("presses-transposed", "prints the presses column by column", Symmetry.DIAGONAL)
                .at(grid);
        String fromRight = "each row read from the right";
        tie("greatest-tie", "the greatest grid", Symmetry.IDENTITY, Comparator::reversed);
        tie("tie-from-right", fromRight, Symmetry.LEFT_RIGHT, order -> order);
        tie("greatest-tie-from-right", "the greatest, " + fromRight, Symmetry.LEFT_RIGHT, Comparator::reversed);
        tie("tie-from-end", "the grid read backwards", Symmetry.HALF_TURN, order -> order);
        tie("wide-tie-by-columns", "columns, on a wide board", Symmetry.DIAGONAL, order -> order)
                .at(grid.and(size -> size.rows() < size.columns()));
        tie("tall-tie-by-columns", "columns, on a tall or square board", Symmetry.DIAGONAL, order -> order)
                .at(grid.and(size -> size.rows() >= size.columns()));
    }

    private Requirement turning(String name, String description, Symmetry turn) {
        return mistake(name, description)
                .when(facts -> facts.best().size() == 1)
                .when(misses((places, best) ->
                        best.pressed().anyMatch(place -> best.at(place) != best.at(places.source(turn, place)))));
    }

    private Requirement tie(String name, String how, Symmetry turn, UnaryOperator<Comparator<Solution>> direction) {
        return mistake(name, "breaks a tie by " + how)
                .onlyIf(problem.answers().leastPresses())
                .at(size -> solutions(size) > 1)
                .when(facts -> facts.best().size() > 1)
                .when(facts -> {
                    Solution least =
                            Collections.min(facts.best(), facts.places().order(Symmetry.IDENTITY));
                    return !least.equals(Collections.min(
                            facts.best(), direction.apply(facts.places().order(turn))));
                });
    }
}
