package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Leftovers;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.problem.format.Placeholder;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Lists wrong programs that report a solution for an unsolvable board, because their final check is incomplete. These
 * programs are greedy: they fix one cell after another from the top left, which is called a sweep. The last cells
 * cannot be fixed and must all be checked, but the programs skip some or compare only sums.
 */
final class SweepMistakes extends RequirementFamily {
    SweepMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return withSwitches().where(sizes::isSwept);
    }

    @Override
    void addEntries() {
        if (promises(Promise.SOLVABLE) || format.hasNoBoard()) {
            return;
        }
        // Each call below describes a wrong program that the tests should catch. After its moves, the program checks
        // whether the board is solved, but skips one region near the bottom or right edge. GridMistakes has similar
        // programs for the last row and the top-right cell.
        addUncheckedRegion(
                "second-last-row",
                "the second-last row, left of the corner",
                (below, toRight) -> below == 1 && toRight > 1);
        addUncheckedRegion(
                "second-last-column",
                "the second-last column, above the corner",
                (below, toRight) -> below > 1 && toRight == 1);
        addUncheckedRegion(
                "inner-corner", "the cell diagonally next to the last", (below, toRight) -> below == 1 && toRight == 1);
        addUncheckedRegion("above-last", "the cell above the last", (below, toRight) -> below == 1 && toRight == 0);

        // Require a test against a program that checks its final board only by the sum of the colours. With two colours
        // and an all-dark goal, that check is correct, because a sum of 0 means that no lamp is lit. So the test is
        // required only with a target board or more colours, where errors can cancel out.
        boolean sumsMayMislead = format.has(Placeholder.TARGET) || format.colours() > 2;
        possibleMistake("compares-sums", "compares only sums of cells after its sweep")
                .onlyIf(sumsMayMislead)
                .when(overlooks(Leftovers::cancelOut));
        possibleMistake("compares-parities", "compares only parities of cells after its sweep")
                .onlyIf(format.colours() == 2)
                .when(overlooks(leftovers -> leftovers.cancelOutModulo(2)));
    }

    /**
     * Requires the tests to catch a program that forgets to check some cells after making its moves. {@code region}
     * selects those cells by their distance from the bottom edge and from the right edge. For example, (1, 0) is the
     * cell above the last cell.
     */
    private void addUncheckedRegion(String name, String where, BiPredicate<Integer, Integer> region) {
        possibleMistake(name + "-unchecked", "does not check " + where)
                .at(size -> size.rows() > 2 && size.columns() > 2)
                .when(facts -> {
                    int rows = facts.size().rows();
                    int columns = facts.size().columns();
                    IntPredicate inRegion =
                            cell -> region.test(rows - 1 - cell / columns, columns - 1 - cell % columns);
                    return overlooks(leftovers -> leftovers.areWithin(inRegion)).test(facts);
                });
    }

    /**
     * Returns a predicate that is true if a case is unsolvable, but a greedy program would report it as solved. The
     * program fixes cells one by one from the top left, and then judges the final board with the faulty {@code check}.
     */
    private Predicate<CaseFacts> overlooks(Predicate<Leftovers> check) {
        return facts -> facts.solved().minimum() < 0
                && Leftovers.of(problem, facts.setup()).anyMatch(check);
    }
}
