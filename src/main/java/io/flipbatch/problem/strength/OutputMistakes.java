package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Lists wrong programs for problems whose output shows which switches to press. These programs print the presses in the
 * wrong order, or choose wrongly among equally short solutions. A good test set should catch them.
 */
final class OutputMistakes extends RequirementFamily {
    OutputMistakes(CandidateCases cases) {
        super(cases);
        searchAmong(withSwitches());
        Predicate<Size> grid = size -> size.rows() > 1 && size.columns() > 1;
        mirroredOutput("presses-mirrored", "prints each row of presses backwards", Symmetry.LEFT_RIGHT);
        mirroredOutput("presses-upside-down", "prints the rows of presses from the bottom up", Symmetry.TOP_BOTTOM)
                .at(grid);
        mirroredOutput("presses-transposed", "prints the presses column by column", Symmetry.DIAGONAL)
                .at(grid);
        wrongTieBreak("greatest-tie", "taking the greatest grid")
                .when(picksWrongly(
                        positions -> positions.order(Symmetry.IDENTITY).reversed()));
        wrongTieBreak("tie-from-right", "reading each row from the right")
                .when(picksWrongly(positions -> positions.order(Symmetry.LEFT_RIGHT)));
        wrongTieBreak("greatest-tie-from-right", "taking the greatest grid, reading each row from the right")
                .when(picksWrongly(
                        positions -> positions.order(Symmetry.LEFT_RIGHT).reversed()));
        wrongTieBreak("tie-from-end", "reading the grid backwards")
                .when(picksWrongly(positions -> positions.order(Symmetry.HALF_TURN)));
        wrongTieBreak("wide-tie-by-columns", "reading column by column, on a wide board")
                .at(grid.and(size -> size.rows() < size.columns()))
                .when(picksWrongly(positions -> positions.order(Symmetry.DIAGONAL)));
        wrongTieBreak("tall-tie-by-columns", "reading column by column, on a tall or square board")
                .at(grid.and(size -> size.rows() >= size.columns()))
                .when(picksWrongly(positions -> positions.order(Symmetry.DIAGONAL)));
    }

    /**
     * Requires the tests to catch a program that prints its grid of presses mirrored or transposed. The test must have
     * only one correct output, and that output must not be symmetric.
     */
    private Requirement mirroredOutput(String name, String description, Symmetry symmetry) {
        return mistake(name, description)
                .when(testCase -> testCase.bestSolutions().size() == 1)
                .when(misses((positions, best) -> best.pressed()
                        .anyMatch(position -> best.timesPressed(position)
                                != best.timesPressed(positions.source(symmetry, position)))));
    }

    /** Requires the tests to catch a program that prints the wrong solution if several are equally short. */
    private Requirement wrongTieBreak(String name, String how) {
        return mistake(name, "breaks a tie by " + how)
                .onlyIf(answers.hasTieBreak())
                .at(size -> solutions(size) > 1)
                .when(testCase -> testCase.bestSolutions().size() > 1);
    }

    /**
     * Returns a predicate that selects the boards on which a faulty tie-break changes the output. If several solutions
     * are equally short, a correct program prints the smallest, comparing the grids of presses row by row. The faulty
     * program compares them in {@code wrongOrder}, such as column by column.
     */
    private static Predicate<AnalysedCase> picksWrongly(Function<MovePositions, Comparator<Solution>> wrongOrder) {
        return testCase -> {
            List<Solution> tied = testCase.bestSolutions();
            MovePositions positions = testCase.positions();
            Solution correct = Collections.min(tied, positions.order(Symmetry.IDENTITY));
            return !correct.equals(Collections.min(tied, wrongOrder.apply(positions)));
        };
    }
}
