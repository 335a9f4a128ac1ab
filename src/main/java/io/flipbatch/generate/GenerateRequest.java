package io.flipbatch.generate;

import io.flipbatch.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of the {@code generate} command, which describe the data set to make.
 *
 * @param unsolvableRate the exact share of levels that have no solution, or null for the default. The default is 0 with
 *     {@code --answer}. Without {@code --answer}, levels are unsolvable as often as random boards are
 * @param answers the value of {@code --answer}, or null if it was not given. For example, 5..8 asks for levels whose
 *     shortest solution has 5 to 8 moves
 * @param distinct whether to forbid duplicate levels, including rotated and mirrored copies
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
