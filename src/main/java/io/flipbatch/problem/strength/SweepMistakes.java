package io.flipbatch.problem.strength;

import io.flipbatch.problem.Promise;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Leftovers;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.puzzle.Size;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Wrong solutions that sweep the board correctly, but overlook some of the {@link Leftovers} in their final check. */
final class SweepMistakes extends CataloguePart {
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
        // GridMistakes has a cell for each region of the last row, and for the top of the last column.
        uncheckedRegion(
                "second-last-row", "the second-last row, left of the corner", (up, left) -> up == 1 && left > 1);
        uncheckedRegion(
                "second-last-column", "the second-last column, above the corner", (up, left) -> up > 1 && left == 1);
        uncheckedRegion("inner-corner", "the cell diagonally next to the last", (up, left) -> up == 1 && left == 1);
        uncheckedRegion("above-last", "the cell above the last", (up, left) -> up == 1 && left == 0);

        // If the goal is all dark, then a sum of 0 does prove that every cell is right.
        boolean sumsMayMislead = format.has(Placeholder.TARGET) || format.colours() > 2;
        possibleMistake("compares-sums", "compares only sums of cells after its sweep")
                .onlyIf(sumsMayMislead)
                .when(overlooks(Leftovers::cancelOut));
        possibleMistake("compares-parities", "compares only parities of cells after its sweep")
                .onlyIf(format.colours() == 2)
                .when(overlooks(leftovers -> leftovers.cancelOutModulo(2)));
    }

    /** {@code region} is given a cell's distances from the bottom and from the right. */
    private void uncheckedRegion(String name, String where, BiPredicate<Integer, Integer> region) {
        possibleMistake(name + "-unchecked", "does not check " + where)
                .at(size -> size.rows() > 2 && size.columns() > 2)
                .when(facts -> {
                    Size size = facts.size();
                    return overlooks(leftovers -> leftovers.areWithin(cell -> region.test(
                                    size.rows() - 1 - cell / size.columns(),
                                    size.columns() - 1 - cell % size.columns())))
                            .test(facts);
                });
    }

    /** Returns the cases that have no solution, but whose leftovers pass this faulty check. */
    private Predicate<CaseFacts> overlooks(Predicate<Leftovers> check) {
        return facts -> facts.solved().minimum() < 0
                && Leftovers.of(problem, facts.setup()).anyMatch(check);
    }
}
