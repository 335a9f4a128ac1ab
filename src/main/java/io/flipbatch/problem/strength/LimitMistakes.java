package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.math.BigInteger;
import java.util.List;

/** Wrong solutions with a right method, let down by their limits or their output. They hold for any puzzle. */
final class LimitMistakes extends CataloguePart {
    private static final long STEPS_IN_TIME = 2_000_000_000L;
    private static final int STACK_FRAMES = 50_000;

    LimitMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return sizes.all().where(this::hasCase);
    }

    /** Where no move fits, a promise that the start is not the goal may leave no case at all. */
    private boolean hasCase(Size size) {
        return !promises(Promise.UNSOLVED)
                || !promises(Promise.SOLVABLE)
                || sizes.of(size).places().count() > 0;
    }

    @Override
    void addEntries() {
        inCounts();
        if (problem.answers().has(Placeholder.SOLUTIONS)) {
            inSolutions();
        }
        inFailure();
        inSizes(bounds.rows(), bounds.columns());
    }

    private void inCounts() {
        String what = "takes a count of " + Phrases.number(mostMoves()) + " or more for no solution";
        atLeast("small-infinity", what, Math.max(1, mostMoves()));
        atLeast("count-in-a-byte", "counts moves in 8 bits", 1 << Byte.SIZE);
        atLeast("count-in-a-short", "counts moves in 16 bits", 1 << Short.SIZE);
        mistake("allows-one-move-more", "allows one move more than most-moves")
                .onlyIf(limitBites() && !promises(Promise.SOLVABLE))
                .when(facts -> facts.solved().minimum() - 1 == problem.answers().limit());
    }

    private void inSolutions() {
        for (int bits : List.of(Short.SIZE, Integer.SIZE - 1, Integer.SIZE, Long.SIZE - 1, Long.SIZE)) {
            possibleMistake("solutions-in-" + bits + "-bits", "counts solutions in " + bits + " bits")
                    .at(size -> solutions(size) >= Math.scalb(1.0, bits))
                    .when(facts -> facts.solved().solutions().bitLength() > bits);
        }
        possibleMistake("no-single-solution", "counts no solution where no switch is free")
                .when(facts -> facts.solved().solutions().equals(BigInteger.ONE));
        possibleMistake("single-solution", "counts one solution wherever there are any")
                .at(size -> solutions(size) > 1)
                .when(facts -> facts.answer() > 0 && facts.solved().solutions().bitLength() > 1);
        possibleMistake("single-solution-at-goal", "counts one solution where the start is the goal")
                .at(size -> solutions(size) > 1)
                .when(facts -> facts.answer() == 0 && facts.solved().solutions().bitLength() > 1);
    }

    private void atLeast(String name, String description, int count) {
        mistake(name, description)
                .onlyIf(asksMinimum() && count <= mostMoves())
                .at(size -> sizes.of(size).boards().mostMoves() >= count)
                .when(facts -> facts.answer() >= count);
    }

    private void inFailure() {
        mistake("zero-is-failure", "takes an answer of 0 for no solution")
                .onlyIf(mayStartSolved() && (asksMinimum() || problem.answers().anySolution()))
                .when(facts -> facts.answer() == 0);
        boolean excused = bounds.isFixed()
                && problem.answers().mostMoves().isEmpty()
                && !sizes.of(bounds.largest()).mayBeUnsolvable()
                && format.goalColours().length > 0;
        mistake(
                        "zero-for-impossible",
                        asksMinimum() ? "prints 0 where there is no solution" : "finds a solution where there is none")
                .excusedBy(excused ? "every " + bounds.largest() + " board can be solved" : null)
                .at(size -> excused || mayBeImpossible(size))
                .when(facts -> facts.answer() < 0)
                .alsoOnlyOn(sizes.special())
                .alsoOnlyOn(sizes.singular());
        mistake("gives-up", "finds no solution to an ordinary case")
                .onlyIf(mostMoves() > 1)
                .when(CaseFacts::isBusy)
                .alsoOnlyOn(sizes.special())
                .alsoOnlyOn(sizes.plain());
    }

    private void inSizes(Range rows, Range columns) {
        String room = Phrases.count(columns.max() - 1, bounds.isRow() ? "cell" : "column");
        mistake("one-column-short", "has room for only " + room)
                .onlyIf(!columns.isFixed())
                .at(size -> size.columns() == columns.max());
        mistake("one-row-short", "has room for only " + Phrases.count(rows.max() - 1, "row"))
                .onlyIf(bounds.isRectangle() && !rows.isFixed())
                .at(size -> size.rows() == rows.max());
        for (int bits : List.of(Integer.SIZE, Long.SIZE)) {
            mistake("board-in-" + bits + "-bits", "holds a board in " + bits + " bits")
                    .onlyIf(mostMoves() > 0)
                    .at(size -> size.cells() > bits)
                    .when(facts -> facts.answer() > 0 && facts.wrong().anyMatch(cell -> cell >= bits));
        }
        mistake("deep-recursion", "recurses once for each cell, and overflows its stack")
                .at(size -> size.cells() > STACK_FRAMES);
        long mostMoves = mostMoves();
        mistake("quadratic", "copies or searches the whole board for each move, and runs out of time")
                .at(size -> size.cells() * mostMoves > STEPS_IN_TIME)
                .when(facts -> (long) facts.cells() * facts.answer() > STEPS_IN_TIME);
    }
}
