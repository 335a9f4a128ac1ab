package io.flipbatch.puzzle.lightsout.parity;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Runs the scans of one {@link ParityProof} on all threads of the caller's fork-join pool, and counts their steps
 * against the user's effort limit.
 *
 * <p>A scan is divided into parts, and the parts run in rounds of fixed sizes. A part never uses the results of other
 * parts in the same round. So the number of steps, and therefore the outcome, is the same on any number of threads.
 */
final class ParallelScans {
    /** Thrown when the search has used all the steps that it is allowed. It is expected, so it has no stack trace. */
    static final class OutOfSteps extends Exception {
        OutOfSteps() {
            super(null, null, false, false);
        }
    }

    /**
     * The most parts that run in one parallel round. A larger round keeps more threads busy, but delays the sharing of
     * better solutions and the progress reports.
     */
    private static final int MAX_PARTS_PER_ROUND = 256;

    private final AtomicLong stepsLeft;
    private final int plannedScans;
    private final DoubleConsumer progress;
    private int finishedScans;

    ParallelScans(long effort, int plannedScans, DoubleConsumer progress) {
        stepsLeft = new AtomicLong(effort);
        this.plannedScans = plannedScans;
        this.progress = progress;
    }

    long stepsLeft() {
        return stepsLeft.get();
    }

    /**
     * Runs all the parts of one scan. The first round has one part, and the rounds then double in size, so that most
     * parts can use what the early parts found.
     *
     * @param part runs the part with a given number, and returns the steps that it took
     * @throws OutOfSteps if the steps exceed the effort limit
     */
    void run(int parts, IntToLongFunction part, Runnable afterEachRound) throws OutOfSteps {
        int done = 0;
        while (done < parts) {
            int roundSize = Math.min(parts - done, Math.max(1, Math.min(done, MAX_PARTS_PER_ROUND)));
            if (roundSize == 1) {
                runPart(part, done);
            } else {
                IntStream.range(done, done + roundSize).parallel().forEach(number -> runPart(part, number));
            }
            if (stepsLeft() < 0) {
                throw new OutOfSteps();
            }
            afterEachRound.run();
            done += roundSize;
            if (roundSize > 1) {
                progress.accept(Math.min(1, (finishedScans + (double) done / parts) / plannedScans));
            }
        }
        finishedScans++;
    }

    private void runPart(IntToLongFunction part, int number) {
        if (stepsLeft() >= 0) {
            stepsLeft.addAndGet(-part.applyAsLong(number));
        }
    }
}
