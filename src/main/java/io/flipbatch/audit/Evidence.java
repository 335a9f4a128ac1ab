package io.flipbatch.audit;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The boards that the HTML report draws beside a {@link Finding}, so that the reader can see that the finding is
 * correct. Only boards of at most {@link #MAX_ROWS} rows and {@link #MAX_COLUMNS} columns are drawn.
 */
public sealed interface Evidence {
    int MAX_COLUMNS = 40;
    int MAX_ROWS = 20;

    Puzzle puzzle();

    /**
     * A start board together with a shortest solution.
     *
     * @param goal the board after all the moves have been played
     * @param moves the moves of the solution, which have been checked by playing them on the start board
     */
    record Solved(Puzzle puzzle, Board start, Board goal, List<Move> moves) implements Evidence {}

    /** A start board that cannot be solved, and the {@linkplain Instance#proof proof} that it cannot. */
    record Unsolvable(Puzzle puzzle, Board start, String proof) implements Evidence {}

    /** A start board, and the start board of an earlier record that it duplicates. */
    record Duplicate(Puzzle puzzle, Board earlier, Board start) implements Evidence {}

    /**
     * Returns what the report should draw for a board: its shortest solution, or the proof that it is unsolvable.
     * Returns null if the board is too large to draw, or if the solver gave up.
     */
    static @Nullable Evidence of(Instance instance, Outcome outcome) {
        if (!isSmall(instance)) {
            return null;
        }
        if (outcome instanceof Outcome.Unsolvable) {
            return new Unsolvable(
                    instance.puzzle(), instance.start(), instance.proof().orElse(""));
        }
        if (!(outcome instanceof Outcome.Solved solved)) {
            return null;
        }
        instance.replay(solved);
        List<Move> moves = solved.moves().stream().toList();
        Board goal = instance.start();
        moves.forEach(move -> move.playOn(goal));
        return new Solved(instance.puzzle(), instance.start(), goal, moves);
    }

    /** Returns whether the board is small enough to draw. */
    static boolean isSmall(Instance instance) {
        return instance.size().columns() <= MAX_COLUMNS && instance.size().rows() <= MAX_ROWS;
    }
}
