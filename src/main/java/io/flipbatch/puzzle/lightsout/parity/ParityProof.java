package io.flipbatch.puzzle.lightsout.parity;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;

/**
 * Finds the fewest presses for one Lights Out board, and proves that no solution has fewer. {@link ParitySearch}
 * creates an instance for each board, and defines the terms half, quarter, choice and weight.
 *
 * <p>A solution that is lighter than the best so far has a half that weighs less than half of that best. So for each
 * half, it is enough to try the pairs of choices, one for each quarter, whose weights add up to less than that. Each
 * pair determines the other half, which is then weighed too.
 *
 * <p>Sorting all the choices would take too much memory, so the light pairs are found in stages. First, each quarter
 * gets a {@link Shortlist} of its lightest choices, and the two lists are paired. That usually finds a good solution,
 * which lowers the limit. Second, each list is paired with the unlisted choices of the other quarter. Only pairs of two
 * unlisted choices then remain, and they weigh at least as much as the last entries of the two lists together. That is
 * nearly always too heavy. If it is not, the next lists are made and the stages repeat.
 */
final class ParityProof {
    /**
     * The number of scans that the progress display expects. Each half of the board usually needs five: two to make its
     * shortlists, one to pair the lists, and two to pair each list with the unlisted choices.
     */
    private static final int USUAL_SCANS = 10;

    /**
     * A solution that the search has found.
     *
     * @param weight a measure that grows with the number of presses
     * @param half the {@link ChessboardHalf} whose numbering {@code point} uses
     * @param point the number of the quiet pattern that turns the initial solution into this solution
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

    /** The lowest weight that each quarter of the board can have, indexed by half and then by quarter. */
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
     * Returns the top row of the quiet pattern that turns the initial solution into a solution with the fewest presses.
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
     * Returns the lightest choices of a quarter among those whose {@linkplain QuarterChoices#key keys} are above {@code
     * after}. Takes one scan of all the quarter's choices.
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
     * Tries the remaining pairs of choices for one half of the board: those in which at least one choice is too heavy
     * to be on its quarter's first shortlist.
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
     * Returns true if two choices, one for each quarter of this half, have so few presses together that they must be
     * tried.
     */
    private boolean isLightEnough(int half, long key, long otherKey) {
        return QuarterChoices.weight(key) + QuarterChoices.weight(otherKey) < limit(half, best.weight);
    }

    /**
     * Returns the weight below which a half of the board must be tried. Such a half weighs less than half of the best
     * solution. It must also beat the best solution when the other half has its lowest possible weight.
     */
    private int limit(int half, int bestWeight) {
        return Math.min((bestWeight + 1) >> 1, bestWeight - minWeights[1 - half][0] - minWeights[1 - half][1]);
    }

    /**
     * Combines each listed choice for one quarter with each partner choice for the other quarter of the same half, and
     * updates the best solution. Pairs that are too heavy are skipped. Partners whose keys are at most {@code after}
     * are skipped too, because they were tried before.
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
     * Tries the pairs of choices in one part of a scan. Only one thread uses an instance. It keeps its own best
     * solution, so that its steps do not depend on other threads.
     */
    private final class Pairing implements QuarterChoices.Visitor {
        private final int half;
        private final int quarter;
        private final Shortlist listed;

        /** For each choice on the shortlist, the number of its quiet pattern in the opposite {@link ChessboardHalf}. */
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
                // Three quarters of the board are now counted. Most candidates are already too heavy, even with the
                // lightest possible fourth quarter, so that look-up is skipped.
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
