package io.flipbatch.puzzle.lightsout;

import org.jspecify.annotations.Nullable;

/** A way to find the lightest of a board's solutions, for boards of one shape. */
@FunctionalInterface
interface Search {
    /** The fewest taps with the same effect as {@code solution}, or null if they cannot be proven within the effort. */
    @Nullable
    Grid lightest(Grid solution, long effort);
}
