package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The limits on the moves that a case may declare, for problems in which each case gives its own moves. A case declares
 * either a window length (how many neighbouring cells one move flips) or a graph of links between lamps. The test
 * generators use this interface to make such cases, and the counterexample search uses it to simplify them.
 */
public sealed interface MoveBounds permits WindowBounds, LinkBounds {
    /** Returns the fewest cells that a board needs for the shortest allowed window or the fewest allowed links. */
    int fewestCells();

    /** Returns the simplest allowed moves for a board of this many cells: the shortest window, or the fewest links. */
    DeclaredMoves simplest(int cells);

    /**
     * Returns one generator for each kind of window length or graph that is worth testing, starting with the simplest.
     * Every generator makes moves that the problem allows on this many cells.
     */
    List<Function<Random, DeclaredMoves>> kinds(int cells);

    boolean allows(DeclaredMoves moves, int cells);

    /**
     * Returns the window or graph that remains when a board is cut down to the given cells, in the given order. The
     * caller must check the result with {@link #allows}.
     */
    DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells);

    /**
     * Returns shorter windows or graphs with fewer links, starting with the largest reductions. The caller must check
     * each result with {@link #allows}.
     */
    Stream<DeclaredMoves> simpler(DeclaredMoves moves);

    /** Returns an upper bound on the number of different windows or graphs that a board of this many cells may have. */
    double count(int cells);

    /** Returns every allowed window or graph for this many cells. Call it only if {@link #count} is small. */
    Stream<DeclaredMoves> every(int cells);

    /**
     * Returns whether these moves take as much room in an input file as the problem allows: a window length with the
     * most digits, or a graph with the most links.
     */
    boolean isLongest(DeclaredMoves moves, int cells);

    /** Returns a random window or graph that takes as much room in an input file as the problem allows. */
    DeclaredMoves longest(int cells, Random random);
}
