package io.flipbatch.batch;

import io.flipbatch.batch.stats.Tally;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.files.Input;
import io.flipbatch.input.files.InputFinder;
import io.flipbatch.io.FileErrors;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * Solves the inputs of a run one after another, and adds up their statistics. If one input fails, the run goes on with
 * the remaining inputs.
 *
 * <p>An input is added to the log and the history only after its results are safely on disk. Usually the run waits for
 * the disk before it starts the next input. With many small inputs, it solves the next inputs in the meantime, but
 * still logs them in order.
 */
public final class Run {
    private static final Logger LOG = LoggerFactory.getLogger(Run.class);

    /**
     * The most solved inputs that may be waiting for their results to reach the disk. There is a limit because each
     * waiting input keeps three files open.
     */
    private static final int MOST_WAITING = 64;

    /**
     * The size limit, in bytes, for a "small" input file. Solving a small file is usually faster than syncing its
     * results to disk. So the run may start a small file without waiting for the previous file's sync.
     */
    private static final int SMALL_BYTES = 1 << 16;

    /** The outcome of one input, held until the run can write it to the log and to {@code history.csv}. */
    private record Outcome(Input input, InputResult result, Tally tally) {}

    private final Batch batch;
    private final Destination destination;
    private final Progress progress;
    private final Tally total = new Tally();
    private final Tally newTotal = new Tally();

    public Run(Batch batch, Destination destination, Progress progress) {
        this.batch = batch;
        this.destination = destination;
        this.progress = progress;
        progress.watch(batch);
    }

    /** Solves or skips each input, and returns the outcome of the whole run. */
    public RunResult solveAll(InputFinder inputs, Thresholds thresholds) throws IOException {
        Instant started = destination.started();
        Stopwatch stopwatch = new Stopwatch();
        List<InputResult> results = new ArrayList<>();
        Queue<Outcome> waiting = new ArrayDeque<>();
        // Solve the next input while the previous results are being saved, but only if there are many inputs. With few
        // inputs, this would save little time and would interleave their log lines.
        boolean hasManyInputs = inputs.list().size() > MOST_WAITING;
        for (Input input : inputs.list()) {
            long length = Progress.length(input);
            // Before starting a large input, finish saving and logging the earlier inputs. If we did not, their "done"
            // lines would appear only after the large input was solved. A pipe reports the length 0 but may be very
            // slow, so it counts as large.
            boolean mayOverlap = hasManyInputs && length > 0 && length <= SMALL_BYTES;
            while (!waiting.isEmpty()
                    && (!mayOverlap
                            || waiting.size() == MOST_WAITING
                            || !destination.isStoring(waiting.element().input()))) {
                results.add(report(waiting.remove(), thresholds));
            }
            long end = progress.doneBytes() + length;
            progress.begin(input.name());
            waiting.add(solveOrSkip(input));
            // Count any unread bytes of this input as done. Otherwise the progress display would never reach 100% after
            // an input was skipped or failed.
            progress.advance(Math.max(0, end - progress.doneBytes()));
        }
        while (!waiting.isEmpty()) {
            results.add(report(waiting.remove(), thresholds));
        }
        if (total.rejects().containsKey(FaultCode.WRONG_ENCODING)) {
            LOG.info("some cells did not decode; name the encoding, as in --encoding MS949 or --encoding windows-1252");
        }
        RunResult run = new RunResult(
                started,
                stopwatch.seconds(),
                results,
                inputs.unread(),
                total,
                newTotal,
                thresholds,
                batch.options().output(),
                null);
        RunLog.skipped(run);
        return run;
    }

    private Outcome solveOrSkip(Input input) {
        Stopwatch stopwatch = new Stopwatch();
        MDC.MDCCloseable logContext = RunLog.about(input.name());
        try (logContext) {
            Tally earlier = destination.reusableTally(input).orElse(null);
            if (earlier != null) {
                boolean isNew = destination.isUnreported(input);
                return new Outcome(
                        input, InputResult.skipped(input.name(), isNew, earlier, stopwatch.seconds()), earlier);
            }
            try (ChecksummedInput bytes = batch.read(input, progress::advance)) {
                Tally tally = destination.solve(input, bytes, batch);
                return new Outcome(input, InputResult.done(input.name(), tally, stopwatch.seconds()), tally);
            }
        } catch (IOException e) {
            return new Outcome(input, fail(input, e, stopwatch.seconds()), new Tally());
        }
    }

    /** Waits until the input's results are stored, and then adds the input to the totals, the log and the history. */
    private InputResult report(Outcome outcome, Thresholds thresholds) throws IOException {
        InputResult result = outcome.result();
        try {
            destination.awaitStored(outcome.input());
        } catch (IOException e) {
            result = fail(outcome.input(), e, result.wallSeconds());
        }
        MDC.MDCCloseable logContext = RunLog.about(result.name());
        try (logContext) {
            String failure = result.failure();
            if (failure != null) {
                LOG.error("{}: {}", SafeText.text(result.name()), SafeText.text(failure));
            } else {
                total.add(outcome.tally());
                if (result.isNew()) {
                    newTotal.add(outcome.tally());
                }
                RunLog.finished(
                        result, outcome.tally(), thresholds, batch.options().output());
            }
        }
        destination.addToHistory(result);
        return result;
    }

    /**
     * Handles an input that could not be solved or saved, and returns a "failed" result. Output from an earlier run of
     * the same input is marked as outdated.
     */
    private InputResult fail(Input input, IOException failure, double seconds) {
        // Always mark the summary from an earlier run as outdated, because the input may have changed since. Mark the
        // earlier results file too if the input is bad, but not if the failure was in writing, as on a full disk.
        boolean isBadInput = failure instanceof BadInput;
        try {
            destination.markStale(input, isBadInput);
        } catch (IOException e) {
            LOG.warn("{}: any earlier results are still in place", SafeText.text(input.name()));
        }
        String reason =
                isBadInput ? FileErrors.cause(failure) : "cannot write its results: " + FileErrors.describe(failure);
        return InputResult.failed(input.name(), reason, seconds);
    }
}
