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
 * Finds the fewest presses for one Lights Out board, and proves that no solution has fewer. The package's comment
 * explains the method with an example.
 *
 * <p>Colour the board like a chessboard. The search builds each solution from two partial solutions for the same
 * colour: the presses in the even rows, and the presses in the odd rows. Only pairs with few presses matter. Sorting
 * all partial solutions would take too much memory, so the search works in stages:
 *
 * <ol>
 *   <li>Make a shortlist of the best partial solutions for the even rows, and another for the odd rows. Pair the two
 *       lists. This usually finds a good solution, which lets the later stages skip more.
 *   <li>Pair each shortlist with the partial solutions that did not fit in the other shortlist.
 *   <li>Two unlisted partial solutions nearly always have too many presses together. If they could still beat the best
 *       solution, list the next best and repeat.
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
     * Lists the ways to press a quarter of the board that need the fewest presses, best first. The list has a limited
     * length. To continue it, call again and pass its last entry as {@code after}.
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
     * Tries the solutions that the first two lists missed. A solution combines presses for the even rows with presses
     * for the odd rows, and each list holds only the best few of those. Solutions that cannot beat {@link #best} are
     * skipped.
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
     * Returns a cut-off for the search of one chessboard colour. A solution that presses this many cells of the colour,
     * or more, can be skipped.
     *
     * <p>For example, a solution that beats 100 presses has fewer than 50 on black, or fewer than 50 on white. Each
     * colour is searched in turn, so 50 is a safe cut-off. If every solution has at least 60 presses on white, the
     * cut-off for black falls to 40.
     */
    private int pressLimit(int colour, Solution toBeat) {
        // Any two cut-offs that add up to toBeat.presses are safe. The colour with more cells gets the higher cut-off,
        // because it usually has more presses. The division by 4 rounds up.
        int extraCells =
                search.numbering(colour).cells() - search.numbering(1 - colour).cells();
        int share = Math.floorDiv(2 * toBeat.presses + extraCells + 3, 4);
        return Math.min(share, toBeat.presses - minPresses[1 - colour][EVEN] - minPresses[1 - colour][ODD]);
    }

    /**
     * Combines presses for the even rows with presses for the odd rows into whole solutions, and keeps the shortest in
     * {@link #best}. Each entry of {@code listed} is tried with each of the {@code partners}, unless the two have too
     * many presses together.
     *
     * @param rowParity says whether {@code listed} is for the even rows or the odd rows
     * @param after partners up to this value are skipped, because an earlier call has tried them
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
     * @param translated the result of {@link ParitySearch#translate} for each entry of {@code listed} that is worth
     *     trying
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
