package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Size;

/**
 * The facts that all cases of one board size share, such as the cost of solving one. {@link TestSizes#of} caches them.
 *
 * @param boards generates boards of this size. If cases declare their own moves, it uses the simplest moves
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

    /** Returns the positions at which a move can be made. No case of this size has more moves than these. */
    public MovePositions positions() {
        return MovePositions.of(boards.puzzle(), boards.size());
    }

    /** Returns whether some board of this size may have no solution, with suitable declared moves or holes. */
    public boolean mayBeUnsolvable() {
        boolean movesVary = problem.format().moveBounds() != null
                || !problem.format().hole().isEmpty();
        return movesVary ? boards.size().cells() > 1 : boards.puzzle().randomUnsolvableRate(boards.size()) > 0;
    }

    /**
     * Returns an estimate of the work to solve a case for one goal. For a minimum, it is the number of cells times the
     * number of solutions to compare. For a graph, it is the number of steps of Gaussian elimination.
     */
    double work() {
        double cells = boards.size().cells();
        if (problem.format().moveBounds() instanceof LinkBounds) {
            return cells * Math.max(1, cells * cells / Long.SIZE);
        }
        return problem.answers().asksMinimum() ? cells * solutions : cells;
    }

    /**
     * Returns an estimate of the time to solve a case: {@link #work}, scaled for the colours, goals and tie-break.
     * Tests are planned with this estimate and not with a clock, so that every machine generates the same tests.
     */
    double cost() {
        // A machine word holds 64 cells if there are two colours, but only 8 cells if there are more. Choosing between
        // equally short solutions is much slower, because every solution must be unpacked.
        int colourFactor = problem.format().colours() > 2 ? 8 : 1;
        int tieBreakFactor = problem.answers().leastPresses() ? 256 : 1;
        return work() * Math.max(1, problem.format().goalColours().length) * colourFactor * tieBreakFactor;
    }

    /** Returns whether proving the minimum of a random solvable case is slow, or not feasible at all. */
    public boolean isHard() {
        return cost() > TestSizes.HARD_COST;
    }
}
