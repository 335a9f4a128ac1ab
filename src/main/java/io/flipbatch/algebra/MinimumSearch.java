package io.flipbatch.algebra;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm that finds the solution with the fewest presses, given any one solution of a board. Each {@link Kernel}
 * has one such search, which {@link Coset} calls. Implementations must be thread-safe.
 */
public interface MinimumSearch {
    /**
     * Returns the solution with the fewest presses that has the same effect as {@code solution}. Returns null if the
     * proof would need more than {@code effort} steps.
     *
     * @param progress receives the finished fraction of a long search, from 0 to 1
     */
    long @Nullable [] findMinimum(long[] solution, long effort, DoubleConsumer progress);

    /**
     * Returns an estimate of the steps that the search needs, given that {@code effort} steps were too few. With an
     * effort of 0, it returns the estimate for a typical board.
     */
    double stepsNeeded(long effort);
}
