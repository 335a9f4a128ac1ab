package io.flipbatch.generate;

import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes the data set that the user asks the {@code generate} command for.
 *
 * @param unsolvableRate the exact share of levels that have no solution. If it is null and {@code answers} is given,
 *     every level is solvable. If both are null, the share is what random boards naturally have
 * @param answers the range for the minimum number of moves of every solvable level, or null for any number
 * @param distinct whether every level must differ from the others, even when it is rotated or mirrored
 */
public record GenerateRequest(
        List<Puzzle> puzzles,
        SizeChoice sizes,
        long count,
        @Nullable Double unsolvableRate,
        @Nullable AnswerRange answers,
        boolean distinct,
        long seed) {

    /** Returns whether the run could fail partway through its output, because too few levels meet the request. */
    public boolean mayRunOut() {
        return distinct || answers != null;
    }
}
