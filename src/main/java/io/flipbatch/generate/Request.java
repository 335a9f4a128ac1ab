package io.flipbatch.generate;

import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data set that is asked for.
 *
 * @param unsolvableRate the exact share without a solution; by default none where there are {@code answers}, and else
 *     that of uniformly random instances
 * @param answers the range of every solvable level's minimum, or null for any
 * @param distinct whether no level may repeat another, even turned or mirrored
 */
public record Request(
        List<Puzzle> puzzles,
        SizeChoice sizes,
        long count,
        @Nullable Double unsolvableRate,
        @Nullable Answers answers,
        boolean distinct,
        long seed) {

    /** Whether it may turn out only on the way that there are too few levels. */
    public boolean mayRunOut() {
        return distinct || answers != null;
    }
}
