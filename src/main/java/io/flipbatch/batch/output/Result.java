package io.flipbatch.batch.output;

import static java.util.Objects.requireNonNull;

import io.flipbatch.input.Entry;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.attempt.Grade;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What became of one record.
 *
 * @param outcome null for a rejected record
 * @param grade null where there is no attempt to grade
 */
public record Result(
        Entry entry,
        @Nullable Outcome outcome,
        Check check,
        @Nullable Grade grade) {
    /** Why the record needs a person's attention, or null if it does not. */
    public @Nullable String reason() {
        if (entry instanceof Entry.Rejected rejected) {
            return rejected.fault().reason();
        }
        if (check == Check.WRONG && entry instanceof Entry.Valid valid) {
            OptionalInt answer = requireNonNull(outcome).answer();
            return "expected " + valid.expected().orElseThrow() + ", but "
                    + (answer.isPresent() ? "the right answer is " + answer.getAsInt() : "there is a solution");
        }
        if (outcome instanceof Outcome.Unproven unproven) {
            OptionalLong effort = unproven.effort();
            return "the board is solvable, but proving its minimum "
                    + (effort.isPresent() ? "needs about --effort " + effort.getAsLong() : "is beyond any effort");
        }
        return null;
    }
}
