package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.TestSizeGroup;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.WindowBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Size;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Describes what a good test set needs for a problem in which a move changes k consecutive cells of a row (a window).
 * The tests should include extreme values of k. They should also catch wrong programs, such as a program whose window
 * is one cell too short.
 */
final class WindowMistakes extends RequirementFamily {
    WindowMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        if (!(format.moveBounds() instanceof WindowBounds windowBounds)) {
            return;
        }
        Range lengths = windowBounds.lengthsFor(bounds.columns().max());
        if (!lengths.isFixed()) {
            addWindowBoundary("shortest", lengths, cells -> lengths.min());
            addWindowBoundary("longest", lengths, cells -> lengths.max());
            addWindowBoundary("half", lengths, cells -> cells / 2 + 1);
        }
        possibleMistake("window-too-short", "uses a window that is one cell too short")
                .when(facts -> windowLength(facts) > 1
                        && facts.isWrongIfSolvedWith(new DeclaredMoves.Width(windowLength(facts) - 1)));
        possibleMistake("window-too-long", "uses a window that is one cell too long")
                .when(facts -> windowLength(facts) < facts.cells()
                        && facts.isWrongIfSolvedWith(new DeclaredMoves.Width(windowLength(facts) + 1)));
        possibleMistake("window-not-whole-row", "makes no move where the window is the whole row")
                .when(facts -> windowLength(facts) == facts.cells() && facts.answer() > 0);
        possibleMistake("window-in-a-byte", "holds the window's length in 8 bits")
                .among(sizes.all()
                        .where(size -> windowBounds.lengthsFor(size.cells()).max() >= 1 << Byte.SIZE))
                .when(facts -> windowLength(facts) >= 1 << Byte.SIZE && facts.answer() > 1);
        possibleMistake("few-open-windows", "has too little room to track all the windows that overlap")
                .among(sizes.largest())
                .when(facts -> windowLength(facts) == lengths.nearest(facts.cells() / 2 + 1)
                        && facts.answer() >= facts.positions().count());
        // Each move changes k neighbouring cells. A greedy program goes from left to right, and makes the move that
        // starts at each wrong cell. No move starts in the last k - 1 cells, so the program must check that they are
        // right. The two wrong programs below each forget to check one of these cells.
        addUncheckedCell("second", facts -> facts.positions().last() + 1);
        addUncheckedCell("middle", facts -> (facts.positions().last() + facts.cells()) / 2);
    }

    private static int windowLength(CaseFacts facts) {
        return WindowBounds.length(facts.setup().declaredMoves());
    }

    /**
     * Requires the tests to include a solvable and an unsolvable case with the longest row and a particular window
     * length. The window length is the number of neighbouring cells that a move changes. {@code length} computes it
     * from the row's length.
     */
    private void addWindowBoundary(String which, Range allowed, IntUnaryOperator length) {
        String window = which.equals("half") ? "a window of just over half the row" : "the " + which + " window";
        ToIntFunction<Size> k = size -> length.applyAsInt(size.cells());
        TestSizeGroup fitting = sizes.largest()
                .where(size -> allowed.contains(k.applyAsInt(size)) && k.applyAsInt(size) <= size.cells());
        Predicate<CaseFacts> hasWindow = facts -> windowLength(facts) == k.applyAsInt(facts.size());
        // Require a test that needs some moves, each of which changes k neighbouring cells (a window). Skip sizes at
        // which the window is the whole row, if the goal is to make all cells any one colour. A move that changes every
        // cell never helps to reach that goal.
        boundaryCase(which + "-window", window + " at the largest size, with moves to make", fitting)
                .at(size -> !format.hasChoiceOfGoal() || k.applyAsInt(size) < size.cells())
                .at(size -> problem.answers().limit() > Math.min(1, size.cells() - k.applyAsInt(size)))
                .when(hasWindow)
                .when(facts -> facts.answer() > Math.min(1, facts.positions().count() - 1));
        boundaryCase(which + "-window-unsolvable", window + " at the largest size, with no solution", fitting)
                .onlyIf(!promises(Promise.SOLVABLE))
                .at(size -> {
                    BoardGenerator boards = format.boards(size, new DeclaredMoves.Width(k.applyAsInt(size)));
                    return boards.puzzle().randomUnsolvableRate(size) > 0
                            || problem.answers().limit() < boards.mostMoves();
                })
                .when(hasWindow)
                .when(facts -> facts.answer() < 0);
    }

    /**
     * Requires the tests to catch a program that fixes a row greedily from left to right, and then forgets to check one
     * of the cells near the right end. {@code cell} gives the index of the forgotten cell.
     */
    private void addUncheckedCell(String which, ToIntFunction<CaseFacts> cell) {
        possibleMistake(
                        "last-window-" + which + "-unchecked",
                        "does not check the " + which + " cell of the last window")
                .onlyIf(!promises(Promise.SOLVABLE))
                .when(facts -> windowLength(facts) > 3 && facts.needsCheckOf(cell.applyAsInt(facts)));
    }
}
