package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Proves a minimum while visiting about the square root of a board's 2^nullity solutions.
 *
 * <p>A solution that is lighter than the best so far has a {@link Half} that weighs less than half of that best. So
 * for each half it is enough to try the points that are so light, and they are few: pairs from the fronts of two
 * sorted tables.
 */
final class ParitySearch implements Search {
    /** All searches in the process share this many KiB. It is fixed, so that results do not depend on the heap. */
    private static final int MEMORY_KIB = 120 << 10;

    /** A greater nullity cannot fit in that memory. */
    static final int MAX_NULLITY = 44;

    private static final Semaphore FREE_KIB = new Semaphore(MEMORY_KIB, true);

    private final List<Half> halves;
    private final List<long[]> translations;
    private final long setUpSteps;
    private final long neededKib;

    ParitySearch(Size.Grid size, List<Bits> quietTops) {
        Signatures patterns = Signatures.of(size, quietTops);
        Half black = new Half(0, patterns, quietTops.size());
        Half white = new Half(1, patterns, quietTops.size());
        halves = List.of(black, white);
        translations = List.of(black.translationTo(white), white.translationTo(black));
        setUpSteps = size.cells() + transformSteps(black) + transformSteps(white);
        // The weights of both halves, the order of one at a time, and the sort's counters.
        long ints = entries(black) + entries(white) + Math.max(entries(black), entries(white)) + size.cells() / 2;
        neededKib = ints * Integer.BYTES / 1024;
    }

    private static long entries(Half half) {
        return (1L << half.evenRank()) + (1L << half.oddRank());
    }

    private static long transformSteps(Half half) {
        return ((long) half.evenRank() << half.evenRank()) + ((long) half.oddRank() << half.oddRank());
    }

    @Override
    public @Nullable Grid lightest(Grid solution, long effort) {
        if (setUpSteps > effort || neededKib > MEMORY_KIB) {
            return null;
        }
        int kib = (int) neededKib;
        FREE_KIB.acquireUninterruptibly(kib);
        try {
            Proof proof = new Proof(solution, effort - setUpSteps);
            return proof.tryLightPoints(0) && proof.tryLightPoints(1) ? proof.best() : null;
        } finally {
            FREE_KIB.release(kib);
        }
    }

    /** The search of one board. */
    private final class Proof {
        private final Grid solution;
        private final List<Weights> weights;
        private long stepsLeft;
        private int bestWeight;
        private int bestHalf;
        private long bestPoint;

        Proof(Grid solution, long steps) {
            this.solution = solution;
            weights = List.of(halves.get(0).weigh(solution), halves.get(1).weigh(solution));
            stepsLeft = steps;
            bestWeight = weights.get(0).at(0) + weights.get(1).at(0);
        }

        /** Tries each point of a half that weighs less than half of the best. Returns false if the steps run out. */
        boolean tryLightPoints(int half) {
            Weights ours = weights.get(half);
            Weights theirs = weights.get(1 - half);
            long[] translation = translations.get(half);
            int evenRank = halves.get(half).evenRank();
            int[] odds = ours.oddChoicesLightestFirst();
            for (int even : ours.evenChoicesLightestFirst()) {
                if (2 * (ours.even(even) + ours.odd(odds[0])) >= bestWeight) {
                    break;
                }
                long theirsByEven = translate(even, translation, 0);
                for (int odd : odds) {
                    int weight = ours.even(even) + ours.odd(odd);
                    if (2 * weight >= bestWeight) {
                        break;
                    }
                    if (--stepsLeft < 0) {
                        return false;
                    }
                    int total = weight + theirs.at(theirsByEven ^ translate(odd, translation, evenRank));
                    if (total < bestWeight) {
                        bestWeight = total;
                        bestHalf = half;
                        bestPoint = even | ((long) odd << evenRank);
                    }
                }
            }
            return true;
        }

        Grid best() {
            Bits top = halves.get(bestHalf).topRow(bestPoint);
            Grid quiet = Chase.of(Grid.dark(solution.size()), top).taps();
            return new Grid(solution.size(), solution.cells().xor(quiet.cells()));
        }
    }

    private static long translate(int choice, long[] images, int firstBit) {
        long point = 0;
        // rest & (rest - 1) clears the lowest set bit.
        for (int rest = choice; rest != 0; rest &= rest - 1) {
            point ^= images[firstBit + Integer.numberOfTrailingZeros(rest)];
        }
        return point;
    }
}
