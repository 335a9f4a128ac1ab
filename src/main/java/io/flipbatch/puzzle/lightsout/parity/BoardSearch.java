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
 * <p>Colour the board like a chessboard. Once the presses on the black cells are chosen, the presses on the white cells
 * are forced. So the search builds a solution from just two choices: which black cells to press in the even rows, and
 * which in the odd rows. Each choice is called a partial solution. This quickly finds the solutions with few black
 * presses. The same search with the colours swapped finds the solutions with few white presses.
 *
 * <p>The partial solutions with the fewest presses are tried first. There can be too many to sort in memory, so the
 * search works in stages:
 *
 * <ol>
 *   <li>Make a shortlist of the partial solutions with the fewest presses in the even rows, and another for the odd
 *       rows. Try pairs from these two lists. This usually finds a good solution, so later stages can skip more.
 *   <li>Try the pairs in which only one of the two partial solutions is on a shortlist.
 *   <li>The remaining pairs nearly always have too many presses. If they could still give a shorter solution, fill both
 *       shortlists with the next best partial solutions, and repeat these stages.
 * </ol>
 */
final class BoardSearch {
    /** The search usually makes about this many passes over its lists. The estimate is used only to show progress. */
    private static final int USUAL_SCANS = 10;

    /** Tells {@link #shortlist} and {@link #pair} to begin at the first partial solution, instead of resuming. */
    private static final long FROM_THE_START = -1;

    /** Returns the solution with fewer presses. Ties are broken in a fixed way, so thread timing cannot affect them. */
    private static final BinaryOperator<Solution> SHORTER =
            BinaryOperator.minBy(Comparator.comparingInt(Solution::presses)
                    .thenComparingInt(Solution::colour)
                    .thenComparingLong(Solution::number));

    /**
     * A solution that the search has found, in compact form.
     *
     * @param colour which of the two {@link SolutionNumbering} objects can decode {@code number}: 0 or 1
     * @param number the whole solution, encoded as one {@code long}
     */
    private record Solution(int presses, int colour, long number) {}

    private final ParitySearch search;
    private final ParallelScans scans;

    /**
     * The four quarters of the board, each of which can count the presses in its cells. The first index is the colour
     * of the cells on a chessboard: 0 for black or 1 for white. The second index is {@code EVEN} or {@code ODD} rows.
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
     * Improves the solution that was given to {@link ParitySearch#findMinimum} until it is as short as possible.
     * Returns the change to the top row: a 1 for each cell whose press must be added or removed. The top row determines
     * all the other rows.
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
            tryRemainingPairs(colour, lists[colour][EVEN], lists[colour][ODD]);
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
     * Finishes the search for one colour, by trying the remaining solutions that could be shorter than {@link #best}.
     *
     * <p>A solution combines a choice of presses for the even rows with a choice for the odd rows. {@code firstEven}
     * and {@code firstOdd} list only the cheapest choices, and the caller has tried their combinations. This method
     * tries the combinations in which at least one choice is not listed.
     */
    private void tryRemainingPairs(int colour, Shortlist firstEven, Shortlist firstOdd) throws OutOfSteps {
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
     * Returns a limit on the presses in the cells of one chessboard colour. The search for this colour can skip every
     * solution that reaches the limit.
     *
     * <p>For example, suppose that {@code toBeat} has 100 presses. The search for black can skip a solution with 50
     * black presses. If that solution is shorter, it has fewer than 50 white presses, so the search for white will find
     * it.
     */
    private int pressLimit(int colour, Solution toBeat) {
        // Each colour gets about half of the total as its limit, and the colour with more cells gets a little more: for
        // example, 52 and 48 out of 100. The two shares must add up to at least the total, so that a solution that both
        // searches skip cannot be shorter.
        int extraCells =
                search.numbering(colour).cells() - search.numbering(1 - colour).cells();
        int share = Math.floorDiv(2 * toBeat.presses + extraCells + 3, 4);
        // The limit can be lower if the other colour always needs many presses. If every solution has at least 60 white
        // presses, a total below 100 needs fewer than 40 black presses.
        return Math.min(share, toBeat.presses - minPresses[1 - colour][EVEN] - minPresses[1 - colour][ODD]);
    }

    /**
     * Builds solutions by combining each entry of {@code shortlist} with each entry of {@code partners}, and updates
     * {@link #best} when it finds a shorter solution. One list supplies the presses for the even rows, and the other
     * list for the odd rows. Combinations that reach {@link #pressLimit} are skipped.
     *
     * @param rowParity the rows that {@code shortlist} supplies: {@code EVEN} or {@code ODD}
     * @param after where to resume in {@code partners}: the last entry already tried, or {@link #FROM_THE_START}.
     *     Entries are ordered by their number of presses, and then by id
     */
    private void pair(int colour, int rowParity, Shortlist shortlist, PartialSolutions partners, long after)
            throws OutOfSteps {
        int limit = pressLimit(colour, best) - minPresses[colour][1 - rowParity];
        // Translate the entries in advance, because each result is used many times. Entries with `limit` presses or
        // more will never be used, so leave them out.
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

    /**
     * The arguments of {@link #pair}, bundled so that its worker threads can read them.
     *
     * @param translated the results of {@link ParitySearch#translate} for the first entries of {@code shortlist}
     */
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
                // The sum now covers three quarters of the board. Usually it is already too high to improve on the
                // shortest solution, and then there is no need to count the last quarter.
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
