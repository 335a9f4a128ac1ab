package io.flipbatch.problem.strength;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Coset;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.CaseFacts;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SizeClass;
import io.flipbatch.problem.cases.Solution;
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

/** The graphs that a set should have, and wrong solutions that misread links or search only some of the switches. */
final class GraphMistakes extends CataloguePart {
    /** Programs try every press of each half of the switches only between so many. */
    private static final Range HALVED = new Range(16, 50);

    GraphMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    void addEntries() {
        if (format.wires() instanceof LinkBounds rule) {
            shapes(rule);
            inReading(rule);
            if (asksMinimum()) {
                inFreeSwitches();
                inHalves();
            }
        }
    }

    private void shapes(LinkBounds rule) {
        Size largest = bounds.largest();
        int lamps = largest.cells();
        Range links = rule.on(lamps);
        SizeClass group = sizes.exactly("", largest);
        boolean mayBeTree = links.contains(lamps - 1);
        shape(rule, "the fewest links", graph -> graph.links() == links.min());
        shape(rule, "the most links", graph -> graph.links() >= links.max());
        shape(rule, "a path", graph -> graph.links() == lamps - 1 && graph.degree() == 2 && graph.connected() == lamps)
                .onlyIf(mayBeTree && lamps > 2);
        shape(rule, "a star", graph -> graph.links() == lamps - 1 && graph.degree() == lamps - 1)
                .onlyIf(mayBeTree);
        // Of the graphs that are not connected, the one with a single lone lamp has the most links.
        shape(rule, "unconnected parts", graph -> 2 * graph.links() >= lamps && 2 * graph.connected() <= lamps)
                .onlyIf(2 * links.max() >= lamps && links.min() <= rule.room(lamps - 1));
        // A complete graph has more free switches still, but any one press solves it. Each free switch takes a link,
        // and
        // a shortest solution needs no more switches than are not free.
        int mostMoves = Math.min(problem.answers().limit(), lamps / 2 * (format.colours() - 1));
        boundaryCase(
                        "largest-many-solutions",
                        group.description() + ": half the switches free, and several moves",
                        group)
                .onlyIf(2 * links.max() >= lamps && mostMoves > 2)
                .when(facts -> facts.answer() > 2 && 2 * free(facts) >= lamps);
    }

    private Requirement shape(LinkBounds rule, String what, Predicate<Graph> shape) {
        SizeClass group = sizes.exactly("", bounds.largest());
        String name = "largest-" + what.replaceFirst("^(the|a) ", "").replace(' ', '-');
        return boundaryCase(name, group.description() + ": " + what + ", with moves to make", group)
                .onlyIf(problem.answers().limit() > 0)
                .when(facts -> facts.answer() > 0
                        && shape.test(rule.graph(facts.setup().wires())));
    }

    /** How many switches may be chosen at will. */
    private int free(CaseFacts facts) {
        return (int) Math.round(Math.log(Math.max(1, facts.solutionCount())) / Math.log(format.colours()));
    }

    private void inReading(LinkBounds rule) {
        if (rule.bothWays()) {
            reading(
                    rule,
                    "links-upward",
                    "lets a link act only from its lower lamp",
                    graph -> (a, b) -> a <= b && has(graph, a, b));
            reading(
                    rule,
                    "links-downward",
                    "lets a link act only from its higher lamp",
                    graph -> (a, b) -> a >= b && has(graph, a, b));
        } else {
            reading(
                    rule,
                    "links-backwards",
                    "reads each link in the wrong direction",
                    graph -> (a, b) -> has(graph, b, a));
            reading(
                    rule,
                    "links-both-ways",
                    "lets each link act both ways",
                    graph -> (a, b) -> has(graph, a, b) || has(graph, b, a));
        }
        reading(rule, "not-own-lamp", "does not let a switch advance its own lamp", graph -> graph::has);
    }

    private static boolean has(Graph graph, int from, int to) {
        return from == to || graph.has(from, to);
    }

