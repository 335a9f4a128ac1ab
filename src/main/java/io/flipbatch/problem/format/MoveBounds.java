package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Checks and generates the moves for problems whose input says what a move does. There are two kinds of such problem:
 * <ul>
 * <li>The input gives a number K, and a move flips K neighbouring cells. See {@link WindowBounds}.
 * <li>The input gives a graph, and pressing a lamp also flips its neighbours. See {@link LinkBounds}.
 * </ul>
 *
 * <p>Most problems have fixed moves and do not need this interface.
 */
public sealed interface MoveBounds permits WindowBounds, LinkBounds {
    /** Returns the smallest usable board size. For example, a move that flips 3 cells needs a board of 3 cells. */
    int fewestCells();

    /**
     * Returns one generator for each kind of move that the tests should cover, such as "flips 2 cells" and "flips every
     * cell". The simplest kind comes first. All generated moves are valid on a board with this many cells.
     */
    List<Function<Random, DeclaredMoves>> kinds(int cells);

    boolean allows(DeclaredMoves moves, int cells);

    /**
     * Adapts the moves to a board from which some cells were removed. For example, a move that flips 5 cells is cut to
     * 3 if only 3 cells remain. The caller must check the result with {@link #allows}.
     *
     * @param cells the indexes of the cells that remain
     */
    DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells);

    /**
     * Returns simpler versions of a move rule, simplest first. For example, "a move flips 8 cells" may become "a move
     * flips 2 cells", and a graph may lose some edges. They are used to shrink a failing test. The caller must check
     * each result with {@link #allows}.
     */
    Stream<DeclaredMoves> simpler(DeclaredMoves moves);

    /**
     * Returns how many different graphs, or values of K, a case with this many cells can have. The result may be too
     * high, but is never too low.
     */
    double count(int cells);

    /**
     * Returns every allowed graph, or every allowed value of K, for a case with this many cells. Call this method only
     * if {@link #count} is small.
     */
    Stream<DeclaredMoves> every(int cells);

    /**
     * Returns whether this move rule takes as much space in an input file as any rule can. An example is a graph with
     * the most edges allowed.
     */
    boolean isLongest(DeclaredMoves moves, int cells);

    /**
     * Returns a random move rule that takes as much space in an input file as possible, such as a graph with the most
     * edges allowed.
     */
    DeclaredMoves longest(int cells, Random random);
}
