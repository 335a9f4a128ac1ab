package io.flipbatch.problem.format;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.puzzle.DeclaredMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each case has a graph, in which each lamp is a switch that advances itself and those linked to it.
 *
 * @param links how many links it may have
 * @param bothWays false if a link only lets its first lamp advance its second
 * @param until the words of the line that ends the links, if there is such a line
 * @param mayRepeat whether a case may list a link twice. It is then still one link: the two do not cancel
 */
public record LinkBounds(Range links, boolean bothWays, List<String> until, boolean mayRepeat) implements MoveBounds {
    /** A generated graph has no more links than this, unless it must. */
    private static final int MOST_DRAWN = 200_000;

    private static final int MOST_RUNS = 32;

    /** How many links a generated graph of so many lamps may have. */
    public Range on(int lamps) {
        return links.part(new Range(0, Math.min(MOST_DRAWN, room(lamps))));
    }

    /** Returns how many different links there can be between so many lamps. */
    public int room(int lamps) {
        return lamps * (lamps - 1) / (bothWays ? 2 : 1);
    }

    public Graph graph(@Nullable DeclaredMoves wires) {
        return Graph.of((DeclaredMoves.Listed) requireNonNull(wires), bothWays);
    }

    @Override
    public int leastCells() {
        return IntStream.rangeClosed(1, Wiring.MOST_FACTORED)
                .filter(lamps -> room(lamps) >= links.min())
                .findFirst()
                .orElse(Range.OPEN);
    }

    @Override
    public DeclaredMoves plainest(int cells) {
        return kinds(cells).get(0).apply(new Random(0));
    }

    @Override
    public List<Function<Random, DeclaredMoves>> kinds(int cells) {
        return new GraphShapes(cells, bothWays)
                .all()
                .<Function<Random, DeclaredMoves>>map(
                        shape -> random -> Graph.where(cells, bothWays, shape.apply(random))
                                .within(on(cells), random)
                                .wires())
                .toList();
    }

    @Override
    public boolean allows(DeclaredMoves wires, int cells) {
        return links.contains(graph(wires).links());
    }

    @Override
    public DeclaredMoves part(DeclaredMoves wires, int[] cells) {
        Graph whole = graph(wires);
        return Graph.where(cells.length, bothWays, (from, to) -> whole.has(cells[from], cells[to]))
                .wires();
    }

    @Override
    public Stream<DeclaredMoves> simpler(DeclaredMoves wires) {
        Graph graph = graph(wires);
        int count = graph.links();
        return IntStream.iterate(count, run -> run > 0 && run * MOST_RUNS >= count, run -> run / 2)
                .boxed()
                .flatMap(run -> IntStream.iterate(0, from -> from < count, from -> from + run)
                        .mapToObj(from -> graph.without(from, from + run).wires()));
    }

    @Override
    public double count(int cells) {
        return Math.pow(2, room(cells));
    }

    @Override
    public Stream<DeclaredMoves> every(int cells) {
        return IntStream.range(0, 1 << room(cells))
                .<DeclaredMoves>mapToObj(subset -> {
                    int[] link = {0};
                    return Graph.where(cells, bothWays, (from, to) -> ((subset >> link[0]++) & 1) == 1)
                            .wires();
                })
                .filter(wires -> allows(wires, cells));
    }

    @Override
    public boolean isLongest(DeclaredMoves wires, int cells) {
        return graph(wires).links() >= on(cells).max();
    }

    @Override
    public DeclaredMoves longest(int cells, Random random) {
        return Graph.where(cells, bothWays, (from, to) -> true)
                .within(on(cells), random)
                .wires();
    }

    /**
     * The lines of the links, and the one that ends them. No program may rely on their order, or on which end of an
     * edge comes first, so both are shuffled, in a way that the graph fixes.
     */
    String write(@Nullable DeclaredMoves wires) {
        int[] pairs = graph(wires).pairs();
        Random random = new Random(Arrays.hashCode(pairs));
        List<String> lines = new ArrayList<>();
        for (int end = 0; end < pairs.length; end += 2) {
            int first = end + (bothWays ? random.nextInt(2) : 0);
            lines.add((pairs[first] + 1) + " " + (pairs[first ^ 1] + 1) + "\n");
        }
        Collections.shuffle(lines, random);
        return String.join("", lines) + (until.isEmpty() ? "" : String.join(" ", until) + "\n");
    }
}
