package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Size;

/**
 * What holds for the cases of one size, whatever their cells and wires.
 *
 * @param boards their maker, with the plainest wires
 * @param solutions how many can reach one goal. Of graphs, the complete one has most
 */
public record SizeFacts(Problem problem, BoardGenerator boards, double solutions) {
    static SizeFacts of(Problem problem, Size size) {
        BoardGenerator boards = problem.format().boards(size);
        double solutions = problem.format().wires() instanceof LinkBounds
                ? Math.pow(problem.format().colours(), size.cells() - 1.0)
                : boards.puzzle().solutionCount(size).doubleValue();
        return new SizeFacts(problem, boards, solutions);
    }

    /** The most moves that a case has. */
    public MovePositions places() {
        return MovePositions.of(boards.puzzle(), boards.size());
    }

    /** Whether a start can have no solution, given the wires or holes for it. */
    public boolean mayBeUnsolvable() {
        boolean varies =
                problem.format().wires() != null || !problem.format().hole().isEmpty();
        return varies ? boards.size().cells() > 1 : boards.puzzle().randomUnsolvableRate(boards.size()) > 0;
    }

    /** The cells of all the solutions that are compared for one goal. A graph's time goes into its elimination. */
    double work() {
        double cells = boards.size().cells();
        if (problem.format().wires() instanceof LinkBounds) {
            return cells * Math.max(1, cells * cells / Long.SIZE);
        }
        return problem.answers().asksMinimum() ? cells * solutions : cells;
    }

    /**
     * About how long a solvable case takes, as {@link #work}. Tests are planned by this, as a clock would make them
     * vary.
     */
    double cost() {
        // A word holds 64 cells of two colours, but only 8 of more; and a tie-break spells out every solution.
        int perCell =
                (problem.format().colours() > 2 ? 8 : 1) * (problem.answers().leastPresses() ? 256 : 1);
        return work() * Math.max(1, problem.format().goalColours().length) * perCell;
    }

    /** Returns whether a random solvable case takes long to prove, or is beyond proof. */
    public boolean isHard() {
        return cost() > TestSizes.HARD;
    }
}
