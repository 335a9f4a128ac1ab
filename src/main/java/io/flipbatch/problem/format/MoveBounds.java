package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Knows which game rules an input file may state, and makes such rules for generated tests. Most problems have fixed
 * rules and do not need this interface. There are two exceptions:
 * <ul>
 *   <li>The input gives a number, for a rule such as "a move flips 3 neighbouring cells". See {@link WindowBounds}.
 *   <li>The input gives a graph, for a rule such as "pressing lamp 1 also flips lamp 4". See {@link LinkBounds}.
 * </ul>
 */
public sealed interface MoveBounds permits WindowBounds, LinkBounds {
    /** Returns the smallest usable board size. For example, a move that flips 3 cells needs a board of 3 cells. */
    int fewestCells();

    /**
     * Returns generators of varied game rules for tests, such as "a move flips 2 cells" and "a move flips every cell".
     * The first generator gives the simplest rule. Every rule is valid on a board with this many cells.
     */
    List<Function<Random, DeclaredMoves>> kinds(int cells);

    boolean allows(DeclaredMoves moves, int cells);

    /**
     * Adapts a game rule to a board from which some cells were removed. For example, a graph loses the edges of the
     * removed cells. The caller must check the result with {@link #allows}.
     *
     * @param cells the indexes of the cells that remain
     */
    DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells);

    /**
     * Returns simpler game rules to try when a failing test is made smaller, simplest first. For example, "a move flips
     * 8 cells" may become "a move flips 2 cells". The caller must check each result with {@link #allows}.
     */
    Stream<DeclaredMoves> simpler(DeclaredMoves moves);

    /** Returns an upper bound on the length of the stream that {@link #every} returns. */
    double count(int cells);

    /**
     * Returns every valid game rule for a board with this many cells, such as every graph on 4 lamps. Call this method
     * only if {@link #count} is small.
     */
    Stream<DeclaredMoves> every(int cells);

    /** Returns whether a game rule is as long to write as the problem allows, like a graph with the most edges. */
    boolean isLongest(DeclaredMoves moves, int cells);

    /** Returns a random game rule for the largest possible test file, such as a graph with the most edges allowed. */
    DeclaredMoves longest(int cells, Random random);
}
