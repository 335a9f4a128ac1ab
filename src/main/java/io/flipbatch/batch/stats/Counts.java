package io.flipbatch.batch.stats;

import org.jspecify.annotations.Nullable;

/** How many records met each fate. A mismatched record also counts under its status. */
public record Counts(long solved, long unsolvable, long unproven, long rejected, long mismatched) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0);

    public long records() {
        return valid() + rejected;
    }

    public long valid() {
        return solved + unsolvable + unproven;
    }

    /** The unsolvable share of the valid records, or null if there are none. */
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
}
