package io.flipbatch.batch;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleFigures;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.batch.stats.VerdictCounts;
import io.flipbatch.input.ColumnUse;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The outcome and the main statistics of one input in a run. The summaries and the report are made from these.
 *
 * @param isNew false if the input was skipped as unchanged, and the user has already seen its statistics in an earlier
 *     run's summary. True for every other input
 * @param checked how many answers were compared with an expected answer
 * @param failure the reason why the input failed, or null if it did not fail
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
    public static InputResult done(String name, Tally tally, double wallSeconds) {
        return of(name, InputState.DONE, true, tally, wallSeconds, null);
    }

    /**
     * Returns the result for an input that was skipped, because an earlier run solved it and it has not changed since.
     *
     * @param isNew true if the user has not seen this input's statistics yet. This happens if the earlier run was
     *     killed before it printed its summary
     */
    static InputResult skipped(String name, boolean isNew, Tally tally, double wallSeconds) {
        return of(name, InputState.SKIPPED, isNew, tally, wallSeconds, null);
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
