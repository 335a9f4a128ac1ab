package io.flipbatch.problem.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kinds of graph from which cases of so many lamps are made. Most random graphs have one solution, or two. */
record GraphShapes(int lamps, boolean bothWays) {
    private static final int LARGEST_PART = 6;

    /** Each draws one graph. The first has no links. */
    Stream<Function<Random, Graph.Linked>> all() {
        return Stream.of(
                random -> (from, to) -> false,
                random -> (from, to) -> true,
                random -> (from, to) -> to == from + 1,
                random -> (from, to) -> from == 0,
                random -> (from, to) -> to == lamps - 1,
                random -> (from, to) -> random.nextBoolean(),
                random -> (from, to) -> random.nextInt(lamps) < 2,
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

    private Graph.Linked shuffled(Graph.Linked linked, Random random) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, lamps).boxed().toList());
        Collections.shuffle(order, random);
        return (from, to) -> linked.test(order.get(from), order.get(to));
    }

    private static Graph.Linked withHub(int hub, Graph.Linked linked) {
        return (from, to) -> from == hub || to == hub || linked.test(from, to);
    }

    private Graph.Linked tree(Random random) {
        int[] parent = IntStream.range(0, lamps)
                .map(lamp -> random.nextInt(Math.max(1, lamp)))
                .toArray();
        return (from, to) -> parent[from] == to || parent[to] == from;
    }

    /** Stars of four lamps. Pressing the three points does what pressing the centre does, so each is a choice. */
    private Graph.Linked stars(Random random) {
        int[] centre = IntStream.rangeClosed(0, lamps / 4)
                .map(star -> 4 * star + random.nextInt(4))
                .toArray();
        return (from, to) -> from / 4 == to / 4 && (from == centre[from / 4] || to == centre[to / 4]);
    }

    /** Small parts with no links between them, and this share of those within. */
    private Graph.Linked parts(Random random, double density) {
        int[] part = new int[lamps];
        for (int from = 0, to; from < lamps; from = to) {
            to = Math.min(lamps, from + 1 + random.nextInt(LARGEST_PART));
            Arrays.fill(part, from, to, from);
        }
        return (from, to) -> part[from] == part[to] && random.nextDouble() < density;
    }

    /**
     * A dense graph with many solutions that no pattern gives away. Each lamp has two vectors of so many bits, and
     * links are their products, so modulo 2 the wiring has no higher rank. A lamp's own product is 1, as it advances
     * itself.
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
