package io.flipbatch.batch;

import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.UnreadFiles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of a whole run. The tally covers the inputs that were done or skipped.
 *
 * @param stop what ended the run, if it could not finish
 */
public record RunResult(
        Instant started,
        double wallSeconds,
        List<InputResult> inputs,
        UnreadFiles unread,
        Tally tally,
        Thresholds thresholds,
        @Nullable Stop stop) {
    /** Why a run could not finish, and the exit code that it ends with. */
    public record Stop(String reason, int exit) {}

    /** A run that finished. */
    public RunResult(
            Instant started,
            double wallSeconds,
            List<InputResult> inputs,
            UnreadFiles unread,
            Tally tally,
            Thresholds thresholds) {
        this(started, wallSeconds, inputs, unread, tally, thresholds, null);
    }

    /** A run that could not finish. It vouches for no input. */
    public static RunResult stopped(Instant started, double wallSeconds, Stop stop) {
        return new RunResult(
                started,
                wallSeconds,
                List.of(),
                new UnreadFiles(List.of(), List.of()),
                new Tally(),
                new Thresholds(0, 1),
                stop);
    }

    public int exit() {
        if (stop != null) {
            return stop.exit();
        }
        return count(InputState.FAILED) > 0 ? 3 : concerns().isEmpty() ? 0 : 1;
    }

    public String status() {
        return switch (exit()) {
            case 0 -> "ok";
            case 1 -> "attention";
            default -> "failed";
        };
    }

    /** The counts of the inputs that no earlier run has reported. */
    public Counts newCounts() {
        return inputs.stream()
                .filter(InputResult::isNew)
                .map(InputResult::counts)
                .reduce(Counts.NONE, Counts::plus);
    }

    /** The failed inputs, then those whose data needs attention. */
    public List<InputConcern> concerns() {
        List<InputConcern> concerns = new ArrayList<>();
        for (InputResult input : inputs) {
            List<String> exceeded = thresholds.exceededBy(input);
            if (input.failure() != null) {
                concerns.add(new InputConcern(input.name(), input.failure(), true));
            } else if (!exceeded.isEmpty()) {
                concerns.add(new InputConcern(input.name(), String.join("; ", exceeded), false));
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
