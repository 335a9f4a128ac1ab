package io.flipbatch.audit;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lets a reader see who is right about a small instance.
 *
 * @param goal the cells after the moves, or null if there is no solution
 * @param moves one shortest sequence, replayed by the plain rules
 */
public record Evidence(Puzzle puzzle, Board start, @Nullable Board goal, List<Move> moves) {
    private static final int MOST_COLUMNS = 40;
    private static final int MOST_ROWS = 20;

    static @Nullable Evidence of(Instance instance, Outcome outcome) {
        if (instance.size().columns() > MOST_COLUMNS || instance.size().rows() > MOST_ROWS) {
            return null;
        }
        if (!(outcome instanceof Outcome.Solved solved)) {
            return outcome instanceof Outcome.Unsolvable
                    ? new Evidence(instance.puzzle(), instance.start(), null, List.of())
                    : null;
        }
        instance.replay(solved);
        List<Move> moves = solved.moves().stream().toList();
        Board goal = instance.start();
        moves.forEach(move -> move.playOn(goal));
        return new Evidence(instance.puzzle(), instance.start(), goal, moves);
    }
}
