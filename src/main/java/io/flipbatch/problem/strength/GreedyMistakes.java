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

        // A program that checks only the sum of each row and column accepts 10/01 when the goal is 01/10. The check is
        // safe for a two-colour puzzle with no target board, such as Lights Out, where a sum of 0 means all off.
        possibleMistake("compares-sums", "compares only sums of cells after its sweep")
                .onlyIf(format.has(Placeholder.TARGET) || format.colours() > 2)
                .when(testCase -> isWronglyAccepted(testCase, GreedyResult::hasRightSums));
        possibleMistake("compares-parities", "compares only parities of cells after its sweep")
                .onlyIf(format.colours() == 2)
                .when(testCase -> isWronglyAccepted(testCase, GreedyResult::hasRightParities));
    }

    /**
     * Requires the tests to catch a greedy program whose final check skips a part of the board.
     *
     * @param region returns true for the skipped cells. It receives how many steps up and left a cell is from the
     *     bottom-right corner, so (1, 0) is the cell just above that corner
     */
    private void addUnchecked(String name, String where, BiPredicate<Integer, Integer> region) {
        possibleMistake(name + "-unchecked", "does not check " + where)
                .at(size -> size.rows() > 2 && size.columns() > 2)
                .when(testCase -> isWronglyAccepted(testCase, result -> result.isWrongOnlyIn(region)));
    }

    /**
     * Returns whether the board has no solution, but a greedy program claims to have solved it.
     *
     * @param faultyCheck the program's final check, which returns true if the board looks solved
     */
    private boolean isWronglyAccepted(AnalysedCase testCase, Predicate<GreedyResult> faultyCheck) {
        return testCase.solved().minimum() < 0
                && GreedyResult.of(problem, testCase.setup()).anyMatch(faultyCheck);
    }
}
