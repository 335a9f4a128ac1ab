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
 * <p>An input is reported, in the log and the history, once its results are safely stored. Usually the run waits for
 * that before it starts the next input. In a run with many small inputs, it solves the next inputs meanwhile. Inputs
 * are always reported in their order.
 */
public final class Run {
    private static final Logger LOG = LoggerFactory.getLogger(Run.class);

    /**
     * The maximum length of the queue of inputs that are solved but not yet stored on disk. The run solves further
     * inputs while this queue has room. The queue needs a limit because each input in it keeps three files open.
     *
     * <p>A run with this many inputs or fewer would gain little time by working ahead. Such a run stores each input's
     * results before it starts the next input, so that its log never mixes the lines of two inputs.
     */
    private static final int MOST_WAITING = 64;

    /**
     * The size limit for a small input file. Solving a small file is usually faster than syncing its results to disk,
     * so a run with many inputs may solve it while earlier results are still being stored.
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
        boolean hasManyInputs = inputs.list().size() > MOST_WAITING;
        for (Input input : inputs.list()) {
            long length = Progress.length(input);
            // A small input may start while earlier results are still being written to disk. A large input must wait,
            // because this thread also logs the earlier inputs as done, and a long solve would delay those log lines. A
            // pipe has the length 0 but may be very slow, so it waits too.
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

    /** Marks the earlier output of an input that failed as outdated, and returns the input's result. */
    private InputResult fail(Input input, IOException failure, double seconds) {
        // An exception other than BadInput means that the results could not be written, for example because the disk is
        // full. The input itself may be fine, so the results file of an earlier run is left in place. Only the earlier
        // summary is marked as outdated, because the input may have changed since that run.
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
