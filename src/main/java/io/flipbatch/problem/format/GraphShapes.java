package io.flipbatch.problem.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates graphs of many shapes, such as trees and stars, for use in tests. The vertices are lamps, and pressing a
 * lamp also changes its neighbours in the graph.
 *
 * <p>Several shapes are built so that the puzzle has many solutions. On a plain random graph it usually has only one or
 * two, which does not test whether a program finds the shortest.
 */
record GraphShapes(int lamps, boolean bothWays) {
    /** Some test graphs consist of small separate groups of lamps. This is the most lamps in one group. */
    private static final int LARGEST_PART = 6;

    /**
     * Returns one generator for each shape of graph, such as a tree or separate stars. The first generator makes a
     * graph with no edges. Changing the order would change the tests that a seed generates.
     */
    Stream<Function<Random, Graph.Linked>> all() {
        return Stream.of(
                random -> (from, to) -> false, // no links
                random -> (from, to) -> true, // a complete graph
                random -> (from, to) -> to == from + 1, // a path
                random -> (from, to) -> from == 0, // a star around the first lamp
                random -> (from, to) -> to == lamps - 1, // a star around the last lamp
                random -> (from, to) -> random.nextBoolean(), // a dense random graph
                random -> (from, to) -> random.nextInt(lamps) < 2, // a sparse random graph
                random -> shuffled(tree(random), random),
                this::stars,
                random -> shuffled(stars(random), random),
                random -> shuffled(parts(random, 1), random),
                random -> parts(random, 0.5),
                random -> withHub(0, parts(random, 0.5)),
                random -> withHub(lamps - 1, parts(random, 0.5)),
                random -> ofRank(lamps - 2, random),
                random -> ofRank(lamps * 3 / 4, random),
                random -> ofRank(lamps / 2, random),
                random -> ofRank(lamps / 4, random));
    }

    /** Returns the same graph with its lamps renumbered at random. */
    private Graph.Linked shuffled(Graph.Linked linked, Random random) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, lamps).boxed().toList());
        Collections.shuffle(order, random);
        return (from, to) -> linked.test(order.get(from), order.get(to));
    }

    /** Returns the graph with extra links between the lamp {@code hub} and every other lamp. */
    private static Graph.Linked withHub(int hub, Graph.Linked linked) {
        return (from, to) -> from == hub || to == hub || linked.test(from, to);
    }

    private Graph.Linked tree(Random random) {
        int[] parent = IntStream.range(0, lamps)
                .map(lamp -> random.nextInt(Math.max(1, lamp)))
                .toArray();
        return (from, to) -> parent[from] == to || parent[to] == from;
    }

    /**
     * Returns a graph of separate stars, each made of a centre lamp joined to three outer lamps. If the edges are
     * undirected, pressing the three outer lamps has the same effect as pressing the centre. So each star doubles the
     * number of solutions.
     */
    private Graph.Linked stars(Random random) {
        int[] centre = IntStream.rangeClosed(0, lamps / 4)
                .map(star -> 4 * star + random.nextInt(4))
                .toArray();
        return (from, to) -> from / 4 == to / 4 && (from == centre[from / 4] || to == centre[to / 4]);
    }

    /** Returns a graph of small separate groups of lamps. Each link inside a group has probability {@code density}. */
    private Graph.Linked parts(Random random, double density) {
        int[] part = new int[lamps];
        for (int from = 0, to; from < lamps; from = to) {
            to = Math.min(lamps, from + 1 + random.nextInt(LARGEST_PART));
            Arrays.fill(part, from, to, from);
        }
        return (from, to) -> part[from] == part[to] && random.nextDouble() < density;
    }

    /**
     * Returns a random-looking graph with many links, on which a solvable board has many solutions.
     *
     * <p>Each lamp gets two random bit masks, {@code out} and {@code in}, of {@code rank} bits each. Lamp A changes
     * lamp B if {@code out[A] & in[B]} has an odd number of 1 bits. Every lamp must change itself, so new masks are
     * picked for a lamp until it does.
     *
     * <p>The effect of any set of presses then depends only on the XOR of the pressed lamps' {@code out} masks. With 20
     * on/off lamps and 5 bits, the 2^20 sets of presses have at most 2^5 different effects. So a solvable board has at
     * least 2^15 solutions.
     */
    private Graph.Linked ofRank(int rank, Random random) {
        long bound = 1L << Math.max(1, Math.min(rank, Long.SIZE - 2));
        long[] out = new long[lamps];
        long[] in = new long[lamps];
        Graph.Linked product = (from, to) -> Long.bitCount(out[from] & in[to]) % 2 == 1;
        for (int lamp = 0; lamp < lamps; lamp++) {
            while (!product.test(lamp, lamp)) {
                out[lamp] = random.nextLong(bound);
                in[lamp] = bothWays ? out[lamp] : random.nextLong(bound);
            }
        }
        return product;
    }
}
