package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.GreedyResult;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.Size;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Lists wrong programs that mistake an unsolvable board for a solvable board. A good test set should catch them.
 *
 * <p>Suppose that a move flips a 3x3 block. A greedy program visits the cells row by row, and fixes each wrong cell by
 * flipping the block whose top-left corner is that cell. This cannot fix the last two rows or columns, where no block
 * fits. So a correct program ends by checking every cell there. The wrong programs do only a part of this check.
 */
final class GreedyMistakes extends RequirementFamily {
    GreedyMistakes(CandidateCases cases) {
        super(cases);
        if (promises(Promise.SOLVABLE) || format.hasNoBoard()) {
            return;
        }
        // Finding out whether the greedy method works at a board size is slow, so do it only once for each size.
        Map<Size, Boolean> isGreedy = new ConcurrentHashMap<>();
        searchAmong(withSwitches()
                .where(size -> isGreedy.computeIfAbsent(size, key -> GreedyResult.isPossible(sizes.of(key)))));

        addUnchecked("second-last-row", "the second-last row, left of the corner", (up, left) -> up == 1 && left > 1);
        addUnchecked(
                "second-last-column", "the second-last column, above the corner", (up, left) -> up > 1 && left == 1);
        addUnchecked("inner-corner", "the cell diagonally next to the last", (up, left) -> up == 1 && left == 1);
        addUnchecked("above-last", "the cell above the last", (up, left) -> up == 1 && left == 0);

        // This wrong program compares only the row sums and column sums with the goal, so errors can cancel out. That
        // cannot happen if the goal is "all lamps off" with two colours, because any lit lamp makes a sum too large.
        possibleMistake("compares-sums", "compares only sums of cells after its sweep")
                .onlyIf(format.has(Placeholder.TARGET) || format.colours() > 2)
                .when(testCase -> isWronglyAccepted(testCase, GreedyResult::hasRightSums));
        possibleMistake("compares-parities", "compares only parities of cells after its sweep")
                .onlyIf(format.colours() == 2)
                .when(testCase -> isWronglyAccepted(testCase, GreedyResult::hasRightParities));
    }

    /**
     * Lists a wrong program that makes its greedy moves, and then forgets to check that some cells are solved.
     *
     * @param region selects the forgotten cells by their distance from the bottom-right corner. For example, 1 up and 0
     *     left is the cell just above the corner
     */
    private void addUnchecked(String name, String where, BiPredicate<Integer, Integer> region) {
        possibleMistake(name + "-unchecked", "does not check " + where)
                .at(size -> size.rows() > 2 && size.columns() > 2)
                .when(testCase -> isWronglyAccepted(testCase, result -> result.isWrongOnlyIn(region)));
    }

    /**
     * Returns whether a greedy program wrongly reports a solution for an unsolvable test case.
     *
     * @param faultyCheck the test by which the program decides, after its last move, that the board is solved
     */
    private boolean isWronglyAccepted(AnalysedCase testCase, Predicate<GreedyResult> faultyCheck) {
        return testCase.solved().minimum() < 0
                && GreedyResult.of(problem, testCase.setup()).anyMatch(faultyCheck);
    }
}
