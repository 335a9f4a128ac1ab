package io.flipbatch.batch;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleFigures;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.input.ColumnUse;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What became of one input.
 *
 * @param isNew whether this run is the first to report it: it was solved or failed now, or solved by a run that was
 *     killed
 * @param failure why it failed, if it did
 */
public record InputResult(
        String name,
        InputState state,
        boolean isNew,
        Counts counts,
        SortedMap<String, PuzzleFigures> puzzles,
        ColumnUse columns,
        long checked,
        VerdictCounts attempts,
        double wallSeconds,
        @Nullable String failure) {
    public static InputResult of(String name, InputState state, Tally tally, double wallSeconds) {
        return of(name, state, state != InputState.SKIPPED, tally, wallSeconds, null);
    }

    /** An input that is skipped, but whose results have never been reported. */
    static InputResult unreported(String name, Tally tally, double wallSeconds) {
        return of(name, InputState.SKIPPED, true, tally, wallSeconds, null);
    }

    static InputResult failed(String name, String failure, double wallSeconds) {
        return of(name, InputState.FAILED, true, new Tally(), wallSeconds, failure);
    }

    private static InputResult of(
            String name, InputState state, boolean isNew, Tally tally, double wallSeconds, @Nullable String failure) {
        return new InputResult(
                name,
                state,
                isNew,
                tally.counts(),
                tally.figures(),
                tally.columns(),
                tally.checked(),
                tally.attempts().counts(),
                wallSeconds,
                failure);
    }
}
