package io.flipbatch.audit;

import io.flipbatch.duplicate.EarlierInstance;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boards that let a reader see that a finding is right. Only small ones are drawn. */
public sealed interface Evidence {
    int MOST_COLUMNS = 40;
    int MOST_ROWS = 20;

    Puzzle puzzle();

    /**
     * An instance with a shortest solution.
     *
     * @param goal the cells after the moves
     * @param moves replayed by the plain rules
     */
    record Solved(Puzzle puzzle, Board start, Board goal, List<Move> moves) implements Evidence {}

    /** An instance without a solution, and the {@linkplain Instance#proof proof} of that. */
    record Unsolvable(Puzzle puzzle, Board start, String proof) implements Evidence {}

    /** A start, beside the earlier one that it repeats. */
    record Twins(Puzzle puzzle, Board earlier, Board start) implements Evidence {}

    static @Nullable Evidence of(Instance instance, Outcome outcome) {
        if (!isSmall(instance)) {
            return null;
        }
        if (!(outcome instanceof Outcome.Solved solved)) {
            return outcome instanceof Outcome.Unsolvable
                    ? new Unsolvable(
                            instance.puzzle(),
                            instance.start(),
                            instance.proof().orElse(""))
                    : null;
        }
        instance.replay(solved);
        List<Move> moves = solved.moves().stream().toList();
        Board goal = instance.start();
        moves.forEach(move -> move.playOn(goal));
        return new Solved(instance.puzzle(), instance.start(), goal, moves);
    }

    static @Nullable Evidence ofTwins(Instance instance, EarlierInstance twin) {
        return isSmall(instance) ? new Twins(instance.puzzle(), twin.start(instance), instance.start()) : null;
    }

    private static boolean isSmall(Instance instance) {
        return instance.size().columns() <= MOST_COLUMNS && instance.size().rows() <= MOST_ROWS;
    }
}
