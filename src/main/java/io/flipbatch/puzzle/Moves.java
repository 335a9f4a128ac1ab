package io.flipbatch.puzzle;

import java.util.stream.Stream;

/** A sequence of moves that is spelt out only when asked for, since it can be millions long. */
@FunctionalInterface
public interface Moves {
    Stream<Move> stream();
}
