package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Size;

/**
 * Describes one board size of a problem, such as 5x5: how many solutions its boards have, and how long they take to
 * solve. Times are estimated and never measured, because every machine must generate the same tests.
 *
 * @param boards generates boards of this size. If each case states its own rule, such as how many cells a move flips,
 *     these boards have the simplest rule allowed
 * @param solutions how many ways there are to turn a solvable board into a given goal, such as 4 for 5x5 Lights Out. If
 *     each case has its own graph of lamps, the number varies, and this is an upper bound
 */
public record AnalysedSize(Problem problem, BoardGenerator boards, double solutions) {
    /** A board size counts as slow if solving one board takes more steps than this. Slow sizes are tried last. */
    private static final int SLOW_STEPS = 50_000;

    /** The highest {@link #cost} that a generated test should have. It corresponds to about 0.1 seconds of solving. */
    static final double COST_LIMIT = 1L << 31;

    static AnalysedSize of(Problem problem, Size size) {
        BoardGenerator boards = problem.format().boards(size);
        double solutions = problem.format().moveBounds() instanceof LinkBounds
                ? Math.pow(problem.format().colours(), size.cells() - 1.0)
                : boards.puzzle().solutionCount(size).doubleValue();
        return new AnalysedSize(problem, boards, solutions);
    }

    /** Returns the positions on a board of this size at which a move can be made. */
    public MovePositions positions() {
        return MovePositions.of(boards.puzzle(), boards.size());
    }

    /**
     * Returns whether a board of this size may be unsolvable. In some problems the size alone does not tell, because
     * each case has its own moves or has holes in its grid. For these problems, the result is true for every size
     * larger than one cell.
     */
    public boolean mayBeUnsolvable() {
        boolean movesVary = problem.format().moveBounds() != null
                || !problem.format().hole().isEmpty();
        return movesVary ? boards.size().cells() > 1 : boards.puzzle().randomUnsolvableRate(boards.size()) > 0;
    }

    /** Returns whether the solver must compare several solutions of each board to find the shortest. */
    boolean comparesSolutions() {
        return problem.answers().asksMinimum() && solutions > 1;
    }

    /** Estimates the number of steps needed to solve one board. A graph is solved by Gaussian elimination. */
    double steps() {
        double cells = boards.size().cells();
        if (problem.format().moveBounds() instanceof LinkBounds) {
            return cells * Math.max(1, cells * cells / Long.SIZE);
        }
        return problem.answers().asksMinimum() ? cells * solutions : cells;
    }

    /** Estimates the time needed to solve one board, as the number of steps multiplied by the cost of a step. */
    double cost() {
        // The solver handles 64 cells at once if there are two colours, but only 8 cells if there are more.
        int colourFactor = problem.format().colours() > 2 ? 8 : 1;
        // Choosing among equally short solutions is slow, because they must be compared cell by cell.
        int tieBreakFactor = problem.answers().hasTieBreak() ? 256 : 1;
        return steps() * Math.max(1, problem.format().goalColours().length) * colourFactor * tieBreakFactor;
    }

    public boolean isSlow() {
        return steps() > SLOW_STEPS;
    }

    /** Returns whether a random board of this size may take more than about a tenth of a second to solve. */
    public boolean isVerySlow() {
        return cost() > COST_LIMIT;
    }
}
