package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Size;

/**
 * Describes one board size of a problem, such as 5x5: how many solutions its boards have, whether they can be
 * unsolvable, and how long they take to solve.
 *
 * @param boards generates boards of this size. If each case defines its own moves, for example as a graph, the
 *     generator uses the simplest such moves
 * @param solutions in how many ways a solvable board can reach one given goal board. For a graph problem, it is the
 *     largest possible number, which occurs when every pair of nodes is connected
 */
public record SizeFacts(Problem problem, BoardGenerator boards, double solutions) {
    static SizeFacts of(Problem problem, Size size) {
        BoardGenerator boards = problem.format().boards(size);
        double solutions = problem.format().moveBounds() instanceof LinkBounds
                ? Math.pow(problem.format().colours(), size.cells() - 1.0)
                : boards.puzzle().solutionCount(size).doubleValue();
        return new SizeFacts(problem, boards, solutions);
    }

    /**
     * Returns the positions on a board of this size at which a move can be made. If each case defines its own moves,
     * such as "flip K neighbouring cells", a case with a large K has fewer positions than are returned here.
     */
    public MovePositions positions() {
        return MovePositions.of(boards.puzzle(), boards.size());
    }

    /**
     * Returns whether a board of this size may be unsolvable. The result is only a cautious guess if each case defines
     * its own moves, or if boards can have missing cells. The guess is true for every size above one cell.
     */
    public boolean mayBeUnsolvable() {
        boolean movesVary = problem.format().moveBounds() != null
                || !problem.format().hole().isEmpty();
        return movesVary ? boards.size().cells() > 1 : boards.puzzle().randomUnsolvableRate(boards.size()) > 0;
    }

    /**
     * Estimates the number of steps needed to solve one board. The estimate is the number of cells, multiplied by the
     * number of solutions if all must be compared to find the shortest. For a graph, the estimate is the cost of
     * Gaussian elimination.
     */
    double work() {
        double cells = boards.size().cells();
        if (problem.format().moveBounds() instanceof LinkBounds) {
            return cells * Math.max(1, cells * cells / Long.SIZE);
        }
        return problem.answers().asksMinimum() ? cells * solutions : cells;
    }

    /**
     * Estimates the time needed to solve one case, as a number of steps. It is the basic estimate {@link #work}, scaled
     * up if the problem has more than two colours, several goals, or a rule for breaking ties. flipbatch does not
     * measure real time, because every machine must generate the same tests.
     */
    double cost() {
        // The solver packs 64 cells into a long if there are two colours, but only 8 cells if there are more. So more
        // colours cost 8 times as much. If the problem asks for the shortest solution that sorts first, the solver must
        // also unpack every solution to compare it, which is much slower.
        int colourFactor = problem.format().colours() > 2 ? 8 : 1;
        int tieBreakFactor = problem.answers().leastPresses() ? 256 : 1;
        return work() * Math.max(1, problem.format().goalColours().length) * colourFactor * tieBreakFactor;
    }

    /** Returns whether finding the shortest solution of a random board of this size is slow or infeasible. */
    public boolean isHard() {
        return cost() > TestSizes.HARD_COST;
    }
}
