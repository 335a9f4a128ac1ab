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
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * Solves the inputs of a run one after another, and adds up their statistics. If one input fails, the run goes on with
 * the remaining inputs.
 */
public final class Run {
    private static final Logger LOG = LoggerFactory.getLogger(Run.class);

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
        Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Stopwatch stopwatch = new Stopwatch();
        List<InputResult> results = new ArrayList<>();
        for (Input input : inputs.list()) {
            long end = progress.doneBytes() + Progress.length(input);
            progress.begin(input.name());
            InputResult result;
            MDC.MDCCloseable logContext = RunLog.about(input.name());
            try (logContext) {
                result = solveOrSkip(input, thresholds);
            }
            // Count any unread bytes of this input as done. Otherwise the progress display would never reach 100% after
            // an input was skipped or failed.
            progress.advance(Math.max(0, end - progress.doneBytes()));
            destination.addToHistory(started, result);
            results.add(result);
        }
        if (total.rejects().containsKey(FaultCode.WRONG_ENCODING)) {
            LOG.info("some cells did not decode; name the encoding, as in --encoding MS949 or --encoding windows-1252");
        }
        RunResult run = new RunResult(
                started, stopwatch.seconds(), results, inputs.unread(), total, newTotal, thresholds, null);
        RunLog.skipped(run);
        return run;
    }

    private InputResult solveOrSkip(Input input, Thresholds thresholds) {
        Stopwatch stopwatch = new Stopwatch();
        try {
            Optional<Tally> earlierTally = destination.reusableTally(input);
            Tally tally = earlierTally.isPresent() ? earlierTally.get() : destination.solve(input, batch, progress);
            total.add(tally);
            InputState state = earlierTally.isPresent() ? InputState.SKIPPED : InputState.DONE;
            InputResult result = earlierTally.isPresent() && destination.isUnreported(input)
                    ? InputResult.unreported(input.name(), tally, stopwatch.seconds())
                    : InputResult.of(input.name(), state, tally, stopwatch.seconds());
            if (result.isNew()) {
                newTotal.add(tally);
            }
            RunLog.finished(result, tally, thresholds);
            return result;
        } catch (BadInput e) {
            markStale(input, true);
            return failed(input, FileErrors.cause(e), stopwatch);
        } catch (IOException e) {
            // The results could not be written, for example because the disk is full. The input itself may be fine, so
            // the results file of an earlier run is left in place. Only the earlier summary is marked as outdated,
            // because the input may have changed since that run.
            markStale(input, false);
            return failed(input, "cannot write its results: " + FileErrors.describe(e), stopwatch);
        }
    }

    private void markStale(Input input, boolean resultsToo) {
        try {
            destination.markStale(input, resultsToo);
        } catch (IOException e) {
            LOG.warn("{}: any earlier results are still in place", SafeText.text(input.name()));
        }
    }

    private static InputResult failed(Input input, String reason, Stopwatch stopwatch) {
        LOG.error("{}: {}", SafeText.text(input.name()), SafeText.text(reason));
        return InputResult.failed(input.name(), reason, stopwatch.seconds());
    }
}
