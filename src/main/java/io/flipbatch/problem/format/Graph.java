package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * An immutable graph whose vertices are lamps, numbered from 0. A link (an edge) from lamp A to lamp B means that
 * pressing A also changes B. The test generators use this class for problems in which each case lists its own links.
 *
 * @param matrix the adjacency matrix, row by row, which must not be modified. An undirected link is stored once, in
 *     the row of its lower lamp
 */
public record Graph(int lamps, boolean bothWays, BitSet matrix) {
    /** A predicate that says whether a graph has a link from one lamp to another. */
    public interface Linked {
        boolean test(int from, int to);
    }

    /**
     * Builds a graph with an edge between each pair of lamps for which {@code linked} returns true. The predicate is
     * called once for each pair, always in the same order, so a predicate that uses seeded random numbers gives a
     * reproducible graph.
     */
    public static Graph where(int lamps, boolean bothWays, Linked linked) {
        BitSet matrix = new BitSet();
        for (int from = 0; from < lamps; from++) {
            for (int to = bothWays ? from + 1 : 0; to < lamps; to++) {
                if (from != to && linked.test(from, to)) {
                    matrix.set(from * lamps + to);
                }
            }
        }
        return new Graph(lamps, bothWays, matrix);
    }

    static Graph of(DeclaredMoves.Listed moves, boolean bothWays) {
        int lamps = moves.switches();
        BitSet matrix = new BitSet();
        for (int from = 0; from < lamps; from++) {
            for (int to : moves.lampsOf(from)) {
                if (bothWays ? to > from : to != from) {
                    matrix.set(from * lamps + to);
                }
            }
        }
        return new Graph(lamps, bothWays, matrix);
    }

    /**
     * Returns the puzzle's moves for this graph. There is one move for each lamp, which changes that lamp and the lamps
     * linked to it.
     */
    public DeclaredMoves.Listed toMoves() {
        return DeclaredMoves.Listed.ofLinks(lamps, pairs(), bothWays);
    }

    /** Returns all edges of the graph as one flat array of lamp numbers: {@code from, to, from, to, ...}. */
    public int[] pairs() {
        int[] pairs = new int[2 * links()];
        for (int end = 0, link = matrix.nextSetBit(0); link >= 0; link = matrix.nextSetBit(link + 1)) {
            pairs[end++] = link / lamps;
            pairs[end++] = link % lamps;
        }
        return pairs;
    }

    public int links() {
        return matrix.cardinality();
    }

    /**
     * Returns whether there is a link from one lamp to the other. Returns false for a lamp number that is too large.
     */
    public boolean has(int from, int to) {
        return Math.max(from, to) < lamps && matrix.get(bothWays && from > to ? to * lamps + from : from * lamps + to);
    }

    /** Returns the largest number of links at any one lamp, counting both incoming and outgoing links. */
    public int maxDegree() {
        int[] degrees = new int[lamps];
        Arrays.stream(pairs()).forEach(lamp -> degrees[lamp]++);
        return Arrays.stream(degrees).max().orElse(0);
    }

    /** Returns the number of lamps in the connected component of lamp 0, ignoring the direction of links. */
    public int sizeOfFirstComponent() {
        List<Integer> found = new ArrayList<>(List.of(0));
        BitSet seen = new BitSet();
        for (int next = 0; next < found.size(); next++) {
            for (int lamp = 1; lamp < lamps; lamp++) {
                if (!seen.get(lamp) && (has(found.get(next), lamp) || has(lamp, found.get(next)))) {
                    seen.set(lamp);
                    found.add(lamp);
                }
            }
        }
        return found.size();
    }

    /**
     * Returns a copy of this graph with a range of links removed. For example, {@code without(0, 2)} removes the first
     * two links in the order of {@link #pairs}.
     */
    Graph without(int from, int to) {
        BitSet fewer = (BitSet) matrix.clone();
        matrix.stream().limit(to).skip(from).forEach(fewer::clear);
        return new Graph(lamps, bothWays, fewer);
    }

    /**
     * Returns this graph with random edges added or removed, just enough to bring the number of edges into the range.
     */
    Graph within(Range range, Random random) {
        int count = links();
        boolean drops = count > range.max();
        int[] changesLeft = {Math.abs(range.nearest(count) - count)};
        if (changesLeft[0] == 0) {
            return this;
        }
        // Pick the edges in one pass, by selection sampling. For example, to remove 2 of 10 edges, remove the first
        // edge with probability 2/10. If it was removed, the second edge has probability 1/9, and if not, 2/9. This
        // always removes exactly 2 edges. Adding edges works in the same way.
        int[] candidatesLeft = {drops ? count : lamps * (lamps - 1) / (bothWays ? 2 : 1) - count};
        return where(lamps, bothWays, (from, to) -> {
            boolean exists = has(from, to);
            boolean isCandidate = exists == drops;
            if (isCandidate && random.nextInt(candidatesLeft[0]--) < changesLeft[0]) {
                changesLeft[0]--;
                return !exists;
            }
            return exists;
        });
    }
}
