package io.flipbatch.batch;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.puzzle.attempt.UnreadableReason;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.List;

/**
 * Says how many rejected records, and what share of unsolvable boards, an input may have. An input above either limit
 * makes the run exit with code 1. Two other faults are never tolerated, and always cause exit code 1: a wrong expected
 * answer, and a board whose minimum number of moves could not be proved.
 */
public record Thresholds(long maxRejects, double maxUnsolvableRate, Scope scope) {
    /**
     * Says which inputs are checked against the limits: all of them, or only the new ones. An input is not new if it is
     * unchanged and an earlier run has already reported it.
     */
    public enum Scope {
        ALL,
        NEW
    }

    /** Creates limits that apply to all inputs. */
    public Thresholds(long maxRejects, double maxUnsolvableRate) {
        this(maxRejects, maxUnsolvableRate, Scope.ALL);
    }

    public Thresholds withScope(Scope other) {
        return new Thresholds(maxRejects, maxUnsolvableRate, other);
    }

    /** Returns a short phrase for each thing in the input that needs attention, such as "3 rejected records". */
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
