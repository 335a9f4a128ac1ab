package io.flipbatch.batch.stats;

import io.flipbatch.batch.result.AnswerCheck;
import io.flipbatch.batch.result.Result;
import io.flipbatch.puzzle.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The number of records with each status. A record whose expected answer is wrong is counted twice: once under its
 * status, such as {@code solved}, and once under {@code mismatched}.
 */
public record Counts(long solved, long unsolvable, long unproven, long rejected, long mismatched) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0);

    /** Returns the counts for a single record. */
    static Counts of(Result result) {
        Outcome outcome = result.outcome();
        return new Counts(
                outcome instanceof Outcome.Solved ? 1 : 0,
                outcome instanceof Outcome.Unsolvable ? 1 : 0,
                outcome instanceof Outcome.Unproven ? 1 : 0,
                outcome == null ? 1 : 0,
                result.check() == AnswerCheck.WRONG ? 1 : 0);
    }

    public long records() {
        return valid() + rejected;
    }

    public long valid() {
        return solved + unsolvable + unproven;
    }

    /** Returns the share of valid records that are unsolvable, or null if there are no valid records. */
    public @Nullable Double unsolvableRate() {
        return valid() == 0 ? null : (double) unsolvable / valid();
    }

    public Counts plus(Counts other) {
        return new Counts(
                solved + other.solved,
                unsolvable + other.unsolvable,
                unproven + other.unproven,
                rejected + other.rejected,
                mismatched + other.mismatched);
    }

    public Counts minus(Counts other) {
        return new Counts(
                solved - other.solved,
                unsolvable - other.unsolvable,
                unproven - other.unproven,
                rejected - other.rejected,
                mismatched - other.mismatched);
    }
}
