package io.flipbatch.batch;

/** Measures the wall-clock time since the stopwatch was created. */
public final class Stopwatch {
    private final long start = System.nanoTime();

    /** Returns the elapsed time in seconds. The result is never zero, so it is safe to divide by it. */
    public double seconds() {
        return Math.max(1, (System.nanoTime() - start) / 1000) / 1e6;
    }
}
