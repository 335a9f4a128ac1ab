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
     * search cannot finish within {@code effort} steps.
     *
     * @param progress receives the finished fraction of a long search, from 0 to 1
     */
    long @Nullable [] findMinimum(long[] solution, long effort, DoubleConsumer progress);

    /**
     * Estimates how many steps {@link #findMinimum} needs. After a search has run out of steps, flipbatch uses the
     * estimate to suggest a higher limit to the user.
     *
     * @param effort the step limit of the failed search, or 0 if no search has failed. An algorithm that cannot predict
     *     its cost exactly uses this limit to raise its usual estimate, for example to twice the limit
     */
    double stepsNeeded(long effort);
}
