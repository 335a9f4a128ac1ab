package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Coset;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.problem.cases.TestSizeGroup;
import io.flipbatch.problem.format.Graph;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Lists what the tests must cover if the puzzle is played on a graph. Each node is a lamp with a switch, and a switch
 * also changes the lamps that its node has links (edges) to. The tests should include special shapes, such as a path
 * and a star. They should also catch programs that misread the edges, or that search only some of the switches.
 */
final class GraphMistakes extends RequirementFamily {
    /**
     * The range of switch counts in which contestants use a "meet in the middle" search, which splits the switches into
     * two halves and searches each half separately. With fewer switches brute force is enough, and with more the search
     * is too slow.
     */
    private static final Range MEET_IN_THE_MIDDLE_SWITCHES = new Range(16, 50);

    GraphMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        if (format.moveBounds() instanceof LinkBounds linkBounds) {
            addShapes(linkBounds);
            addMisreadLinks(linkBounds);
            if (asksMinimum()) {
                addFreeSwitchLimits();
                addMeetInTheMiddle();
            }
        }
    }

    /**
     * Requires the tests to include graphs of special shapes, such as a path and a star, each with the most nodes
     * allowed.
     */
    private void addShapes(LinkBounds linkBounds) {
        Size largest = bounds.largest();
        int lamps = largest.cells();
        Range links = linkBounds.linksFor(lamps);
        TestSizeGroup group = sizes.exactly("", largest);
        boolean mayBeTree = links.contains(lamps - 1);
        addShape(linkBounds, "the fewest links", graph -> graph.links() == links.min());
        addShape(linkBounds, "the most links", graph -> graph.links() >= links.max());
        addShape(
                        linkBounds,
                        "a path",
                        graph -> graph.links() == lamps - 1
                                && graph.maxDegree() == 2
                                && graph.sizeOfFirstComponent() == lamps)
                .onlyIf(mayBeTree && lamps > 2);
        addShape(linkBounds, "a star", graph -> graph.links() == lamps - 1 && graph.maxDegree() == lamps - 1)
                .onlyIf(mayBeTree);
        // Require a disconnected graph, unless the problem's minimum number of edges rules it out. A disconnected graph
        // of N nodes has at most as many edges as a complete graph of N - 1 nodes.
        addShape(
                        linkBounds,
                        "unconnected parts",
                        graph -> 2 * graph.links() >= lamps && 2 * graph.sizeOfFirstComponent() <= lamps)
                .onlyIf(2 * links.max() >= lamps && links.min() <= linkBounds.possibleLinks(lamps - 1));
        // Require a graph that needs at least three moves and has very many solutions: half of its switches must be
        // free variables in Gaussian elimination. Such a graph can be solved with only the other half of the switches,
        // so it needs at most mostMoves moves. The requirement is therefore dropped if mostMoves is below 3.
        int mostMoves = Math.min(problem.answers().limit(), lamps / 2 * (format.colours() - 1));
        boundaryCase(
                        "largest-many-solutions",
                        group.description() + ": half the switches free, and several moves",
                        group)
                .onlyIf(2 * links.max() >= lamps && mostMoves > 2)
                .when(facts -> facts.answer() > 2 && 2 * freeSwitches(facts) >= lamps);
    }

    /**
     * Requires the tests to include a graph of the given shape, with the most nodes allowed. The requirement is named
     * after the description: "a path" gives {@code largest-path}.
     */
    private Requirement addShape(LinkBounds linkBounds, String description, Predicate<Graph> shape) {
        TestSizeGroup group = sizes.exactly("", bounds.largest());
        String name = "largest-" + description.replaceFirst("^(the|a) ", "").replace(' ', '-');
        return boundaryCase(name, group.description() + ": " + description + ", with moves to make", group)
                .onlyIf(problem.answers().limit() > 0)
                .when(facts -> facts.answer() > 0
                        && shape.test(linkBounds.graph(facts.setup().declaredMoves())));
    }

    /**
     * Returns how many switches can be pressed at will while the other switches can still complete a solution. They are
     * the free variables in Gaussian elimination. With K colours, F such switches give K^F solutions, so F is a
     * logarithm of the number of solutions.
     */
    private int freeSwitches(CaseFacts facts) {
        return (int) Math.round(Math.log(Math.max(1, facts.solutionCount())) / Math.log(format.colours()));
    }

    /**
     * Requires the tests to catch programs that read an edge of the graph in the wrong direction, or forget that a
     * switch changes its own lamp.
     */
    private void addMisreadLinks(LinkBounds linkBounds) {
        if (linkBounds.bothWays()) {
            addMisreading(
                    linkBounds,
                    "links-upward",
                    "lets a link act only from its lower-numbered lamp",
                    graph -> (from, to) -> from <= to && changes(graph, from, to));
            addMisreading(
                    linkBounds,
                    "links-downward",
                    "lets a link act only from its higher-numbered lamp",
                    graph -> (from, to) -> from >= to && changes(graph, from, to));
        } else {
            addMisreading(
                    linkBounds,
                    "links-backwards",
                    "reads each link in the wrong direction",
                    graph -> (from, to) -> changes(graph, to, from));
            addMisreading(
                    linkBounds,
                    "links-both-ways",
                    "lets each link act both ways",
                    graph -> (from, to) -> changes(graph, from, to) || changes(graph, to, from));
        }
        addMisreading(linkBounds, "not-own-lamp", "does not let a switch change its own lamp", graph -> graph::has);
    }

    /** Returns whether the switch {@code from} changes the lamp {@code to}. A switch always changes its own lamp. */
    private static boolean changes(Graph graph, int from, int to) {
        return from == to || graph.has(from, to);
    }

    /**
     * Requires the tests to catch a program that misreads the graph, for example by reversing each edge. {@code
     * misreading} takes the real graph, and returns the edges as that program sees them.
     */
    private void addMisreading(
            LinkBounds linkBounds, String name, String description, Function<Graph, Graph.Linked> misreading) {
        mistake(name, description)
                .onlyIf(linkBounds.links().max() > 0)
                .at(size -> size.cells() > 1)
                .when(facts -> {
                    Graph.Linked linked =
                            misreading.apply(linkBounds.graph(facts.setup().declaredMoves()));
                    return facts.isWrongIfSolvedWith(listedMoves(
                            facts,
                            number -> IntStream.range(0, facts.cells()).filter(lamp -> linked.test(number, lamp))));
                });
    }

    /** Builds the rules of a puzzle in which switch n changes the lamps {@code lampsOfSwitch.apply(n)}. */
    private static DeclaredMoves listedMoves(CaseFacts facts, IntFunction<IntStream> lampsOfSwitch) {
        return DeclaredMoves.Listed.of(
                IntStream.range(0, facts.cells())
                        .mapToObj(number -> lampsOfSwitch.apply(number).collect(BitSet::new, BitSet::set, BitSet::or))
                        .toList(),
                1);
    }

    /**
     * Returns a copy of this case's rules in which only the selected switches work. The other switches change no lamp.
     */
    private static DeclaredMoves movesOfOnly(CaseFacts facts, IntPredicate switches) {
        DeclaredMoves.Listed realMoves =
                (DeclaredMoves.Listed) requireNonNull(facts.setup().declaredMoves());
        return listedMoves(
                facts, number -> switches.test(number) ? IntStream.of(realMoves.lampsOf(number)) : IntStream.empty());
    }

    /**
     * Requires the tests to catch programs that cut short their search for the fewest presses. After Gaussian
     * elimination, a correct program tries every combination of the free variables. These programs vary only the first
     * 10 or 20 of them.
     */
    private void addFreeSwitchLimits() {
        for (int tried : List.of(10, 20)) {
            possibleMistake("free-switches-" + tried, "tries only the first " + tried + " free switches")
                    .at(size -> size.cells() > tried && size.cells() <= MEET_IN_THE_MIDDLE_SWITCHES.max())
                    .when(facts -> facts.answer() > 0 && freeSwitches(facts) > tried)
                    .when(facts -> {
                        // Simulate the wrong program by disabling the last few switches, which it never presses. This
                        // is accurate only if all the disabled switches are free variables in Gaussian elimination. The
                        // code confirms that by checking that the number of solutions has not changed.
                        int used = facts.cells() - freeSwitches(facts) + tried;
                        Setup fewer = facts.setup().withDeclaredMoves(movesOfOnly(facts, number -> number < used));
                        return puzzle.read(fewer).solutions().orElse(null) instanceof Coset coset
                                && coset.count().doubleValue() == facts.solutionCount()
                                && facts.isWrongIfSolvedWith(puzzle, fewer);
                    });
        }
    }

    /**
     * Requires the tests to catch programs that make a mistake in a "meet in the middle" search. That search splits the
     * switches into two halves, and stores in a table what each set of presses in one half does. It then looks up a
     * matching entry for each set of presses in the other half.
     */
    private void addMeetInTheMiddle() {
        meetInTheMiddleMistake(
                        "skips-middle-switch",
                        "loses the middle switch when it splits an odd number of switches in half")
                .at(size -> size.cells() % 2 == 1)
                .when(facts -> facts.isWrongIfSolvedWith(movesOfOnly(facts, number -> number != facts.cells() / 2)));
        for (boolean isFirstHalf : List.of(true, false)) {
            String half = isFirstHalf ? "first" : "second";
            Predicate<CaseFacts> halfIsUnused = facts -> facts.answer() > 0
                    && facts.everyBestSolution(best -> half(facts, isFirstHalf).noneMatch(best::isPressed));
            meetInTheMiddleMistake("presses-in-" + half + "-half", "always presses a switch of the " + half + " half")
                    .when(halfIsUnused);
            meetInTheMiddleMistake(
                            "zero-in-" + half + "-half",
                            "treats a count of 0 as an empty entry in its table of the " + half + " half")
                    .when(halfIsUnused)
                    .when(facts -> losesEveryBest(
                            facts,
                            isFirstHalf,
                            Comparator.comparingInt(Solution::length).reversed()));
            for (boolean earliest : List.of(true, false)) {
                String which = earliest ? "first" : "last";
                meetInTheMiddleMistake(
                                which + "-in-" + half + "-half",
                                "keeps the " + which + " of the " + half
                                        + " half's sets of presses that have the same effect")
                        .when(facts -> facts.inBothOrders(
                                order -> losesEveryBest(facts, isFirstHalf, earliest ? order : order.reversed())));
            }
        }
    }

    /**
     * Requires the tests to catch a program that uses a "meet in the middle" search, which splits the switches into two
     * halves. Contestants use that method for 16 to 50 switches, so only graphs of those sizes count as catching it.
     */
    private Requirement meetInTheMiddleMistake(String name, String description) {
        return possibleMistake(name, description).at(size -> MEET_IN_THE_MIDDLE_SWITCHES.contains(size.cells()));
    }

    /**
     * Returns the numbers of the first or the second half of the switches. If the count is odd, both halves include the
     * middle switch, because a program may put it in either half.
     */
    private static IntStream half(CaseFacts facts, boolean isFirstHalf) {
        return isFirstHalf
                ? IntStream.range(0, (facts.cells() + 1) / 2)
                : IntStream.range(facts.cells() / 2, facts.cells());
    }

    /**
     * Returns whether this case catches a faulty "meet in the middle" search. That search fills a table with the ways
     * to press one half of the switches. If several ways change the same lamps, it should keep the shortest, but the
     * wrong program keeps the first. The case catches the program if it then misses every shortest solution.
     *
     * @param storesFirstHalf whether the table stores the first half of the switches, or the second half
     * @param order the order in which the program fills its table
     */
    private static boolean losesEveryBest(CaseFacts facts, boolean storesFirstHalf, Comparator<Solution> order) {
        int[] otherHalf = half(facts, !storesFirstHalf).toArray();
        return facts.everyBestSolution(best -> facts.solutions().stream()
                .filter(other -> other.agreesOn(best, otherHalf))
                .min(order)
                .filter(kept -> kept.length() > best.length())
                .isPresent());
    }
}
