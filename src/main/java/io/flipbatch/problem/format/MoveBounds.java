package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** The wires that a problem's cases may have, where its puzzle leaves the moves to each case. */
public sealed interface MoveBounds permits WindowBounds, LinkBounds {
    /** The fewest cells that leave room for any wires. */
    int leastCells();

    /** The shortest window, or the fewest links. Those leave the most moves to be made. */
    DeclaredMoves plainest(int cells);

    /** Allowed wires of every kind that programs tell apart, the plainest first. Each is made as it is asked for. */
    List<Function<Random, DeclaredMoves>> kinds(int cells);

    boolean allows(DeclaredMoves wires, int cells);

    /** The wires that are left when only these cells are kept, in this order. They may not be allowed. */
    DeclaredMoves part(DeclaredMoves wires, int[] cells);

    /** Shorter windows, or fewer links, with the greatest steps first. They may not be allowed. */
    Stream<DeclaredMoves> simpler(DeclaredMoves wires);

    /** Returns an upper bound on the number of different wires that a case of so many cells may have. */
    double count(int cells);

    /** Returns all the wires that a case of so many cells may have. Their {@link #count} must be small. */
    Stream<DeclaredMoves> every(int cells);

    /** Returns whether no other wires for so many cells take more bytes to write, but for the digits of lamps. */
    boolean isLongest(DeclaredMoves wires, int cells);

    /** Returns wires for which {@link #isLongest} is true. */
    DeclaredMoves longest(int cells, Random random);
}
