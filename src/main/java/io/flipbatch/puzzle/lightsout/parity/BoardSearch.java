package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.PartialSolutions.idOf;
import static io.flipbatch.puzzle.lightsout.parity.PartialSolutions.pressesOf;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;
import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.lightsout.parity.ParallelScans.OutOfSteps;
import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.function.DoubleConsumer;

/**
 * Finds the fewest presses for one Lights Out board, and proves that no solution has fewer. Read the worked example in
 * {@code package-info.java} first.
 *
 * <p>Colour the board like a chessboard. A short solution has few presses on the black cells or few on the white cells,
 * so there is one search for each colour. Take black. The search pairs a way to press the black cells in even rows with
 * a way to press the black cells in odd rows. Each way is called a partial solution. Each pair gives one whole
 * solution, because a white cell must be pressed exactly when its black neighbours leave its light on.
 *
 * <p>The search tries the partial solutions with the fewest presses first. A sorted list of them all could be too large
 * for memory, so it works in stages:
 *
 * <ol>
 *   <li>Make a shortlist of the partial solutions with the fewest presses in the even rows, and another for the odd
 *       rows. Try pairs from these two lists. This usually finds a good solution, so later stages can skip more.
 *   <li>Try the pairs in which only one of the two partial solutions is on a shortlist.
 *   <li>If neither is on a shortlist, the pair nearly always has too many presses. If such a pair could still win,
 *       fill both shortlists with the next best partial solutions, and repeat these stages.
 * </ol>
 */
final class BoardSearch {
    /** How many long loops (scans) a search usually runs. Only the progress display depends on this estimate. */
    private static final int USUAL_SCANS = 10;

    /** Tells {@link #shortlist} and {@link #pair} to begin at the first partial solution, instead of resuming. */
    private static final long FROM_THE_START = -1;

    /** Returns the solution with fewer presses. Ties are broken in a fixed way, so thread timing cannot affect them. */
    private static final BinaryOperator<Solution> SHORTER =
            BinaryOperator.minBy(Comparator.comparingInt(Solution::presses)
                    .thenComparingInt(Solution::colour)
                    .thenComparingLong(Solution::number));

    /**
     * A solution that the search has found.
     *
     * @param colour 0 if {@code number} encodes the presses on the black cells of a chessboard, or 1 for the white
     *     cells
     * @param number the pressed cells, as encoded by {@link SolutionNumbering}
     */
    private record Solution(int presses, int colour, long number) {}

    private final ParitySearch search;
    private final ParallelScans scans;

    /**
     * A press counter for each of four sets of cells. With the board coloured like a chessboard, {@code
     * quarters[0][EVEN]} covers the black cells in even rows, and {@code quarters[1][ODD]} the white cells in odd rows.
     */
    private final Quarter[][] quarters;

    /** For each quarter of the board, the fewest presses that any solution makes in that quarter. */
    private final int[][] minPresses = new int[2][2];

    /** The best solution so far. It changes only while no parallel task runs, so results do not depend on timing. */
    private Solution best;

    BoardSearch(ParitySearch search, Quarter[][] quarters, long effort, DoubleConsumer progress) {
        this.search = search;
        this.quarters = quarters;
        scans = new ParallelScans(effort, USUAL_SCANS, progress);
        int presses = 0;
        for (Quarter[] sameColour : quarters) {
            presses += sameColour[EVEN].presses(0) + sameColour[ODD].presses(0);
        }
        best = new Solution(presses, 0, 0);
    }

    /**
     * Finds a shortest solution, and returns the top-row cells in which it differs from the solution that the search
     * started from. In Lights Out, the presses in the top row force all the other presses.
     */
    Bits run() throws OutOfSteps {
        Shortlist[][] lists = new Shortlist[2][2];
        for (int colour = 0; colour < 2; colour++) {
            for (int rowParity = EVEN; rowParity <= ODD; rowParity++) {
                lists[colour][rowParity] = shortlist(quarters[colour][rowParity], FROM_THE_START);
                minPresses[colour][rowParity] = pressesOf(lists[colour][rowParity].get(0));
            }
        }
        for (int colour = 0; colour < 2; colour++) {
            pair(colour, EVEN, lists[colour][EVEN], lists[colour][ODD], FROM_THE_START);
        }
        for (int colour = 0; colour < 2; colour++) {
            pairTheUnlisted(colour, lists[colour][EVEN], lists[colour][ODD]);
        }
        return search.numbering(best.colour).topRow(best.number);
    }

    /**
     * Returns the best partial solutions for one quarter of the board, sorted with the fewest presses first. A partial
     * solution is a choice of cells to press within the quarter.
     *
     * @param after {@link #FROM_THE_START} to get the first page of results, or the last entry of a page to get the
     *     next page
     */
    private Shortlist shortlist(Quarter quarter, long after) throws OutOfSteps {
        Shortlist complete = quarter.sorted(search.listLength());
        if (complete != null) {
            return complete;
        }
        Shortlist.Collector collector = new Shortlist.Collector(after, search.listLength());
        scans.run(quarter.chunks(), chunk -> quarter.scan(chunk, collector), () -> {});
        return collector.finish();
    }

