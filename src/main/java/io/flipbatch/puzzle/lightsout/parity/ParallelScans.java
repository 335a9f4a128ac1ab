package io.flipbatch.puzzle.lightsout.parity;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Runs the long loops (scans) of the search for the fewest presses on all threads of the caller's fork-join pool. It
 * stops the search when the user's limit on steps is exceeded.
 *
 * <p>Each loop is divided into tasks, which run in rounds of fixed sizes. A task never uses the results of other tasks
 * in the same round. So the number of steps, and therefore the outcome, is the same on any number of threads.
 */
final class ParallelScans {
    /** Thrown when the search has used all the steps that it is allowed. It is expected, so it has no stack trace. */
    static final class OutOfSteps extends Exception {
        OutOfSteps() {
            super(null, null, false, false);
        }
    }

    /**
     * The most tasks that are started together, before their results are merged. A larger number keeps more threads
     * busy. But progress is then reported less often, and tasks learn later about a better solution that another task
     * has found.
     */
    private static final int MAX_TASKS_PER_ROUND = 256;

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
     * Runs the tasks numbered 0 to {@code tasks - 1} in parallel rounds. The first round has one task, and later rounds
     * double in size. Starting small lets most tasks profit from the good solutions that the early tasks find.
     *
     * @param task runs the task with a given number, and returns how many search steps it took
     * @throws OutOfSteps if the steps exceed the user's effort limit
     */
    void run(int tasks, IntToLongFunction task, Runnable afterEachRound) throws OutOfSteps {
        int done = 0;
        while (done < tasks) {
            int roundSize = Math.min(tasks - done, Math.max(1, Math.min(done, MAX_TASKS_PER_ROUND)));
            if (roundSize == 1) {
                runTask(task, done);
            } else {
                IntStream.range(done, done + roundSize).parallel().forEach(number -> runTask(task, number));
            }
            if (stepsLeft() < 0) {
                throw new OutOfSteps();
            }
            afterEachRound.run();
            done += roundSize;
            if (roundSize > 1) {
                progress.accept(Math.min(1, (finishedScans + (double) done / tasks) / plannedScans));
            }
        }
        finishedScans++;
    }

    private void runTask(IntToLongFunction task, int number) {
        if (stepsLeft() >= 0) {
            stepsLeft.addAndGet(-task.applyAsLong(number));
        }
    }
}
