package io.flipbatch.batch.run;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.source.Unread;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What became of a whole run. The tally covers the inputs that were done or skipped. */
public record RunResult(
        Instant started,
        double wallSeconds,
        List<InputResult> inputs,
        Unread unread,
        Tally tally,
        Thresholds thresholds) {
    /** The failed inputs, then those whose data needs attention. */
    public List<Concern> concerns() {
        List<Concern> concerns = new ArrayList<>();
        for (InputResult input : inputs) {
            List<String> exceeded = thresholds.exceededBy(input.counts());
            if (input.failure() != null) {
                concerns.add(new Concern(input.name(), input.failure(), true));
            } else if (!exceeded.isEmpty()) {
                concerns.add(new Concern(input.name(), String.join("; ", exceeded), false));
            }
        }
        concerns.sort(Comparator.comparing(concern -> !concern.failed()));
        return concerns;
    }

    public long count(InputState state) {
        return inputs.stream().filter(input -> input.state() == state).count();
    }

    /** The records that this run solved itself, which are all that its throughput counts. */
    public long worked() {
        return inputs.stream()
                .filter(input -> input.state() == InputState.DONE)
                .mapToLong(input -> input.counts().records())
                .sum();
    }

    public long recordsPerSecond() {
        return Math.round(worked() / wallSeconds);
    }
}
