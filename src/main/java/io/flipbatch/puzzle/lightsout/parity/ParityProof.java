package io.flipbatch.puzzle.lightsout.parity;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;

/**
 * Finds the fewest presses for one Lights Out board, and proves that no solution has fewer.
 *
 * <p>Colour the board like a chessboard, and suppose that the best solution so far has 100 presses. Any better solution
 * has fewer than 50 presses on the black cells, or fewer than 50 on the white cells. The presses on one colour
 * determine the whole solution. So it is enough to try, for each colour, the patterns with fewer than 50 presses.
 *
 * <p>The search builds such a pattern from two parts: the presses in the even rows, and the presses in the odd rows.
 * Sorting all possible parts would take too much memory, so it works in stages:
 *
 * <ol>
 * <li>List the even parts and the odd parts that have the fewest presses, and combine the two lists. This usually finds
 * a good solution, which lets the later stages skip more.
 * <li>Combine the listed even parts with the unlisted odd parts, and the other way round.
 * <li>Two unlisted parts nearly always have too many presses together. If they could still beat the best solution, list
 * the next best parts and repeat.
 * </ol>
 */
final class ParityProof {
    /**
     * How many long loops the search for a shortest solution usually runs. The progress display uses this number to
     * estimate the fraction of the work that is done. It has no effect on the result.
     */
    private static final int USUAL_SCANS = 10;

    /**
     * A solution that the search has found. It is stored as an identifying number, and not as a set of cells.
     *
     * @param weight a score that grows with the number of presses, so lower is better
     * @param half 0 or 1. With the board coloured like a chessboard, this is the colour whose presses {@code point}
     *     encodes
     * @param point the identifying number, which {@link ChessboardHalf#topRow} can decode
     */
    private record Found(int weight, int half, long point) {
        /**
         * Returns whichever solution has fewer presses. Ties are broken in a fixed way, so that the result does not
         * depend on which thread finds a solution first.
         */
        Found orLighter(Found other) {
            if (weight != other.weight) {
                return weight < other.weight ? this : other;
            }
            boolean isFirst = half != other.half ? half < other.half : point < other.point;
            return isFirst ? this : other;
        }
    }

    private final ParitySearch search;
    private final List<List<QuarterWeights>> weights;
    private final ParallelScans scans;

    /**
     * Lower bounds that let the search skip hopeless candidates. The cells are divided into four groups, by their
     * colour on a chessboard (first index) and by even or odd row (second index). Each entry is the lowest value of
     * "pressed cells minus unpressed cells" that any solution has in that group.
     */
    private final int[][] minWeights = new int[2][2];

    /**
     * The best solution so far. It is updated only between rounds of parallel work, so results do not depend on timing.
     */
    private Found best;

    ParityProof(ParitySearch search, List<List<QuarterWeights>> weights, long effort, DoubleConsumer progress) {
        this.search = search;
        this.weights = weights;
        scans = new ParallelScans(effort, USUAL_SCANS, progress);
        int weight = 0;
        for (List<QuarterWeights> half : weights) {
            weight += half.get(0).weightOf(0) + half.get(1).weightOf(0);
        }
        best = new Found(weight, 0, 0);
    }

    /**
     * Finds a shortest solution. The search starts from a known solution, which may have more presses, and returns the
     * top-row cells in which the two solutions differ. The top row is enough, because in Lights Out the presses in each
     * row force the presses in the next row.
     */
    Bits run() throws ParallelScans.OutOfSteps {
        Shortlist[][] lists = new Shortlist[2][2];
        for (int half = 0; half < 2; half++) {
            for (int quarter = 0; quarter < 2; quarter++) {
                lists[half][quarter] = shortlist(half, quarter, Long.MIN_VALUE);
                minWeights[half][quarter] = QuarterChoices.weight(lists[half][quarter].key(0));
            }
        }
        for (int half = 0; half < 2; half++) {
            pair(half, 0, lists[half][0], lists[half][1], Long.MIN_VALUE);
        }
        for (int half = 0; half < 2; half++) {
            pairTheUnlisted(half, lists[half][0], lists[half][1]);
        }
        return search.half(best.half).topRow(best.point);
    }

    /**
     * Returns the ways to press one group of cells that need the fewest presses, best first. The group is every second
     * cell in every second row. The list has a limited length. To get the next best ways, call again and pass the last
     * entry of the list as {@code after}.
     *
     * @param half the colour that the group's cells would have on a chessboard, 0 or 1
     * @param quarter 0 if the group is in the even rows, or 1 if it is in the odd rows
     */
    private Shortlist shortlist(int half, int quarter, long after) throws ParallelScans.OutOfSteps {
        QuarterWeights all = weights.get(half).get(quarter);
        Shortlist sorted = all.allInOrder(search.listLength());
        if (sorted != null) {
            return sorted;
        }
        Shortlist.Collector collector = new Shortlist.Collector(after, search.listLength());
        scans.run(all.parts(), part -> all.scan(part, collector), () -> {});
        return collector.finish();
    }

    /**
     * Tries the remaining candidates that could still beat the best solution. A candidate is built from two parts:
     * presses in the even rows and presses in the odd rows. The caller has already combined the shortest parts, which
     * are listed in {@code firstEven} and {@code firstOdd}. This method tries the combinations in which at least one
     * part is not in those lists.
     */
    private void pairTheUnlisted(int half, Shortlist firstEven, Shortlist firstOdd) throws ParallelScans.OutOfSteps {
        Shortlist even = firstEven;
        Shortlist odd = firstOdd;
        while (true) {
            if (odd.isTruncated() && isLightEnough(half, even.key(0), odd.last())) {
                pair(half, 0, even, weights.get(half).get(1), odd.last());
            }
            if (even.isTruncated() && isLightEnough(half, odd.key(0), even.last())) {
                pair(half, 1, odd, weights.get(half).get(0), even.last());
            }
            if (!even.isTruncated() || !odd.isTruncated() || !isLightEnough(half, even.last(), odd.last())) {
                return;
            }
            even = shortlist(half, 0, even.last());
            odd = shortlist(half, 1, odd.last());
            pair(half, 0, even, odd, Long.MIN_VALUE);
        }
    }

