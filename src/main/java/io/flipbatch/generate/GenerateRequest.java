package io.flipbatch.generate;

import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data set that the user asks for.
 *
 * @param unsolvableRate the exact share of levels that have no solution. If it is null, the share is 0 when {@code
 *     answers} is given, and otherwise that of uniformly random instances
 * @param answers the range for the minimum of every solvable level, or null for any minimum
 * @param distinct whether every level must differ from the others, even when it is turned or mirrored
 */
public record GenerateRequest(
        List<Puzzle> puzzles,
        SizeChoice sizes,
        long count,
        @Nullable Double unsolvableRate,
        @Nullable AnswerRange answers,
        boolean distinct,
        long seed) {

    /** Returns whether generation could run out of suitable levels after it has started to write. */
    public boolean mayRunOut() {
        return distinct || answers != null;
    }
}