    private void reading(LinkBounds rule, String name, String description, Function<Graph, Graph.Linked> reaches) {
        mistake(name, description)
                .onlyIf(rule.links().max() > 0)
                .at(size -> size.cells() > 1)
                .when(facts -> {
                    Graph.Linked linked = reaches.apply(rule.graph(facts.setup().wires()));
                    return facts.differsFrom(wires(
                            facts,
                            number -> IntStream.range(0, facts.cells()).filter(lamp -> linked.test(number, lamp))));
                });
    }

    private static DeclaredMoves wires(CaseFacts facts, IntFunction<IntStream> reach) {
        return DeclaredMoves.Listed.of(
                IntStream.range(0, facts.cells())
                        .mapToObj(number -> reach.apply(number).collect(BitSet::new, BitSet::set, BitSet::or))
                        .toList(),
                1);
    }

    /** The case's wires, in which only these switches do anything. */
    private static DeclaredMoves only(CaseFacts facts, IntPredicate switches) {
        DeclaredMoves.Listed own =
                (DeclaredMoves.Listed) requireNonNull(facts.setup().wires());
        return wires(facts, number -> switches.test(number) ? IntStream.of(own.reach(number)) : IntStream.empty());
    }

    /** An elimination from the left finds the free switches in order, so those after the first few come last of all. */
    private void inFreeSwitches() {
        for (int tried : List.of(10, 20)) {
            possibleMistake("free-switches-" + tried, "tries only the first " + tried + " free switches")
                    .at(size -> size.cells() > tried && size.cells() <= HALVED.max())
                    .when(facts -> facts.answer() > 0 && free(facts) > tried)
                    .when(facts -> {
                        int used = facts.cells() - free(facts) + tried;
                        Setup fewer = facts.setup().withWires(only(facts, number -> number < used));
                        return puzzle.read(fewer).solutions().orElse(null) instanceof Coset coset
                                && coset.count().doubleValue() == facts.solutionCount()
                                && facts.differsFrom(puzzle, fewer);
                    });
        }
    }

    /** Meeting in the middle: a table of what each press of one half does, and a look into it for each of the other. */
    private void inHalves() {
        halving("skips-middle-switch", "loses the middle switch when it halves an odd number")
                .at(size -> size.cells() % 2 == 1)
                .when(facts -> facts.differsFrom(only(facts, number -> number != facts.cells() / 2)));
        for (boolean first : List.of(true, false)) {
            String half = first ? "first" : "second";
            Predicate<CaseFacts> idle = facts -> facts.answer() > 0
                    && facts.everyBest(best -> half(facts, first).noneMatch(best::has));
            halving("presses-in-" + half + "-half", "always presses a switch of the " + half + " half")
                    .when(idle);
            halving(
                            "zero-in-" + half + "-half",
                            "takes a count of 0 in the " + half + " half's table for an empty entry")
                    .when(idle)
                    .when(facts -> isOusted(
                            facts,
                            !first,
                            Comparator.comparingInt(Solution::length).reversed()));
            for (boolean earliest : List.of(true, false)) {
                String which = earliest ? "first" : "last";
                halving(
                                which + "-in-" + half + "-half",
                                "keeps the " + which + " of the " + half + " half's presses that act alike")
                        .when(facts -> facts.inBothOrders(
                                order -> isOusted(facts, !first, earliest ? order : order.reversed())));
            }
        }
    }

    private Requirement halving(String name, String description) {
        return possibleMistake(name, description).at(size -> HALVED.contains(size.cells()));
    }

    /** The switches of one half, with the middle one, which programs put into either. */
    private static IntStream half(CaseFacts facts, boolean first) {
        return first ? IntStream.range(0, (facts.cells() + 1) / 2) : IntStream.range(facts.cells() / 2, facts.cells());
    }

    /** Whether each best solution comes after a longer one that has the same presses in this half. */
    private static boolean isOusted(CaseFacts facts, boolean first, Comparator<Solution> order) {
        int[] same = half(facts, first).toArray();
        return facts.everyBest(best -> facts.solutions().stream()
                .filter(other -> other.agrees(best, same))
                .min(order)
                .filter(kept -> kept.length() > best.length())
                .isPresent());
    }
}