    /**
     * Returns true if a candidate solution has so few presses on half of the board that it is worth counting the other
     * half too.
     *
     * @param half which half was counted: the cells of one colour on a chessboard, 0 or 1
     * @param key a packed value that holds the candidate's score for the even rows or the odd rows of that half
     * @param otherKey the same for the remaining rows
     */
    private boolean isLightEnough(int half, long key, long otherKey) {
        return QuarterChoices.weight(key) + QuarterChoices.weight(otherKey) < limit(half, best.weight);
    }

    /**
     * Returns the score at which a candidate solution can be skipped after only half of its cells have been counted.
     * The score, or weight, is pressed cells minus unpressed cells. The halves are the black and the white cells of a
     * chessboard, and each half is searched in turn.
     *
     * <p>For example, suppose that the best solution so far weighs 100. A better solution must weigh less than 50 on
     * black or on white. So the search of the black cells can skip any candidate that weighs 50 or more on black. If
     * every solution weighs at least 60 on white, the cut-off for black falls to 40.
     */
    private int limit(int half, int bestWeight) {
        return Math.min((bestWeight + 1) >> 1, bestWeight - minWeights[1 - half][0] - minWeights[1 - half][1]);
    }

    /**
     * Combines entries of {@code listed} with entries of {@code partners} into complete solutions, and updates {@link
     * #best} if one of them has fewer presses. One collection holds ways to press the even rows, and the other holds
     * ways to press the odd rows. A pair is skipped if it has too many presses.
     *
     * @param half the cells that the entries describe: those of one colour on a chessboard, 0 or 1
     * @param quarter 0 if {@code listed} is for the even rows, or 1 if it is for the odd rows
     * @param after partners that sort at or before this value are skipped, because an earlier call has tried them
     */
    private void pair(int half, int quarter, Shortlist listed, QuarterChoices partners, long after)
            throws ParallelScans.OutOfSteps {
        int usable = 0;
        while (usable < listed.size()
                && isLightEnough(half, listed.key(usable), QuarterChoices.key(minWeights[half][1 - quarter], 0))) {
            usable++;
        }
        long[] translatedPoints = new long[usable];
        Arrays.setAll(translatedPoints, i -> search.translate(half, quarter, QuarterChoices.choice(listed.key(i))));
        AtomicReference<Found> found = new AtomicReference<>(best);
        scans.run(
                partners.parts(),
                part -> {
                    Pairing pairing = new Pairing(half, quarter, listed, translatedPoints, after);
                    long steps = partners.scan(part, pairing);
                    found.accumulateAndGet(pairing.found, Found::orLighter);
                    return steps + pairing.steps;
                },
                () -> best = requireNonNull(found.get()));
    }

    /**
     * One thread's share of the work of {@link #pair}, which builds candidate solutions and keeps the shortest. Each
     * instance keeps its own best solution, so that the work it does never depends on the timing of other threads.
     */
    private final class Pairing implements QuarterChoices.Visitor {
        private final int half;
        private final int quarter;
        private final Shortlist listed;

        /**
         * The entries of {@code listed}, renumbered for counting their presses on the other half of the board. The
         * halves are the black and the white cells of a chessboard, and each half has its own numbering of the
         * solutions.
         */
        private final long[] translatedPoints;

        private final long after;
        private final long maxSteps = scans.stepsLeft();
        private Found found = best;
        private long steps;

        Pairing(int half, int quarter, Shortlist listed, long[] translatedPoints, long after) {
            this.half = half;
            this.quarter = quarter;
            this.listed = listed;
            this.translatedPoints = translatedPoints;
            this.after = after;
        }

        @Override
        public int limit() {
            return ParityProof.this.limit(half, found.weight) - QuarterChoices.weight(listed.key(0));
        }

        @Override
        public void visit(long partner) {
            if (partner <= after || steps > maxSteps) {
                return;
            }
            ChessboardHalf other = search.half(1 - half);
            QuarterWeights otherEven = weights.get(1 - half).get(0);
            QuarterWeights otherOdd = weights.get(1 - half).get(1);
            long partnerPoint = search.translate(half, 1 - quarter, QuarterChoices.choice(partner));
            int limit = ParityProof.this.limit(half, found.weight);
            int tried = 0;
            for (; tried < translatedPoints.length; tried++) {
                int weight = QuarterChoices.weight(partner) + QuarterChoices.weight(listed.key(tried));
                if (weight >= limit) {
                    break;
                }
                long point = partnerPoint ^ translatedPoints[tried];
                weight += otherEven.weightOf(other.choice(0, point));
                // "weight" now covers three of the four groups of cells. Count the presses in the last group only if
                // this candidate could still beat the best solution. Most candidates cannot, so this saves time.
                if (weight + minWeights[1 - half][1] < found.weight) {
                    weight += otherOdd.weightOf(other.choice(1, point));
                    if (weight < found.weight) {
                        found = new Found(weight, 1 - half, point);
                        limit = ParityProof.this.limit(half, weight);
                    }
                }
            }
            steps += (long) tried * search.stepsPerPair();
        }
    }
}
