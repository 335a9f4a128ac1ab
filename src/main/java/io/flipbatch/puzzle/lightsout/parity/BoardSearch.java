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
 * <p>Colour the board like a chessboard. The presses on the black cells determine the presses on the white cells. So
 * the search makes a solution from two choices: which black cells to press in the even rows, and which in the odd rows.
 * Each choice is called a partial solution. The search then does the same, starting from the white cells.
 *
 * <p>Only pairs of partial solutions with few presses matter. Sorting all of them would take too much memory, so the
 * search works in stages:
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

    /** Passed as {@code after} to skip nothing, because every entry of a list is greater than this value. */
    private static final long FROM_THE_START = -1;

    /** Returns the solution with fewer presses. Ties are broken in a fixed way, so thread timing cannot affect them. */
    private static final BinaryOperator<Solution> SHORTER =
            BinaryOperator.minBy(Comparator.comparingInt(Solution::presses)
                    .thenComparingInt(Solution::colour)
                    .thenComparingLong(Solution::number));

    /**
     * A solution that the search has found, in compact form.
     *
     * @param colour selects the {@link SolutionNumbering} that can decode {@code number} into pressed cells
     */
    private record Solution(int presses, int colour, long number) {}

    private final ParitySearch search;
    private final ParallelScans scans;

    /** The four quarters of the board, indexed by chessboard colour and then by row parity (even or odd rows). */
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
     * Finishes the search of one chessboard colour. The caller has tried every entry of {@code firstEven} with every
     * entry of {@code firstOdd}, but these lists hold only the best choices of presses for the even rows and the odd
     * rows. This method tries all the other combinations that could still beat {@link #best}.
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
     * Returns a limit on the presses in one colour, where the board is coloured like a chessboard. The search of that
     * colour tries only combinations with fewer presses than the limit.
     *
     * <p>Suppose that {@code toBeat} has 100 presses. A shorter solution cannot press both 50 black cells and 50 white
     * cells. So with a limit of 50 for each colour, either the black search or the white search finds it.
     *
     * <p>Sometimes the limit can be lower. If every solution presses at least 60 white cells, then a solution with
     * fewer than 100 presses has fewer than 40 black presses. The limit for black is then 40.
     */
    private int pressLimit(int colour, Solution toBeat) {
        // Divide the presses of toBeat between the black and the white cells, about half each, rounding up. Any
        // division finds the shortest solution. If black has more cells than white, it usually has more presses too, so
        // it gets a larger share. The same goes for white.
        int extraCells =
                search.numbering(colour).cells() - search.numbering(1 - colour).cells();
        int share = Math.floorDiv(2 * toBeat.presses + extraCells + 3, 4);
        return Math.min(share, toBeat.presses - minPresses[1 - colour][EVEN] - minPresses[1 - colour][ODD]);
    }

    /**
     * Builds solutions by combining a choice of presses for the even rows with a choice for the odd rows. Keeps the
     * shortest solution in {@link #best}, and skips combinations that have too many presses to beat it.
     *
     * @param rowParity {@code EVEN} or {@code ODD}: the rows that {@code listed} describes
     * @param listed the best choices of presses for those rows
     * @param partners the choices of presses for the remaining rows, each packed into a {@code long}
     * @param after the last packed partner that an earlier call has tried. This partner and all smaller values are
     *     skipped
     */
    private void pair(int colour, int rowParity, Shortlist listed, PartialSolutions partners, long after)
            throws OutOfSteps {
        int limit = pressLimit(colour, best) - minPresses[colour][1 - rowParity];
        long[] translated = new long[listed.countWithFewerPresses(limit)];
        Arrays.setAll(translated, i -> search.translate(colour, rowParity, idOf(listed.get(i))));
        Pairing pairing = new Pairing(colour, rowParity, listed, translated, after);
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
     * The arguments of one call of {@link #pair}, which all its threads share.
     *
     * @param translated element i is the effect of {@code listed.get(i)} on the cells of the other chessboard colour
     *     (see {@link ParitySearch#translate}). The array stops before the first entry that has too many presses to
     *     beat the best solution
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Pairing(int colour, int rowParity, Shortlist listed, long[] translated, long after) {}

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
            return pressLimit(pairing.colour, shortest) - pressesOf(pairing.listed.get(0));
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
                int presses = pressesOf(partner) + pressesOf(pairing.listed.get(tried));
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
