package io.flipbatch.puzzle;

import java.util.stream.Stream;

/**
 * The moves of a solution. A solution can have millions of moves, and most runs need only their number, so the {@link
 * Move} objects are created only when {@link #stream} is called.
 */
@FunctionalInterface
public interface Moves {
    Stream<Move> stream();
}
