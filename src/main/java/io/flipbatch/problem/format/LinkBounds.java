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
 * The limits on the graph in a case, for problems whose input is a graph of lamps, such as USACO Lights. A link is an
 * edge of the graph. Pressing a lamp changes that lamp and the lamps linked to it.
 *
 * @param links how many links a case may have
 * @param bothWays whether links are undirected. If false, a link from A to B means only that pressing A changes B
 * @param until the words of the line that ends the list of links, such as {@code 0 0}, or empty if there is no such
 *     line
 * @param mayRepeat whether a case may list a link twice. A repeated link counts once: the two copies do not cancel
 */
public record LinkBounds(Range links, boolean bothWays, List<String> until, boolean mayRepeat) implements MoveBounds {
    /** Keeps test files small. A generated graph has more links than this only if the problem requires more. */
    private static final int MOST_GENERATED_LINKS = 200_000;

    /**
     * To make a failing test smaller, flipbatch splits its graph into chunks of edges and leaves out one chunk at a
     * time. Each try runs the user's program, so the number of chunks is limited.
     */
    private static final int MOST_CHUNKS = 32;

    /** Returns the range for the number of edges in a generated graph with this many lamps (vertices). */
    public Range linksFor(int lamps) {
        return links.intersect(new Range(0, Math.min(MOST_GENERATED_LINKS, possibleLinks(lamps))));
    }

    /** Returns the number of edges in a complete graph with this many lamps (vertices). */
    public int possibleLinks(int lamps) {
        return lamps * (lamps - 1) / (bothWays ? 2 : 1);
    }

    public Graph graph(@Nullable DeclaredMoves moves) {
        return Graph.of((DeclaredMoves.Listed) requireNonNull(moves), bothWays);
    }

    @Override
    public int fewestCells() {
        return IntStream.rangeClosed(1, Wiring.MAX_FACTORED_SIZE)
                .filter(lamps -> possibleLinks(lamps) >= links.min())
                .findFirst()
                .orElse(Range.OPEN);
    }

    @Override
    public List<Function<Random, DeclaredMoves>> kinds(int cells) {
        return new GraphShapes(cells, bothWays)
                .all()
                .<Function<Random, DeclaredMoves>>map(shape -> random -> generate(cells, shape.apply(random), random))
                .toList();
    }

    /**
     * Builds a graph of the given shape. If the graph has too few or too many edges for the problem, random edges are
     * added or removed.
     */
    private DeclaredMoves generate(int lamps, Graph.Linked shape, Random random) {
        return Graph.where(lamps, bothWays, shape)
                .within(linksFor(lamps), random)
                .toMoves();
    }

    @Override
    public boolean allows(DeclaredMoves moves, int cells) {
        return links.contains(graph(moves).links());
    }

    @Override
    public DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells) {
        Graph whole = graph(moves);
        return Graph.where(cells.length, bothWays, (from, to) -> whole.has(cells[from], cells[to]))
                .toMoves();
    }

    @Override
    public Stream<DeclaredMoves> simpler(DeclaredMoves moves) {
        Graph graph = graph(moves);
        int count = graph.links();
        // Return copies of the graph with fewer edges, removing the most edges first. For a graph of 8 edges, the first
        // copy loses all 8, the next two copies lose 4 each, the next four lose 2 each, and so on.
        return IntStream.iterate(count, chunk -> chunk > 0 && chunk * MOST_CHUNKS >= count, chunk -> chunk / 2)
                .boxed()
                .flatMap(chunk -> IntStream.iterate(0, from -> from < count, from -> from + chunk)
                        .mapToObj(from -> graph.without(from, from + chunk).toMoves()));
    }

    @Override
    public double count(int cells) {
        return Math.pow(2, possibleLinks(cells));
    }

    @Override
    public Stream<DeclaredMoves> every(int cells) {
        return IntStream.range(0, 1 << possibleLinks(cells))
                .<DeclaredMoves>mapToObj(subset -> {
                    int[] link = {0};
                    return Graph.where(cells, bothWays, (from, to) -> ((subset >> link[0]++) & 1) == 1)
                            .toMoves();
                })
                .filter(moves -> allows(moves, cells));
    }

    @Override
    public boolean isLongest(DeclaredMoves moves, int cells) {
        return graph(moves).links() >= linksFor(cells).max();
    }

    @Override
    public DeclaredMoves longest(int cells, Random random) {
        return generate(cells, (from, to) -> true, random);
    }

    /**
     * Returns the input lines for a graph's links, followed by the fixed line that ends them, if the problem has one.
     *
     * <p>A correct program must not rely on the order of the links, or on which end of an undirected link comes first,
     * so both are shuffled. The shuffle is seeded from the graph, so the same graph always gives the same text.
     */
    String write(@Nullable DeclaredMoves moves) {
        int[] pairs = graph(moves).pairs();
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
