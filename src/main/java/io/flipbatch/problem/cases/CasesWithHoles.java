package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Objects;
import java.util.Random;

/**
 * Makes random cases whose boards have holes, for {@link CaseMakers} and {@link RandomCases}. A hole is a missing cell,
 * which has no colour and cannot be pressed.
 */
final class CasesWithHoles {
    private CasesWithHoles() {}

    /**
     * Returns a case with holes at random cells that can be solved with at most {@code mostPresses} presses. At least
     * one cell is not a hole.
     */
    static Setup solvable(BoardGenerator boards, int mostPresses, Random random) {
        Size size = boards.size();
        double holeProbability = random.nextDouble() / 2;
        int neverHole = random.nextInt(size.cells());
        Board goal = boards.goal(random);
        Board board = boards.board(
                cell -> cell != neverHole && random.nextDouble() < holeProbability ? Board.HOLE : goal.state(cell));
        String target = boards.hasTarget() ? board.toString() : "";
        Instance solved = boards.puzzle().read(new Setup(size, board.toString(), target));
        random.ints(Math.min(mostPresses, boards.mostMoves()), 0, size.cells())
                .mapToObj(solved::moveAt)
                .filter(Objects::nonNull)
                .forEach(move -> move.undoOn(board));
        return new Setup(size, board.toString(), target);
    }

    /** Returns a solvable case with holes in which one random cell is then changed, so that it may be unsolvable. */
    static Setup nearMiss(BoardGenerator boards, int mostPresses, Random random) {
        return BoardGenerator.advanced(
                boards.puzzle(),
                solvable(boards, mostPresses, random),
                random.nextInt(boards.size().cells()),
                1);
    }
}
