package io.flipbatch.batch.run;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.PuzzleFigures;
import io.flipbatch.batch.stats.Tally;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What became of one input.
 *
 * @param failure why it failed, if it did
 */
public record InputResult(
        String name,
        InputState state,
        Counts counts,
        SortedMap<String, PuzzleFigures> puzzles,
        double wallSeconds,
        @Nullable String failure) {
    public static InputResult of(String name, InputState state, Tally tally, double wallSeconds) {
        return new InputResult(name, state, tally.counts(), tally.figures(), wallSeconds, null);
    }

    static InputResult failed(String name, String failure, double wallSeconds) {
        return new InputResult(name, InputState.FAILED, Counts.NONE, new TreeMap<>(), wallSeconds, failure);
    }
}
