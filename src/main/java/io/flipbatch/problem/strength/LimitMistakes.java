package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Range;
import io.flipbatch.text.Phrases;
import java.math.BigInteger;
import java.util.List;

/**
 * Describes wrong programs that a good test set should catch. These programs use a correct method, but fail on extreme
 * values or print the wrong output. Examples are a counter that overflows, an array that is too short, and 0 printed
 * for "no solution". These mistakes apply to any puzzle.
 */
final class LimitMistakes extends RequirementFamily {
    /** A contestant's program is assumed to run out of time (a second or two) if it takes more than this many steps. */
    private static final long STEPS_IN_TIME = 2_000_000_000L;
    /** A contestant's program is assumed to overflow its stack if it recurses more than this many levels deep. */
    private static final int STACK_FRAMES = 50_000;

    LimitMistakes(CandidateCases cases) {
        super(cases);
        // Some problems promise that every answer is at least one move. For such a problem, skip boards that are too
        // small for any move, such as a 2x2 board when a move flips a 3x3 block.
        boolean needsMove = promises(Promise.UNSOLVED) && promises(Promise.SOLVABLE);
        searchAmong(sizes.all().where(size -> !needsMove || positions(size).count() > 0));
        addMoveCountMistakes();
        if (answers.has(Placeholder.SOLUTIONS)) {
            addSolutionCountMistakes();
        }
        addSolvabilityMistakes();
        addCapacityMistakes(bounds.rows(), bounds.columns());
    }

    /**
     * Requires the tests to catch programs that fail when a board needs many moves. For example, one program counts
     * moves in 8 bits. Another accepts 7 moves when the problem allows at most 6.
     */
    private void addMoveCountMistakes() {
        String description = "treats a count of " + Phrases.number(mostMoves()) + " or more as no solution";
        addFailingFrom("small-infinity", description, Math.max(1, mostMoves()));
        addFailingFrom("count-in-a-byte", "counts moves in 8 bits", 1 << Byte.SIZE);
        addFailingFrom("count-in-a-short", "counts moves in 16 bits", 1 << Short.SIZE);
        mistake("allows-one-move-more", "allows one move more than most-moves")
                .onlyIf(someBoardExceedsLimit() && !promises(Promise.SOLVABLE))
                .when(testCase -> testCase.solved().minimum() - 1 == moveLimit);
    }

    /**
     * Requires the tests to catch programs that miscount the solutions of a board, for example because a 32-bit counter
     * overflows.
     */
    private void addSolutionCountMistakes() {
        for (int bits : List.of(Short.SIZE, Integer.SIZE - 1, Integer.SIZE, Long.SIZE - 1, Long.SIZE)) {
            possibleMistake("solutions-in-" + bits + "-bits", "counts solutions in " + bits + " bits")
                    .at(size -> solutions(size) >= Math.scalb(1.0, bits))
                    .when(testCase -> testCase.solved().solutions().bitLength() > bits);
        }
        possibleMistake("no-single-solution", "counts no solution where no switch is free")
                .when(testCase -> testCase.solved().solutions().equals(BigInteger.ONE));
        possibleMistake("single-solution", "counts only one solution where there are several")
                .at(size -> solutions(size) > 1)
                .when(testCase ->
                        testCase.answer() > 0 && testCase.solved().solutions().bitLength() > 1);
        possibleMistake("single-solution-at-goal", "counts one solution where the start is the goal")
                .at(size -> solutions(size) > 1)
                .when(testCase ->
                        testCase.answer() == 0 && testCase.solved().solutions().bitLength() > 1);
    }

    /**
     * Requires the tests to catch a program that fails when the answer is {@code tooManyMoves} or more. For example, a
     * program that counts moves in 8 bits fails from 256 moves.
     */
    private void addFailingFrom(String name, String description, int tooManyMoves) {
        mistake(name, description)
                .onlyIf(answers.asksMinimum() && tooManyMoves <= mostMoves())
                .at(size -> sizes.of(size).boards().mostMoves() >= tooManyMoves)
                .when(testCase -> testCase.answer() >= tooManyMoves);
    }

    /** Requires the tests to catch programs that report a solvable board as unsolvable, or the reverse. */
    private void addSolvabilityMistakes() {
        mistake("zero-is-failure", "treats an answer of 0 as no solution")
                .onlyIf(mayStartSolved() && (answers.asksMinimum() || answers.anySolution()))
                .when(testCase -> testCase.answer() == 0);
        boolean isAlwaysSolvable = bounds.isFixed()
                && answers.mostMoves().isEmpty()
                && !sizes.of(bounds.largest()).mayBeUnsolvable()
                && format.goalColours().length > 0;
        String falseAnswer =
                answers.asksMinimum() ? "prints 0 where there is no solution" : "finds a solution where there is none";
        mistake("zero-for-impossible", falseAnswer)
                .uncatchableBecause(isAlwaysSolvable ? "every " + bounds.largest() + " board can be solved" : null)
                .at(size -> isAlwaysSolvable || mayBeImpossible(size))
                .when(testCase -> testCase.answer() < 0)
                .alsoOn(sizes.treatedSeparately())
                .alsoOn(sizes.withMostSolutions());
        mistake("gives-up", "finds no solution to an ordinary case")
                .onlyIf(mostMoves() > 1)
                .when(AnalysedCase::needsSeveralMoves)
                .alsoOn(sizes.treatedSeparately())
                .alsoOn(sizes.ordinary());
    }

    /** Requires the tests to catch programs that run out of space or time on a large board. */
    private void addCapacityMistakes(Range rows, Range columns) {
        String capacity = Phrases.count(columns.max() - 1, bounds.isRow() ? "cell" : "column");
        mistake("one-column-short", "has room for only " + capacity)
                .onlyIf(!columns.isFixed())
                .at(size -> size.columns() == columns.max());
        mistake("one-row-short", "has room for only " + Phrases.count(rows.max() - 1, "row"))
                .onlyIf(bounds.isRectangle() && !rows.isFixed())
                .at(size -> size.rows() == rows.max());
        for (int bits : List.of(Integer.SIZE, Long.SIZE)) {
            mistake("board-in-" + bits + "-bits", "holds a board in " + bits + " bits")
                    .onlyIf(mostMoves() > 0)
                    .at(size -> size.cells() > bits)
                    .when(testCase ->
                            testCase.answer() > 0 && testCase.wrongCells().anyMatch(cell -> cell >= bits));
        }
        mistake("deep-recursion", "recurses once for each cell, and overflows its stack")
                .at(size -> size.cells() > STACK_FRAMES);
        long mostMoves = mostMoves();
        mistake("quadratic", "copies or searches the whole board for each move, and runs out of time")
                .at(size -> size.cells() * mostMoves > STEPS_IN_TIME)
                .when(testCase -> (long) testCase.cells() * testCase.answer() > STEPS_IN_TIME);
    }
}
