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
 * The limits on the graph that each case lists, for problems such as USACO Lights. Each lamp is also a switch: pressing
 * it changes that lamp and the lamps linked to it.
 *
 * @param links how many links a case may have
 * @param bothWays whether links are undirected. If false, a link only lets its first lamp change its second lamp
 * @param until the words of the fixed line that ends the links, such as {@code 0 0}, or an empty list if there is none
 * @param mayRepeat whether a case may list a link twice. A repeated link counts once: the two copies do not cancel
 */
public record LinkBounds(Range links, boolean bothWays, List<String> until, boolean mayRepeat) implements MoveBounds {
    /** A generated graph has at most this many links, to keep test files small, unless the problem requires more. */
    private static final int MOST_GENERATED_LINKS = 200_000;

    /**
     * To shrink a graph on which a user's program fails, {@link #simpler} splits the links into chunks and leaves out
     * one chunk at a time. Each try costs a run of the program, so the links are split into at most about this many
     * chunks.
     */
    private static final int MOST_CHUNKS = 32;

    /** Returns how few and how many links a generated graph may have, given its number of lamps. */
    public Range linksFor(int lamps) {
        return links.intersect(new Range(0, Math.min(MOST_GENERATED_LINKS, possibleLinks(lamps))));
    }

    /** Returns how many different links are possible between this many lamps. */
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
    public DeclaredMoves simplest(int cells) {
        return kinds(cells).get(0).apply(new Random(0));
    }

    @Override
    public List<Function<Random, DeclaredMoves>> kinds(int cells) {
        return new GraphShapes(cells, bothWays)
                .all()
                .<Function<Random, DeclaredMoves>>map(
                        shape -> random -> Graph.where(cells, bothWays, shape.apply(random))
                                .within(linksFor(cells), random)
                                .toMoves())
                .toList();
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
        // Each result is a copy of the graph with one chunk of its links removed. The largest chunks come first,
        // because they simplify the most: all links, then each half of the links, then each quarter, and so on.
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
        return Graph.where(cells, bothWays, (from, to) -> true)
                .within(linksFor(cells), random)
                .toMoves();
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
