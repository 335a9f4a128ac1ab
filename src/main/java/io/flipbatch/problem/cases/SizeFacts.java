package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Size;

/**
 * The facts that all cases of one board size share, such as the cost of solving one. {@link TestSizes#of} caches them.
 *
 * @param boards generates boards of this size. If the input defines the moves, for example as a graph, it uses the
 *     simplest definition
 * @param solutions how many solutions a solvable board has for one goal. For a graph problem, this is the number for
 *     the complete graph, which has the most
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
     * Returns the positions on a board of this size at which a move can be made. In some problems each case defines its
     * own moves, such as "flip K neighbouring cells". A case with a large K then has fewer positions than this.
     */
    public MovePositions positions() {
        return MovePositions.of(boards.puzzle(), boards.size());
    }

    /**
     * Returns whether a case of this size may be unsolvable. The size alone cannot decide this if each case defines its
     * own moves, or if boards can have missing cells. The method then returns true for any size above one cell.
     */
    public boolean mayBeUnsolvable() {
        boolean movesVary = problem.format().moveBounds() != null
                || !problem.format().hole().isEmpty();
        return movesVary ? boards.size().cells() > 1 : boards.puzzle().randomUnsolvableRate(boards.size()) > 0;
    }

    /**
     * Estimates the number of steps needed to solve one board for one goal. Finding the shortest solution takes one
     * step for each cell of each solution. Finding any solution takes one step for each cell. A graph takes the steps
     * of a Gaussian elimination.
     */
    double work() {
        double cells = boards.size().cells();
        if (problem.format().moveBounds() instanceof LinkBounds) {
            return cells * Math.max(1, cells * cells / Long.SIZE);
        }
        return problem.answers().asksMinimum() ? cells * solutions : cells;
    }

    /**
     * Estimates the time needed to solve one case, in abstract steps. It starts from {@link #work}, and allows for
     * extra colours, extra goals and choosing between equally short solutions. flipbatch uses an estimate instead of a
     * clock, so that every machine generates the same tests.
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
