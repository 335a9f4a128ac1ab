package io.flipbatch.problem.cases;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Objects;
import java.util.Random;

/** Makes cases whose boards have holes. */
public final class CasesWithHoles {
    private CasesWithHoles() {}

    /** A case with holes at random places, but for one cell, and with so many presses at most. */
    public static Setup solvable(BoardGenerator boards, int mostPresses, Random random) {
        Size size = boards.size();
        double share = random.nextDouble() / 2;
        int kept = random.nextInt(size.cells());
        Board whole = boards.goal(random);
        Board board =
                boards.board(cell -> cell != kept && random.nextDouble() < share ? Board.HOLE : whole.state(cell));
        String target = boards.hasTarget() ? board.toString() : "";
        Instance solved = boards.puzzle().read(new Setup(size, board.toString(), target));
        random.ints(Math.min(mostPresses, boards.mostMoves()), 0, size.cells())
                .mapToObj(solved::moveAt)
                .filter(Objects::nonNull)
                .forEach(move -> move.undoOn(board));
        return new Setup(size, board.toString(), target);
    }

    /** Such a case with one cell changed, so that it may have no solution. */
    public static Setup nearMiss(BoardGenerator boards, int mostPresses, Random random) {
        return BoardGenerator.advanced(
                boards.puzzle(),
                solvable(boards, mostPresses, random),
                random.nextInt(boards.size().cells()),
                1);
    }
}
