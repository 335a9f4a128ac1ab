package io.flipbatch.problem.format;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** The links between a case's lamps, which count from 0. Graphs are immutable. */
public final class Graph {
    /** Says whether one lamp is linked to another. */
    public interface Linked {
        boolean test(int from, int to);
    }

    private final int lamps;
    private final boolean bothWays;

    /** A bit at {@code from * lamps + to} for each link. One that goes both ways is held from its lower lamp. */
    private final BitSet links;

    private Graph(int lamps, boolean bothWays, BitSet links) {
        this.lamps = lamps;
        this.bothWays = bothWays;
        this.links = links;
    }

    /** Asks about each link that there could be, once and in order. */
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

    static Graph of(DeclaredMoves.Listed wires, boolean bothWays) {
        int lamps = wires.switches();
        BitSet links = new BitSet();
        for (int from = 0; from < lamps; from++) {
            for (int to : wires.reach(from)) {
                if (bothWays ? to > from : to != from) {
                    links.set(from * lamps + to);
                }
            }
        }
        return new Graph(lamps, bothWays, links);
    }

    public DeclaredMoves.Listed wires() {
        return DeclaredMoves.Listed.ofLinks(lamps, pairs(), bothWays);
    }

    /** The two lamps of each link, one after the other. */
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

    /** Whether a link lets one lamp advance another. A lamp past the last has no links. */
    public boolean has(int from, int to) {
        return Math.max(from, to) < lamps && links.get(bothWays && from > to ? to * lamps + from : from * lamps + to);
    }

    /** The most links that any lamp has, of either direction. */
    public int degree() {
        int[] degrees = new int[lamps];
        Arrays.stream(pairs()).forEach(lamp -> degrees[lamp]++);
        return Arrays.stream(degrees).max().orElse(0);
    }

    /** How many lamps are connected to the first, by links of either direction. */
    public int connected() {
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

    /** This graph without its links from one place in their order to before another. */
    Graph without(int from, int to) {
        BitSet fewer = (BitSet) links.clone();
        links.stream().limit(to).skip(from).forEach(fewer::clear);
        return new Graph(lamps, bothWays, fewer);
    }

    /** This graph with as few links as possible added or dropped, at random, so that their number is in the range. */
    Graph within(Range range, Random random) {
        int count = links();
        boolean drops = count > range.max();
        int[] changes = {Math.abs(range.nearest(count) - count)};
        int[] choices = {drops ? count : lamps * (lamps - 1) / (bothWays ? 2 : 1) - count};
        return changes[0] == 0
                ? this
                : where(lamps, bothWays, (from, to) -> {
                    boolean changed = has(from, to) == drops && random.nextInt(choices[0]--) < changes[0];
                    changes[0] -= changed ? 1 : 0;
                    return has(from, to) != changed;
                });
    }
}
