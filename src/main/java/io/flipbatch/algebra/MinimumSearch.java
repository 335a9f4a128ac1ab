package io.flipbatch.algebra;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A way to find the lightest of the solutions that differ by one {@link Kernel}. Thread-safe. */
public interface MinimumSearch {
    /**
     * The presses with the same effect as {@code solution} that are fewest, or null if the effort does not prove any.
     */
    long @Nullable [] lightest(long[] solution, long effort, DoubleConsumer progress);

    /** About how many steps would do for a solution that this effort did not. */
    double stepsNeeded(long effort);
}
