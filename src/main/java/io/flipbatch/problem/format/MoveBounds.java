package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The limits on how a test case may define its moves. In some problems, each case gives a number K, and a move flips K
 * neighbouring cells. In others, each case gives a graph, and pressing a lamp also changes the lamps linked to it. This
 * interface generates such definitions, and simplifies them when a failing test is made smaller.
 */
public sealed interface MoveBounds permits WindowBounds, LinkBounds {
    /**
     * Returns the fewest cells that a board needs to have room for its moves. If a move flips at least 3 neighbouring
     * cells, the board needs 3 cells. If a graph of lamps defines the moves, it needs enough lamps for the required
     * number of edges.
     */
    int fewestCells();

    /**
     * Returns the simplest moves that the problem allows on a board of this many cells. If a move flips K neighbouring
     * cells, this is the smallest K. If a graph of links defines the moves, this is a graph with as few links as
     * allowed.
     */
    DeclaredMoves simplest(int cells);

    /**
     * Returns generators for the different kinds of moves that tests should cover, simplest first. If a move flips K
     * neighbouring cells, examples are the smallest K, the largest K and a random K. If a graph defines the moves,
     * examples are a graph with no links and a graph of separate stars. Every result is allowed on a board of this many
     * cells.
     */
    List<Function<Random, DeclaredMoves>> kinds(int cells);

    boolean allows(DeclaredMoves moves, int cells);

    /**
     * Adapts a case's moves after some cells were removed from its board. {@code cells} lists the remaining cells, in
     * their new order. A graph keeps the links between those cells. A move that flips K neighbouring cells is shortened
     * if K no longer fits. The result may break the problem's limits, so the caller must check it with {@link #allows}.
     */
    DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells);

    /**
     * Returns simpler versions of these moves, for shrinking a case on which a program fails. A simpler version flips
     * fewer neighbouring cells in one move, or is a graph with fewer links. The largest reductions come first. The
     * caller must check each result with {@link #allows}.
     */
    Stream<DeclaredMoves> simpler(DeclaredMoves moves);

    /**
     * Returns an upper bound on the number of ways to define the moves on a board of this many cells, such as the
     * number of possible graphs. Callers use it to decide whether they can afford to try them all with {@link #every}.
     */
    double count(int cells);

    /**
     * Returns every allowed way to define the moves on a board of this many cells: every length K of a move that flips
     * K neighbouring cells, or every graph of links. Call this method only if {@link #count} is small.
     */
    Stream<DeclaredMoves> every(int cells);

    /**
     * Returns whether this definition of the moves takes up as much text in an input file as the problem allows. For a
     * graph, that means the most edges allowed. For "flip K neighbouring cells", it means that K has the most digits
     * allowed.
     */
    boolean isLongest(DeclaredMoves moves, int cells);

    /**
     * Returns a random definition of the moves that takes up as much text in an input file as the problem allows. For a
     * graph, that means the most edges allowed. For "flip K neighbouring cells", it means that K has the most digits
     * allowed.
     */
    DeclaredMoves longest(int cells, Random random);
}
