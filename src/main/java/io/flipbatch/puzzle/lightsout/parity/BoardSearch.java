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
 * Finds a shortest solution for one Lights Out board. Read the worked example in {@code package-info.java} first.
 *
 * <p>Colour the cells black and white, like a chessboard. A white cell has only black neighbours. So once the black
 * presses are chosen, the light in each white cell shows whether that cell must be pressed. A solution is therefore
 * fixed by a pair of <em>partial solutions</em>: the black presses in the even rows, and the black presses in the odd
 * rows. The search tries only the pairs that have few presses. It also does the same with black and white swapped. That
 * is enough, because a short solution has few presses on at least one colour.
 *
 * <p>There can be too many partial solutions to sort in memory, so the search works in stages:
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
    /** A search usually takes about this many passes over its data. The estimate is used only to show progress. */
    private static final int USUAL_SCANS = 10;

    /** The value of the parameter {@code after} that means "start at the beginning of the list". */
    private static final long FROM_THE_START = -1;

    /** Returns the solution with fewer presses. Ties are broken in a fixed way, so thread timing cannot affect them. */
    private static final BinaryOperator<Solution> SHORTER =
            BinaryOperator.minBy(Comparator.comparingInt(Solution::presses)
                    .thenComparingInt(Solution::colour)
                    .thenComparingLong(Solution::number));

    /**
     * A solution that the search has found, in compact form.
     *
     * @param colour the index of the {@link SolutionNumbering} that decodes {@code number}: 0 or 1
     * @param number the whole solution, encoded as one {@code long}
     */
    private record Solution(int presses, int colour, long number) {}

    private final ParitySearch search;
    private final ParallelScans scans;

    /**
     * Counts the presses in each quarter of the board. The cells are coloured like a chessboard. For example, {@code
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
     * Tries the solutions that the two shortlists missed, as long as they could have fewer presses than {@link #best}.
     *
     * <p>A solution pairs a choice of presses for the even rows with a choice for the odd rows. The shortlists hold
     * only the choices with the fewest presses. The caller must already have tried the pairs from these two lists.
     *
     * @param colour the cells that the choices cover, as on a chessboard: 0 for black or 1 for white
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
     * Returns how many presses on the black (or white) cells of the chessboard make a solution not worth examining.
     *
     * <p>Suppose that {@code toBeat} has 100 presses. Any better solution has fewer than 50 presses on the black cells,
     * or fewer than 50 on the white cells. Both colours are searched, so each colour can have a limit of 50.
     */
    private int pressLimit(int colour, Solution toBeat) {
        // Split toBeat.presses between the black cells and the white cells of the chessboard. The colour with more
        // cells gets a little more: 100 presses may become 52 and 48. The two shares must never add up to less than
        // toBeat.presses, or the search could miss a better solution.
        int extraCells =
                search.numbering(colour).cells() - search.numbering(1 - colour).cells();
        int share = Math.floorDiv(2 * toBeat.presses + extraCells + 3, 4);
        // Sometimes a smaller number than `share` is enough. Suppose that `colour` is the black cells of the
        // chessboard, and that every solution presses at least 60 white cells. To beat 100 presses, a solution must
        // then press fewer than 40 black cells.
        return Math.min(share, toBeat.presses - minPresses[1 - colour][EVEN] - minPresses[1 - colour][ODD]);
    }

    /**
     * Tries each entry of {@code shortlist} with each entry of {@code partners}, and keeps the shortest solution in
     * {@link #best}. One entry gives the presses in the even rows, and the other entry gives the presses in the odd
     * rows. A pair is skipped if its two entries together have {@link #pressLimit} presses or more.
     *
     * @param colour the cells that both lists cover, as on a chessboard: 0 for black or 1 for white
     * @param rowParity the rows that {@code shortlist} covers: {@code EVEN} or {@code ODD}
     * @param after the last partner that was already tried, or {@link #FROM_THE_START}. Only larger entries are tried
     */
    private void pair(int colour, int rowParity, Shortlist shortlist, PartialSolutions partners, long after)
            throws OutOfSteps {
        int limit = pressLimit(colour, best) - minPresses[colour][1 - rowParity];
        // Compute once how each entry affects the cells of the other chessboard colour, because every partner needs the
        // same result. Leave out the entries with `limit` presses or more: even the best partner cannot make them part
        // of a pair worth trying.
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
     * @param translated a cache: element i is {@link ParitySearch#translate} applied to {@code shortlist.get(i)}. The
     *     array stops before the first entry that has too many presses to be tried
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
                // Count the presses in the last quarter of the board only if this solution could still be the shortest.
                // Usually the first three quarters already have too many presses.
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
