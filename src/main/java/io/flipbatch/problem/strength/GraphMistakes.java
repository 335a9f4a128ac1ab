package io.flipbatch.problem.strength;

import io.flipbatch.algebra.Coset;
import io.flipbatch.problem.cases.AnalysedCase;
import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.SimilarSizes;
import io.flipbatch.problem.cases.Solution;
import io.flipbatch.problem.format.Graph;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Setup;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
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
     * Contestants use a "meet in the middle" search on graphs with this many switches. That search splits the switches
     * into two halves, and tries each half separately. Smaller graphs can be solved by brute force, and larger graphs
     * make the search too slow.
     */
    private static final Range MEET_IN_THE_MIDDLE_SWITCHES = new Range(16, 50);

    /** The way in which a wrong program reads a graph. */
    private interface Misreading {
        /** Returns whether the program believes that the switch {@code from} changes the lamp {@code to}. */
        boolean changes(Graph graph, int from, int to);
    }

    private final LinkBounds linkBounds;

    GraphMistakes(CandidateCases cases, LinkBounds linkBounds) {
        super(cases);
        this.linkBounds = linkBounds;
        addShapes();
        addMisreadLinks();
        if (answers.asksMinimum()) {
            addFreeSwitchLimits();
            addMeetInTheMiddle();
        }
    }

    /**
     * Requires the tests to include graphs of special shapes, such as a path and a star, with the most nodes allowed.
     */
    private void addShapes() {
        int lamps = bounds.largest().cells();
        Range links = linkBounds.linksFor(lamps);
        Predicate<Graph> isTree = graph -> graph.links() == lamps - 1 && graph.sizeOfFirstComponent() == lamps;
        Predicate<Graph> isSplit = graph -> 2 * graph.links() >= lamps && 2 * graph.sizeOfFirstComponent() <= lamps;
        addShape("fewest-links", "the fewest links", graph -> graph.links() == links.min());
        addShape("most-links", "the most links", graph -> graph.links() >= links.max());
        addShape("path", "a path", isTree.and(graph -> graph.maxDegree() == 2))
                .onlyIf(links.contains(lamps - 1) && lamps > 2);
        addShape("star", "a star", graph -> graph.links() == lamps - 1 && graph.maxDegree() == lamps - 1)
                .onlyIf(links.contains(lamps - 1));
        // Skip this shape if the problem requires so many links that the graph is always connected. Even with just one
        // lamp isolated, only the links among the other lamps are possible.
        addShape("unconnected-parts", "unconnected parts", isSplit)
                .onlyIf(2 * links.max() >= lamps && links.min() <= linkBounds.possibleLinks(lamps - 1));
        // Require a case that has very many solutions and needs at least 3 moves. "Very many" means that at least half
        // of the switches are free variables in Gaussian elimination. Tiny graphs cannot satisfy both conditions. If 3
        // of 5 on/off switches are free, some solution uses only the other 2, so 2 moves are enough.
        int mostMoves = Math.min(moveLimit, lamps / 2 * (format.colours() - 1));
        addLargestGraph("many-solutions", "half the switches free, and several moves")
                .onlyIf(2 * links.max() >= lamps && mostMoves > 2)
                .when(testCase -> testCase.answer() > 2 && 2 * freeSwitches(testCase) >= lamps);
    }

    private Requirement addShape(String name, String description, Predicate<Graph> shape) {
        return addLargestGraph(name, description + ", with moves to make")
                .onlyIf(moveLimit > 0)
                .when(testCase -> testCase.answer() > 0 && shape.test(graph(testCase)));
    }

    private Requirement addLargestGraph(String name, String description) {
        SimilarSizes group = sizes.exactly("", bounds.largest());
        return boundaryCase("largest-" + name, group.description() + ": " + description, group);
    }

    private Graph graph(AnalysedCase testCase) {
        return linkBounds.graph(testCase.setup().declaredMoves());
    }

    /**
     * Returns the number of free variables that Gaussian elimination finds for this graph. With K colours, F free
     * variables give K^F solutions.
     */
    private int freeSwitches(AnalysedCase testCase) {
        return (int) Math.round(Math.log(Math.max(1, testCase.solutionCount())) / Math.log(format.colours()));
    }

    /**
     * Requires the tests to catch programs that read an edge of the graph in the wrong direction, or forget that a
     * switch changes its own lamp.
     */
    private void addMisreadLinks() {
        if (linkBounds.bothWays()) {
            misreadLinks("links-upward", "lets a link act only from its lower-numbered lamp")
                    .when(failsIfReadAs((graph, from, to) -> from <= to && changes(graph, from, to)));
            misreadLinks("links-downward", "lets a link act only from its higher-numbered lamp")
                    .when(failsIfReadAs((graph, from, to) -> from >= to && changes(graph, from, to)));
        } else {
            misreadLinks("links-backwards", "reads each link in the wrong direction")
                    .when(failsIfReadAs((graph, from, to) -> changes(graph, to, from)));
            misreadLinks("links-both-ways", "lets each link act both ways")
                    .when(failsIfReadAs((graph, from, to) -> changes(graph, from, to) || changes(graph, to, from)));
        }
        misreadLinks("not-own-lamp", "does not let a switch change its own lamp")
                .when(failsIfReadAs(Graph::has));
    }

    private Requirement misreadLinks(String name, String description) {
        return mistake(name, description).onlyIf(linkBounds.links().max() > 0).at(size -> size.cells() > 1);
    }

    /** Returns whether the switch {@code from} changes the lamp {@code to}. A switch always changes its own lamp. */
    private static boolean changes(Graph graph, int from, int to) {
        return from == to || graph.has(from, to);
    }

    private Predicate<AnalysedCase> failsIfReadAs(Misreading misreading) {
        return testCase -> testCase.isWrongIfReadAs(misread(testCase, misreading));
    }

    /** Returns a case as a wrong program sees it, for example with every edge of the graph reversed. */
    private Setup misread(AnalysedCase testCase, Misreading misreading) {
        Graph graph = graph(testCase);
        List<BitSet> lampsOfSwitches = new ArrayList<>();
        for (int from = 0; from < testCase.cells(); from++) {
            BitSet lamps = new BitSet();
            for (int to = 0; to < testCase.cells(); to++) {
                lamps.set(to, misreading.changes(graph, from, to));
            }
            lampsOfSwitches.add(lamps);
        }
        return testCase.setup().withDeclaredMoves(DeclaredMoves.Listed.of(lampsOfSwitches, 1));
    }

    /** Returns a copy of a case in which only the selected switches work. The other switches change no lamp. */
    private Setup withOnlySwitches(AnalysedCase testCase, IntPredicate works) {
        return misread(testCase, (graph, from, to) -> works.test(from) && changes(graph, from, to));
    }

    /**
     * Requires the tests to catch programs that compare too few solutions. After Gaussian elimination, a correct
     * program tries every combination of the free variables to find the fewest presses. A wrong program varies only the
     * first 10 or 20 free variables.
     */
    private void addFreeSwitchLimits() {
        for (int tried : List.of(10, 20)) {
            possibleMistake("free-switches-" + tried, "tries only the first " + tried + " free switches")
                    .at(size -> size.cells() > tried && size.cells() <= MEET_IN_THE_MIDDLE_SWITCHES.max())
                    .when(testCase -> testCase.answer() > 0 && needsMoreFreeSwitches(testCase, tried));
        }
    }

    /**
     * Simulates a wrong program that compares too few solutions, and returns whether it fails on this case.
     *
     * <p>After Gaussian elimination, some switches are free variables: each way to press them gives another solution.
     * The wrong program tries every way to press the first {@code limit} free switches, and never presses the rest.
     */
    private boolean needsMoreFreeSwitches(AnalysedCase testCase, int limit) {
        int untried = freeSwitches(testCase) - limit;
        if (untried <= 0) {
            return false;
        }
        Setup disconnected = withOnlySwitches(testCase, number -> number < testCase.cells() - untried);
        // To simulate the wrong program, we disconnected the last few switches. This is a fair simulation only if they
        // are all free variables in Gaussian elimination. Disconnecting free switches leaves the number of solutions
        // unchanged, so check that number before checking the answer.
        return puzzle.read(disconnected).solutions().orElse(null) instanceof Coset coset
                && coset.count().doubleValue() == testCase.solutionCount()
                && testCase.isWrongIfReadAs(disconnected);
    }

    /**
     * Requires the tests to catch programs that make a mistake in a "meet in the middle" search. That search splits the
     * switches into two halves, and stores in a table what each set of presses in one half does. It then looks up a
     * matching entry for each set of presses in the other half.
     */
    private void addMeetInTheMiddle() {
        searchAmong(sizes.quick().where(size -> MEET_IN_THE_MIDDLE_SWITCHES.contains(size.cells())));
        possibleMistake(
                        "skips-middle-switch",
                        "loses the middle switch when it splits an odd number of switches in half")
                .at(size -> size.cells() % 2 == 1)
                .when(testCase ->
                        testCase.isWrongIfReadAs(withOnlySwitches(testCase, number -> number != testCase.cells() / 2)));
        addTableMistakes("first", true);
        addTableMistakes("second", false);
    }

    /**
     * Requires the tests to catch bugs in the lookup table of a "meet in the middle" search. That search splits the
     * switches into two halves. For one half, a table maps each reachable pattern of lamps to the fewest presses that
     * make it. A typical bug is to store the first count found instead of the lowest.
     *
     * @param half "first" or "second", for use in names and messages
     */
    private void addTableMistakes(String half, boolean isFirstHalf) {
        Predicate<AnalysedCase> halfIsUnused = testCase -> testCase.answer() > 0
                && testCase.everyBestSolution(
                        best -> half(testCase, isFirstHalf).noneMatch(best::isPressed));
        Comparator<Solution> longestFirst =
                Comparator.comparingInt(Solution::length).reversed();
        String inHalf = "-in-" + half + "-half";
        possibleMistake("presses" + inHalf, "always presses a switch of the " + half + " half")
                .when(halfIsUnused);
        possibleMistake("zero" + inHalf, "treats a count of 0 as an empty entry in its table of the " + half + " half")
                .when(halfIsUnused)
                .when(testCase -> losesEveryBest(testCase, isFirstHalf, longestFirst));
        String equalEntries = " of the " + half + " half's sets of presses that have the same effect";
        possibleMistake("first" + inHalf, "keeps the first" + equalEntries)
                .when(testCase -> testCase.inBothOrders(order -> losesEveryBest(testCase, isFirstHalf, order)));
        possibleMistake("last" + inHalf, "keeps the last" + equalEntries)
                .when(testCase ->
                        testCase.inBothOrders(order -> losesEveryBest(testCase, isFirstHalf, order.reversed())));
    }

    /**
     * Returns the numbers of the first or the second half of the switches. If the count is odd, both halves include the
     * middle switch, because a program may put it in either half.
     */
    private static IntStream half(AnalysedCase testCase, boolean isFirstHalf) {
        return isFirstHalf
                ? IntStream.range(0, (testCase.cells() + 1) / 2)
                : IntStream.range(testCase.cells() / 2, testCase.cells());
    }

    /**
     * Returns whether a "meet in the middle" search gives too high an answer for this case, if its table keeps the
     * first entry found instead of the shortest.
     *
     * <p>For example, suppose that pressing switch 3 changes the same lamps as pressing switches 1 and 2 together. The
     * table has only one entry for that change. If it keeps "1 and 2", a solution that uses switch 3 becomes one press
     * longer. The answer is wrong if every shortest solution becomes longer in this way.
     *
     * @param storesFirstHalf whether the table is built from the first half of the switches
     * @param order the order in which the search tries the combinations
     */
    private static boolean losesEveryBest(AnalysedCase testCase, boolean storesFirstHalf, Comparator<Solution> order) {
        int[] otherHalf = half(testCase, !storesFirstHalf).toArray();
        return testCase.everyBestSolution(best -> testCase.solutions().stream()
                .filter(other -> other.agreesOn(best, otherHalf))
                .min(order)
                .filter(kept -> kept.length() > best.length())
                .isPresent());
    }
}
