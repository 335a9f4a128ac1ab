package io.flipbatch.batch;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.puzzle.attempt.UnreadableReason;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.List;

/** The limits past which an input is a {@link InputConcern}. Unproven and mismatched records always make it one. */
public record Thresholds(long maxRejects, double maxUnsolvableRate, Scope scope) {
    /** The inputs that are held to the limits. */
    public enum Scope {
        ALL,
        NEW
    }

    /** Limits for all inputs. */
    public Thresholds(long maxRejects, double maxUnsolvableRate) {
        this(maxRejects, maxUnsolvableRate, Scope.ALL);
    }

    public Thresholds within(Scope other) {
        return new Thresholds(maxRejects, maxUnsolvableRate, other);
    }

    /** What needs attention in an input, in a few words each. */
    public List<String> exceededBy(InputResult input) {
        if (scope == Scope.NEW && !input.isNew()) {
            return List.of();
        }
        Counts counts = input.counts();
        List<String> exceeded = new ArrayList<>();
        if (counts.rejected() > maxRejects) {
            String limit = maxRejects == 0 ? "" : ", over the limit of " + Phrases.number(maxRejects);
            exceeded.add(Phrases.count(counts.rejected(), "rejected record") + limit);
        }
        if (counts.mismatched() > 0) {
            exceeded.add(Phrases.count(counts.mismatched(), "wrong expected answer"));
        }
        if (counts.unproven() > 0) {
            exceeded.add(Phrases.count(counts.unproven(), "unproven board") + ", beyond --effort");
        }
        for (UnreadableReason reason : List.of(UnreadableReason.NEEDS_NOTATION, UnreadableReason.NEEDS_ORIGIN)) {
            long attempts = input.attempts().unreadableFor(reason);
            if (attempts > 0) {
                exceeded.add(Phrases.count(attempts, "unreadable attempt")
                        + (attempts == 1 ? " that " : ", and each ")
                        + reason.words());
            }
        }
        Double rate = counts.unsolvableRate();
        if (rate != null && rate > maxUnsolvableRate) {
            exceeded.add(
                    Phrases.percent(rate) + " unsolvable, over the limit of " + Phrases.percent(maxUnsolvableRate));
        }
        return exceeded;
    }
}
