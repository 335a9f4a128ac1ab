package io.flipbatch.puzzle.lightsout.parity;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Runs the scans of one proof on all threads of the caller's pool, and counts their steps.
 *
 * <p>The parts of a scan run in rounds whose sizes are fixed, and a part learns nothing from the others of its round.
 * So the steps, and with them the outcome, are the same on any number of threads.
 */
final class ParallelScans {
    /** The steps have run out. */
    static final class OutOfSteps extends Exception {
        OutOfSteps() {
            super(null, null, false, false);
        }
    }

    private static final int MOST_PARTS = 256;

    private final AtomicLong stepsLeft;
    private final int plannedScans;
    private final DoubleConsumer progress;
    private int scans;

    ParallelScans(long effort, int plannedScans, DoubleConsumer progress) {
        stepsLeft = new AtomicLong(effort);
        this.plannedScans = plannedScans;
        this.progress = progress;
    }

    long stepsLeft() {
        return stepsLeft.get();
    }

    /**
     * Runs a scan. The first rounds are small, so that the later ones can use what they found.
     *
     * @param part does the part with a given number, and returns its steps
     */
    void run(int parts, IntToLongFunction part, Runnable afterEachRound) throws OutOfSteps {
        int done = 0;
        while (done < parts) {
            int size = Math.min(parts - done, Math.max(1, Math.min(done, MOST_PARTS)));
            if (size == 1) {
                runPart(part, done);
            } else {
                IntStream.range(done, done + size).parallel().forEach(number -> runPart(part, number));
            }
            if (stepsLeft() < 0) {
                throw new OutOfSteps();
            }
            afterEachRound.run();
            done += size;
            if (size > 1) {
                progress.accept(Math.min(1, (scans + (double) done / parts) / plannedScans));
            }
        }
        scans++;
    }

    private void runPart(IntToLongFunction part, int number) {
        if (stepsLeft() >= 0) {
            stepsLeft.addAndGet(-part.applyAsLong(number));
        }
    }
}
