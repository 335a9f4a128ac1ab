package io.flipbatch.algebra;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm that finds the solution with the fewest presses, given any one solution of a board. All boards with the
 * same {@link Equations} share one such search, so implementations must be thread-safe.
 */
public interface MinimumSearch {
    /**
     * Returns the shortest solution of the board that {@code solution} solves. Returns null if the search cannot finish
     * within {@code effort} steps.
     *
     * @param progress is told how much of a long search is done, as a fraction from 0 to 1
     */
    long @Nullable [] findMinimum(long[] solution, long effort, DoubleConsumer progress);

    /**
     * Estimates how many steps {@link #findMinimum} needs. After a search has run out of steps, flipbatch uses the
     * estimate to suggest a higher limit to the user.
     *
     * @param failedEffort a number of steps that has proved too small, or 0 if no search has failed. For example, if
     *     1,000 steps were too few, an algorithm that cannot predict its cost may return 2,000
     */
    double stepsNeeded(long failedEffort);
}
