package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.WindowBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Size;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Describes what a good test set needs for a problem in which a move changes k consecutive cells of a row (a window).
 * The tests should include extreme values of k. They should also catch wrong programs, such as a program whose window
 * is one cell too short.
 */
final class WindowMistakes extends RequirementFamily {
    WindowMistakes(CandidateCases cases, WindowBounds windowBounds) {
        super(cases);
        Range lengths = windowBounds.lengthsFor(bounds.columns().max());
        if (!lengths.isFixed()) {
            addWindowBoundary("shortest", "the shortest window", lengths, size -> lengths.min());
            addWindowBoundary("longest", "the longest window", lengths, size -> lengths.max());
            addWindowBoundary("half", "a window of just over half the row", lengths, size -> size.cells() / 2 + 1);
        }
        possibleMistake("window-too-short", "uses a window that is one cell too short")
                .when(failsIfLengthIsOffBy(-1));
        possibleMistake("window-too-long", "uses a window that is one cell too long")
                .when(failsIfLengthIsOffBy(1));
        possibleMistake("window-not-whole-row", "makes no move where the window is the whole row")
                .when(testCase -> windowLength(testCase) == testCase.cells() && testCase.answer() > 0);
        possibleMistake("window-in-a-byte", "holds the window's length in 8 bits")
                .among(sizes.all()
                        .where(size -> windowBounds.lengthsFor(size.cells()).max() >= 1 << Byte.SIZE))
                .when(testCase -> windowLength(testCase) >= 1 << Byte.SIZE && testCase.answer() > 1);
        possibleMistake("few-open-windows", "has too little room to track all the windows that overlap")
                .among(sizes.largest())
                .when(testCase -> windowLength(testCase) == lengths.nearest(testCase.cells() / 2 + 1)
                        && testCase.answer() >= testCase.positions().count());
        // The usual solution corrects the cells from left to right until no further move fits. It must then check that
        // the remaining cells are right. The next two lines cover programs that forget one of these cells.
        addUncheckedCell("second", testCase -> testCase.positions().last() + 1);
        addUncheckedCell("middle", testCase -> (testCase.positions().last() + testCase.cells()) / 2);
    }

    private static Predicate<AnalysedCase> failsIfLengthIsOffBy(int error) {
        return testCase -> {
            int length = windowLength(testCase) + error;
            return length >= 1
                    && length <= testCase.cells()
                    && testCase.isWrongIfReadAs(testCase.setup().withDeclaredMoves(new DeclaredMoves.Width(length)));
        };
    }

    private static int windowLength(AnalysedCase testCase) {
        return WindowBounds.length(testCase.setup().declaredMoves());
    }

    /**
     * Requires the test set to include one particular window length, such as the shortest allowed. The set needs one
     * solvable and one unsolvable test with this window, both on the longest allowed row.
     *
     * @param cellsPerMove returns the window length for a row of a given size
     */
    private void addWindowBoundary(String which, String window, Range allowed, ToIntFunction<Size> cellsPerMove) {
        SimilarSizes fitting = sizes.largest()
                .where(size -> allowed.contains(cellsPerMove.applyAsInt(size))
                        && cellsPerMove.applyAsInt(size) <= size.cells());
        Predicate<AnalysedCase> hasWindow =
                testCase -> windowLength(testCase) == cellsPerMove.applyAsInt(testCase.size());
        // Suppose that the goal is "all cells the same colour" and the window covers the whole row. Then 000 is already
        // solved and 010 can never be solved, so no row has moves to make. The first at() skips this case.
        boundaryCase(which + "-window", window + " at the largest size, with moves to make", fitting)
                .at(size -> !format.hasChoiceOfGoal() || cellsPerMove.applyAsInt(size) < size.cells())
                .at(size -> moveLimit > Math.min(1, size.cells() - cellsPerMove.applyAsInt(size)))
                .when(hasWindow)
                .when(testCase ->
                        testCase.answer() > Math.min(1, testCase.positions().count() - 1));
        boundaryCase(which + "-window-unsolvable", window + " at the largest size, with no solution", fitting)
                .onlyIf(!promises(Promise.SOLVABLE))
                .at(size -> {
                    BoardGenerator boards = format.boards(size, new DeclaredMoves.Width(cellsPerMove.applyAsInt(size)));
                    return boards.puzzle().randomUnsolvableRate(size) > 0 || moveLimit < boards.mostMoves();
                })
                .when(hasWindow)
                .when(testCase -> testCase.answer() < 0);
    }

    /**
     * Requires the tests to catch a program that skips one cell when it finally checks that the row is solved.
     *
     * @param cell returns the index of the skipped cell
     */
    private void addUncheckedCell(String which, ToIntFunction<AnalysedCase> cell) {
        String description = "does not check the " + which + " cell of the last window";
        possibleMistake("last-window-" + which + "-unchecked", description)
                .onlyIf(!promises(Promise.SOLVABLE))
                .when(testCase -> windowLength(testCase) > 3 && testCase.needsCheckOf(cell.applyAsInt(testCase)));
    }
}
