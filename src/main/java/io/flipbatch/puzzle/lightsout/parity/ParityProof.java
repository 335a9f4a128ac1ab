package io.flipbatch.puzzle.lightsout.parity;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;

/**
 * The search of one board.
 *
 * <p>A solution that is lighter than the best so far has a half that weighs less than half of that best. So for each
 * half it is enough to try the pairs of choices that are so light together. First the shortlists of its two quarters
 * are paired, which finds a good solution. Then each list is paired with the other quarter's unlisted choices. That
 * leaves the pairs of two unlisted choices. Nearly always they are too heavy; if not, the next lists are made.
 */
final class ParityProof {
    /** For each half: making two shortlists, pairing them, and pairing each with the rest of the other quarter. */
    private static final int USUAL_SCANS = 10;

    /** A solution: the quiet pattern that leads to it, as a point of one half. */
    private record Found(int weight, int half, long point) {
        /** Ties are broken in a fixed way, so that it does not matter which thread finds a solution first. */
        Found orLighter(Found other) {
            boolean isFirst = half != other.half ? half < other.half : point < other.point;
            return weight < other.weight || (weight == other.weight && isFirst) ? this : other;
        }
    }

    private final ParitySearch search;
    private final List<List<QuarterWeights>> weights;
    private final ParallelScans rounds;
    /** The least weight of each quarter of each half. */
    private final int[][] lightest = new int[2][2];

    /** The best solution as of the last round. */
    private Found best;

    ParityProof(ParitySearch search, List<List<QuarterWeights>> weights, long effort, DoubleConsumer progress) {
        this.search = search;
        this.weights = weights;
        rounds = new ParallelScans(effort, USUAL_SCANS, progress);
        int weight = 0;
        for (List<QuarterWeights> half : weights) {
            weight += half.get(0).at(0) + half.get(1).at(0);
        }
        best = new Found(weight, 0, 0);
    }

    /** The top row of the quiet pattern that leads to a lightest solution. */
    Bits run() throws ParallelScans.OutOfSteps {
        Shortlist[][] lists = new Shortlist[2][2];
        for (int half = 0; half < 2; half++) {
            for (int quarter = 0; quarter < 2; quarter++) {
                lists[half][quarter] = shortlist(half, quarter, Long.MIN_VALUE);
                lightest[half][quarter] = QuarterChoices.weight(lists[half][quarter].key(0));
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

    private Shortlist shortlist(int half, int quarter, long after) throws ParallelScans.OutOfSteps {
        QuarterWeights all = weights.get(half).get(quarter);
        Shortlist whole = all.allInOrder(search.listLength());
        if (whole != null) {
            return whole;
        }
        Shortlist.Collector collector = new Shortlist.Collector(after, search.listLength());
        rounds.run(all.parts(), part -> all.scan(part, collector), () -> {});
        return collector.finish();
    }

    private void pairTheUnlisted(int half, Shortlist firstEven, Shortlist firstOdd) throws ParallelScans.OutOfSteps {
        Shortlist even = firstEven;
        Shortlist odd = firstOdd;
        while (true) {
            if (odd.isCutShort() && isLightEnough(half, even.key(0), odd.last())) {
                pair(half, 0, even, weights.get(half).get(1), odd.last());
            }
            if (even.isCutShort() && isLightEnough(half, odd.key(0), even.last())) {
                pair(half, 1, odd, weights.get(half).get(0), even.last());
            }
            if (!even.isCutShort() || !odd.isCutShort() || !isLightEnough(half, even.last(), odd.last())) {
                return;
            }
            even = shortlist(half, 0, even.last());
            odd = shortlist(half, 1, odd.last());

            pair(half, 0, even, odd, Long.MIN_VALUE);
        }
    }

    private boolean isLightEnough(int half, long key, long otherKey) {
        return QuarterChoices.weight(key) + QuarterChoices.weight(otherKey) < limit(half, best.weight);
    }

    /** A half need be tried only below this: under half of the best, and able to win beside the lightest other half. */
    private int limit(int half, int bestWeight) {
        return Math.min((bestWeight + 1) >> 1, bestWeight - lightest[1 - half][0] - lightest[1 - half][1]);
    }

    /** Tries the listed choices of one quarter with those partners in the other whose keys come after a given one. */
    private void pair(int half, int quarter, Shortlist listed, QuarterChoices partners, long after)
            throws ParallelScans.OutOfSteps {
        int usable = 0;
        while (usable < listed.size()
                && isLightEnough(half, listed.key(usable), QuarterChoices.key(lightest[half][1 - quarter], 0))) {
            usable++;
        }
        long[] theirPoints = new long[usable];
        Arrays.setAll(theirPoints, i -> search.translate(half, quarter, QuarterChoices.choice(listed.key(i))));
        AtomicReference<Found> found = new AtomicReference<>(best);
        rounds.run(
                partners.parts(),
                part -> {
                    Pairing pairing = new Pairing(half, quarter, listed, theirPoints, after);
                    long steps = partners.scan(part, pairing);
                    found.accumulateAndGet(pairing.found, Found::orLighter);
                    return steps + pairing.steps;
                },
                () -> best = requireNonNull(found.get()));
    }

    /** The pairs of one part. It belongs to one thread, and keeps a best solution of its own. */
    private final class Pairing implements QuarterChoices.Visitor {
        private final int half;
        private final int quarter;
        private final Shortlist listed;
        /** Each listed choice as a point of the other half. */
        private final long[] theirPoints;

        private final long after;
        private final long mostSteps = rounds.stepsLeft();
        private Found found = best;
        private long steps;

        Pairing(int half, int quarter, Shortlist listed, long[] theirPoints, long after) {
            this.half = half;
            this.quarter = quarter;
            this.listed = listed;
            this.theirPoints = theirPoints;
            this.after = after;
        }

        @Override
        public int limit() {
            return ParityProof.this.limit(half, found.weight) - QuarterChoices.weight(listed.key(0));
        }

        @Override
        public void visit(long partner) {
            if (partner <= after || steps > mostSteps) {
                return;
            }
            ChessboardHalf other = search.half(1 - half);
            QuarterWeights theirEven = weights.get(1 - half).get(0);
            QuarterWeights theirOdd = weights.get(1 - half).get(1);
            long partnerPoint = search.translate(half, 1 - quarter, QuarterChoices.choice(partner));
            int limit = ParityProof.this.limit(half, found.weight);
            int tried = 0;
            for (; tried < theirPoints.length; tried++) {
                int weight = QuarterChoices.weight(partner) + QuarterChoices.weight(listed.key(tried));
                if (weight >= limit) {
                    break;
                }
                long point = partnerPoint ^ theirPoints[tried];
                weight += theirEven.at(other.choice(0, point));
                // Most pairs have lost by now, even if their last quarter is as light as it can be.
                if (weight + lightest[1 - half][1] < found.weight) {
                    weight += theirOdd.at(other.choice(1, point));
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
