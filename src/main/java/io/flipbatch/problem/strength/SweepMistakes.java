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
 * Lists, for {@link RequirementCatalog}, the wrong programs that play their greedy moves correctly, but then check the
 * remaining cells incompletely. Such a program reports a solution for an unsolvable board. {@link Leftovers} explains
 * the greedy method.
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
        // The last row and the top of the last column are missing here, because GridMistakes already lists them.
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

        // Comparing sums is correct if there are two colours and the goal is all dark: a sum of 0 means that no lamp is
        // lit.
        boolean sumsMayMislead = format.has(Placeholder.TARGET) || format.colours() > 2;
        possibleMistake("compares-sums", "compares only sums of cells after its sweep")
                .onlyIf(sumsMayMislead)
                .when(overlooks(Leftovers::cancelOut));
        possibleMistake("compares-parities", "compares only parities of cells after its sweep")
                .onlyIf(format.colours() == 2)
                .when(overlooks(leftovers -> leftovers.cancelOutModulo(2)));
    }

    /**
     * Adds a program that does not check one region of the board. The predicate {@code region} receives the number of
     * rows below a cell and the number of columns to its right.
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
     * Returns a condition that a case meets if it has no solution, but the given faulty check accepts its final board.
     */
    private Predicate<CaseFacts> overlooks(Predicate<Leftovers> check) {
        return facts -> facts.solved().minimum() < 0
                && Leftovers.of(problem, facts.setup()).anyMatch(check);
    }
}
