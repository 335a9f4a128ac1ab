package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link InformationSet}s for one {@link InformationSetSearch}. Each new set uses switches that no earlier
 * set has. If those switches are not enough to determine a solution, the set borrows the rest from the previous set.
 */
final class InformationSetMaker {
    private final Kernel kernel;
    private final Modulus modulus;
    private long[][] patterns = {};

    /**
     * A bit mask of the switches that at least one quiet pattern presses. All solutions for a goal agree on the other
     * switches.
     */
    private long[] pressedMask = {};

    /** The switches that some quiet pattern presses and that no information set contains yet, in shuffled order. */
    private int[] unused = {};

    private @Nullable InformationSet newest;
    private int borrowed;

    InformationSetMaker(Kernel kernel) {
        this.kernel = kernel;
        modulus = kernel.modulus();
    }

    /** Returns an optimistic estimate of how many more information sets can be made from the unused switches. */
    int setsLeft() {
        return ((newest == null ? kernel.switches() : unused.length) + kernel.nullity() / 2) / kernel.nullity();
    }

    /**
     * Returns a new information set, at the cost of one Gaussian elimination. The kernel must have at least one
     * pattern.
     */
    InformationSet next() {
        int[] fallback = newest == null ? initialize() : newest.pivots();
        IntStream candidates = IntStream.concat(
                Arrays.stream(unused).limit(InformationSetCosts.maxCandidates(kernel)), Arrays.stream(fallback));
        newest = new InformationSet(modulus, patterns, candidates.toArray());
        BitSet taken = new BitSet();
        Arrays.stream(newest.pivots()).forEach(taken::set);
        int[] stillUnused =
                Arrays.stream(unused).filter(number -> !taken.get(number)).toArray();
        borrowed = newest.pivots().length - (unused.length - stillUnused.length);
        // If a set had to borrow more than half of its switches, it hardly raises the lower bound on the minimum. Later
        // sets would be even worse, so no more sets are made.
        unused = 2 * borrowed > newest.pivots().length ? new int[0] : stillUnused;
        return newest;
    }

    /** Returns how many switches of the newest information set may also belong to an earlier set. */
    int borrowed() {
        return borrowed;
    }

    /**
     * Returns the presses of a solution on the switches that no quiet pattern presses. Every solution for the same goal
     * has these presses. {@link #next} must have been called before.
     */
    int fixedPresses(long[] solution) {
        return modulus.sum(solution) - modulus.sum(solution, pressedMask);
    }

    /**
     * Fills the fields before the first information set is made. Returns some switches that determine a solution, from
     * which the first set can borrow.
     */
    private int[] initialize() {
        patterns = kernel.allPatterns();
        pressedMask = new long[patterns[0].length];
        HowellForm form = new HowellForm(modulus, kernel.switches());
        for (long[] pattern : patterns) {
            Arrays.setAll(pressedMask, w -> pressedMask[w] | modulus.nonZeroLanes(pattern[w]));
            form.add(pattern.clone());
        }
        unused = IntStream.range(0, kernel.switches())
                .filter(number -> modulus.get(pressedMask, number) != 0)
                .toArray();
        shuffle(unused);
        return IntStream.range(0, kernel.switches())
                .filter(number -> form.order(number) > 1)
                .toArray();
    }

    /**
     * Shuffles the switches (Fisher-Yates). In their natural order, the first set could take all the switches of some
     * quiet pattern, and every later set would have to borrow. The seed is fixed, so that every run reports the same
     * moves.
     */
    private static void shuffle(int[] switches) {
        Random random = new Random(1);
        for (int i = switches.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int number = switches[other];
            switches[other] = switches[i];
            switches[i] = number;
        }
    }
}
