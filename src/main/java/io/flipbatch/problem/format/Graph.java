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
 */
public final class Graph {
    /** A predicate that says whether a graph has a link from one lamp to another. */
    public interface Linked {
        boolean test(int from, int to);
    }

    private final int lamps;
    private final boolean bothWays;

    /**
     * The edges of the graph, as a flattened adjacency matrix. An edge from lamp {@code from} to lamp {@code to} sets
     * bit {@code from * lamps + to}. An undirected edge is stored once, with {@code from < to}.
     */
    private final BitSet links;

    private Graph(int lamps, boolean bothWays, BitSet links) {
        this.lamps = lamps;
        this.bothWays = bothWays;
        this.links = links;
    }

    /**
     * Builds a graph with an edge between each pair of lamps for which {@code linked} returns true. The predicate is
     * called once for each pair, always in the same order, so a predicate that uses seeded random numbers gives a
     * reproducible graph.
     */
    public static Graph where(int lamps, boolean bothWays, Linked linked) {
        BitSet links = new BitSet();
        for (int from = 0; from < lamps; from++) {
            for (int to = bothWays ? from + 1 : 0; to < lamps; to++) {
                if (from != to && linked.test(from, to)) {
                    links.set(from * lamps + to);
                }
            }
        }
        return new Graph(lamps, bothWays, links);
    }

    static Graph of(DeclaredMoves.Listed moves, boolean bothWays) {
        int lamps = moves.switches();
        BitSet links = new BitSet();
        for (int from = 0; from < lamps; from++) {
            for (int to : moves.lampsOf(from)) {
                if (bothWays ? to > from : to != from) {
                    links.set(from * lamps + to);
                }
            }
        }
        return new Graph(lamps, bothWays, links);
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
        for (int end = 0, link = links.nextSetBit(0); link >= 0; link = links.nextSetBit(link + 1)) {
            pairs[end++] = link / lamps;
            pairs[end++] = link % lamps;
        }
        return pairs;
    }

    public int links() {
        return links.cardinality();
    }

    /**
     * Returns whether there is a link from one lamp to the other. Returns false for a lamp number that is too large.
     */
    public boolean has(int from, int to) {
        return Math.max(from, to) < lamps && links.get(bothWays && from > to ? to * lamps + from : from * lamps + to);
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
     * Returns a copy of this graph with some links removed. The links are numbered from 0 in the order in which {@link
     * #pairs} lists them, and links {@code from} to {@code to - 1} are removed.
     */
    Graph without(int from, int to) {
        BitSet fewer = (BitSet) links.clone();
        links.stream().limit(to).skip(from).forEach(fewer::clear);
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
        // Choose exactly the required number of random edges to remove or add, in one pass (selection sampling). A
        // candidate is an existing edge when removing, and an absent edge when adding. Each candidate is chosen with
        // probability changesLeft / candidatesLeft.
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
