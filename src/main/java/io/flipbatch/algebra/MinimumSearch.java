package io.flipbatch.algebra;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm that finds the solution with the fewest presses, given any one solution of a board. All boards with the
 * same {@link Equations} share one such search, so implementations must be thread-safe.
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
     * Estimates how many steps the search needs to prove the minimum.
     *
     * @param effort a step limit that has turned out to be too low, or 0 to get the estimate for a typical board
     */
    double stepsNeeded(long effort);
}
