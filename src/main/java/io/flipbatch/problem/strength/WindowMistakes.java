package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.WindowBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Size;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The ends of a window's range, and wrong solutions that sweep a window along the row. */
final class WindowMistakes extends CataloguePart {
    WindowMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        if (!(format.wires() instanceof WindowBounds rule)) {
            return;
        }
        Range lengths = rule.on(bounds.columns().max());
        if (!lengths.isFixed()) {
            end("shortest", lengths, cells -> lengths.min());
            end("longest", lengths, cells -> lengths.max());
            end("half", lengths, cells -> cells / 2 + 1);
        }
        possibleMistake("window-too-short", "presses one cell too few")
                .when(facts -> k(facts) > 1 && facts.differsFrom(new DeclaredMoves.Width(k(facts) - 1)));
        possibleMistake("window-too-long", "presses one cell too many")
                .when(facts -> k(facts) < facts.cells() && facts.differsFrom(new DeclaredMoves.Width(k(facts) + 1)));
        possibleMistake("window-not-whole-row", "makes no move where the window is the whole row")
                .when(facts -> k(facts) == facts.cells() && facts.answer() > 0);
        possibleMistake("window-in-a-byte", "holds the window's length in 8 bits")
                .among(sizes.all().where(size -> rule.on(size.cells()).max() >= 1 << Byte.SIZE))
                .when(facts -> k(facts) >= 1 << Byte.SIZE && facts.answer() > 1);
        possibleMistake("few-open-windows", "has room for fewer moves under way than can overlap")
                .among(sizes.largest())
                .when(facts -> k(facts) == lengths.nearest(facts.cells() / 2 + 1)
                        && facts.answer() >= facts.places().count());
        // A sweep mends each cell at which a window starts, and leaves the others of the last window to be checked.
        unchecked("second", facts -> facts.places().last() + 1);
        unchecked("middle", facts -> (facts.places().last() + facts.cells()) / 2);
    }

    private static int k(CaseFacts facts) {
        return WindowBounds.length(facts.setup().wires());
    }

    /** Adds the boundary cases of one window, whose length may depend on the number of cells. */
    private void end(String which, Range allowed, IntUnaryOperator length) {
        String window = which.equals("half") ? "a window of just over half the row" : "the " + which + " window";
        ToIntFunction<Size> k = size -> length.applyAsInt(size.cells());
        SizeClass fitting = sizes.largest()
                .where(size -> allowed.contains(k.applyAsInt(size)) && k.applyAsInt(size) <= size.cells());
        Predicate<CaseFacts> hasWindow = facts -> k(facts) == k.applyAsInt(facts.size());
        // A move on the whole row only turns one uniform colour into another, so it is of no use if any will do.
        boundaryCase(which + "-window", window + " at the largest size, with moves to make", fitting)
                .at(size -> !format.hasChoiceOfGoal() || k.applyAsInt(size) < size.cells())
                .at(size -> problem.answers().limit() > Math.min(1, size.cells() - k.applyAsInt(size)))
                .when(hasWindow)
                .when(facts -> facts.answer() > Math.min(1, facts.places().count() - 1));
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

    private void unchecked(String which, ToIntFunction<CaseFacts> cell) {
        possibleMistake(
                        "last-window-" + which + "-unchecked",
                        "does not check the " + which + " cell of the last window")
                .onlyIf(!promises(Promise.SOLVABLE))
                .when(facts -> k(facts) > 3 && facts.needsCheckOf(cell.applyAsInt(facts)));
    }
}