    /**
     * Tries the solutions that the first two shortlists missed, if they could still beat {@link #best}. Each solution
     * is built from a pair: one choice of presses for the even rows and one for the odd rows. The caller has already
     * tried the pairs that have one choice in {@code firstEven} and the other in {@code firstOdd}.
     */
    private void pairTheUnlisted(int colour, Shortlist firstEven, Shortlist firstOdd) throws OutOfSteps {
        Shortlist even = firstEven;
        Shortlist odd = firstOdd;
        while (true) {
            if (odd.isTruncated() && isPromising(colour, even.get(0), odd.last())) {
                pair(colour, EVEN, even, quarters[colour][ODD], odd.last());
            }
            if (even.isTruncated() && isPromising(colour, odd.get(0), even.last())) {
                pair(colour, ODD, odd, quarters[colour][EVEN], even.last());
            }
            if (!even.isTruncated() || !odd.isTruncated() || !isPromising(colour, even.last(), odd.last())) {
                return;
            }
            even = shortlist(quarters[colour][EVEN], even.last());
            odd = shortlist(quarters[colour][ODD], odd.last());
            pair(colour, EVEN, even, odd, FROM_THE_START);
        }
    }

    private boolean isPromising(int colour, long partial, long partner) {
        return pressesOf(partial) + pressesOf(partner) < pressLimit(colour, best);
    }

    /**
     * Returns a press limit for the black cells or for the white cells, with the board coloured like a chessboard.
     * Every solution shorter than {@code toBeat} stays below at least one of the two limits.
     *
     * <p>For example, a solution with fewer than 100 presses must press fewer than 50 black cells or fewer than 50
     * white cells. So both limits can be 50. If every solution is known to press at least 60 white cells, the limit for
     * black drops to 40.
     */
    private int pressLimit(int colour, Solution toBeat) {
        // Split the presses to beat, say 100, into a limit for the black cells and a limit for the white cells. Any
        // split is correct: a solution that reaches both 52 and 48 has at least 100 presses. The colour with more cells
        // usually has more presses, so it gets a little more than half.
        int extraCells =
                search.numbering(colour).cells() - search.numbering(1 - colour).cells();
        int share = Math.floorDiv(2 * toBeat.presses + extraCells + 3, 4);
        return Math.min(share, toBeat.presses - minPresses[1 - colour][EVEN] - minPresses[1 - colour][ODD]);
    }

    /**
     * Tries each entry of {@code shortlist} with each entry of {@code partners}, and keeps the shortest solution in
     * {@link #best}. One of the two lists holds choices of presses for the even rows, and the other for the odd rows.
     * Pairs with too many presses to win are skipped.
     *
     * @param rowParity {@code EVEN} if {@code shortlist} is for the even rows, or {@code ODD} if it is for the odd rows
     * @param after the last partner already tried, or {@link #FROM_THE_START}. Only later partners are tried, where
     *     partners are ordered by their number of presses and then by id
     */
    private void pair(int colour, int rowParity, Shortlist shortlist, PartialSolutions partners, long after)
            throws OutOfSteps {
        int limit = pressLimit(colour, best) - minPresses[colour][1 - rowParity];
        // Call translate() once for each shortlist entry, instead of once for each pair. Leave out the entries that
        // have too many presses to win with any partner.
        long[] translated = new long[shortlist.countWithFewerPresses(limit)];
        Arrays.setAll(translated, i -> search.translate(colour, rowParity, idOf(shortlist.get(i))));
        Pairing pairing = new Pairing(colour, rowParity, shortlist, translated, after);
        AtomicReference<Solution> shortest = new AtomicReference<>(best);
        scans.run(
                partners.chunks(),
                chunk -> {
                    PairingTask task = new PairingTask(pairing);
                    long steps = partners.scan(chunk, task);
                    shortest.accumulateAndGet(task.shortest, SHORTER);
                    return steps + task.steps;
                },
                () -> best = requireNonNull(shortest.get()));
    }

    /** The read-only data that all threads share during one call of {@link #pair}. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Pairing(int colour, int rowParity, Shortlist shortlist, long[] translated, long after) {}

    /**
     * One thread's share of the search for the shortest solution. Each task keeps its own best solution, so that its
     * work never depends on the timing of other threads.
     */
    private final class PairingTask implements PartialSolutions.Visitor {
        private final Pairing pairing;
        private final long maxSteps = scans.stepsLeft();
        private Solution shortest = best;
        private long steps;

        PairingTask(Pairing pairing) {
            this.pairing = pairing;
        }

        @Override
        public int limit() {
            return pressLimit(pairing.colour, shortest) - pressesOf(pairing.shortlist.get(0));
        }

        @Override
        public void visit(long partner) {
            if (partner <= pairing.after || steps > maxSteps) {
                return;
            }
            int colour = pairing.colour;
            int otherColour = 1 - colour;
            SolutionNumbering numbering = search.numbering(otherColour);
            Quarter otherEven = quarters[otherColour][EVEN];
            Quarter otherOdd = quarters[otherColour][ODD];
            long translatedPartner = search.translate(colour, 1 - pairing.rowParity, idOf(partner));
            int limit = pressLimit(colour, shortest);
            int tried = 0;
            for (; tried < pairing.translated.length; tried++) {
                int presses = pressesOf(partner) + pressesOf(pairing.shortlist.get(tried));
                if (presses >= limit) {
                    break;
                }
                long number = translatedPartner ^ pairing.translated[tried];
                presses += otherEven.presses(numbering.id(EVEN, number));
                // Three quarters of the board have now been counted. To save time, count the last quarter only if this
                // solution could still be the shortest. Most cannot.
                if (presses + minPresses[otherColour][ODD] < shortest.presses) {
                    presses += otherOdd.presses(numbering.id(ODD, number));
                    if (presses < shortest.presses) {
                        shortest = new Solution(presses, otherColour, number);
                        limit = pressLimit(colour, shortest);
                    }
                }
            }
            steps += (long) tried * search.stepsPerPair();
        }
    }
}
