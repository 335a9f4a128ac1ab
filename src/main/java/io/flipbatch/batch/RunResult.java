package io.flipbatch.batch;

import io.flipbatch.batch.rows.OutputOptions;
import io.flipbatch.batch.stats.Counts;
import io.flipbatch.batch.stats.Tally;
import io.flipbatch.input.files.UnreadFiles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a whole run, from which the summaries, the report and the exit code are made.
 *
 * @param unread the files in the input folders that were not read
 * @param tally the statistics of all inputs that were solved or skipped as unchanged
 * @param newTally the statistics of only the inputs that are {@linkplain InputResult#isNew new}
 * @param stop the reason why the run could not finish, or null if it finished
 */
public record RunResult(
        Instant started,
        double wallSeconds,
        List<InputResult> inputs,
        UnreadFiles unread,
        Tally tally,
        Tally newTally,
        Thresholds thresholds,
        OutputOptions output,
        @Nullable Stop stop) {
    /** The reason why a run could not finish, and the exit code for that reason. */
    public record Stop(String reason, int exit) {}

    /** Returns the result of a run that could not finish. The result lists no inputs, even if some were solved. */
    public static RunResult stopped(Instant started, double wallSeconds, Stop stop) {
        UnreadFiles unread = new UnreadFiles(List.of(), List.of());
        Tally nothing = new Tally();
        Thresholds limits = new Thresholds(0, 1);
        return new RunResult(
                started, wallSeconds, List.of(), unread, nothing, nothing, limits, OutputOptions.DEFAULTS, stop);
    }

    /**
     * Returns the exit code: 0 if all is well, 1 if some data needs attention, and 3 if an input failed. A run that
     * could not finish has the exit code of its {@link Stop}.
     */
    public int exit() {
        if (stop != null) {
            return stop.exit();
        }
        if (count(InputState.FAILED) > 0) {
            return 3;
        }
        return inputsNeedingAttention().isEmpty() ? 0 : 1;
    }

    public String status() {
        return switch (exit()) {
            case 0 -> "ok";
            case 1 -> "attention";
            default -> "failed";
        };
    }

    /**
     * Returns the record counts of the inputs that are new to the user. This leaves out each unchanged input that an
     * earlier run has already solved and reported.
     */
    public Counts newCounts() {
        return newTally.counts();
    }

    /**
     * Returns a copy of this result without the unchanged inputs that an earlier run has already reported. The reports
     * show the figures of this copy first, so that the user sees what is new.
     */
    public RunResult newPart() {
        List<InputResult> newInputs = inputs.stream().filter(InputResult::isNew).toList();
        return new RunResult(started, wallSeconds, newInputs, unread, newTally, newTally, thresholds, output, stop);
    }

    /** Returns whether the run skipped an input that an earlier run has already reported. */
    public boolean hasOldInputs() {
        return !inputs.stream().allMatch(InputResult::isNew);
    }

    /** Returns the inputs in the order in which reports list them: failed, then new, and then unchanged. */
    public List<InputResult> inputsByUrgency() {
        return inputs.stream()
                .sorted(Comparator.comparing((InputResult input) -> input.state() != InputState.FAILED)
                        .thenComparing(input -> !input.isNew())
                        .thenComparing(input -> thresholds.exceededBy(input).isEmpty()))
                .toList();
    }

    /** Returns the inputs that need attention: first those that failed, and then those that exceed a threshold. */
    public List<FlaggedInput> inputsNeedingAttention() {
        List<FlaggedInput> concerns = new ArrayList<>();
        for (InputResult input : inputsByUrgency()) {
            List<String> exceeded = thresholds.exceededBy(input);
            if (input.failure() != null) {
                concerns.add(new FlaggedInput(input.name(), input.failure(), true));
            } else if (!exceeded.isEmpty()) {
                concerns.add(new FlaggedInput(input.name(), String.join("; ", exceeded), false));
            }
        }
        return concerns;
    }

    public long count(InputState state) {
        return inputs.stream().filter(input -> input.state() == state).count();
    }

    /** Returns how many records this run solved. Records of inputs that were skipped as unchanged do not count. */
    public long recordsSolvedInThisRun() {
        return inputs.stream()
                .filter(input -> input.state() == InputState.DONE)
                .mapToLong(input -> input.counts().records())
                .sum();
    }

    public long recordsPerSecond() {
        return Math.round(recordsSolvedInThisRun() / wallSeconds);
    }
}
