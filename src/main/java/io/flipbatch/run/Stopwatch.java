package io.flipbatch.run;

/** Measures wall time from its making. */
final class Stopwatch {
    private final long start = System.nanoTime();

    /** Whole microseconds, and never none, so that it can be divided by. */
    double seconds() {
        return Math.max(1, (System.nanoTime() - start) / 1000) / 1e6;
    }
}
