package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the information sets for one {@link InformationSetSearch}. An information set is a subset of the switches
 * whose presses determine the whole solution. The search works best if the sets do not overlap, so each new set takes
 * switches that no earlier set has. If there are too few such switches, the new set borrows the rest from the previous
 * set.
 */
final class InformationSetMaker {
    private final Kernel kernel;
    private final Modulus modulus;
    private long[][] patterns = {};

    /**
     * A bit mask of the switches on which two solutions for the same goal can differ. Every other switch is pressed
     * equally often in all those solutions.
     */
    private long[] pressedMask = {};

    /**
     * The switches that are still available for new information sets, in shuffled order. A switch that is pressed
     * equally often in all solutions is of no use to a set, and is left out.
     */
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
     * Returns a new subset of the switches whose presses determine the whole solution. This costs one Gaussian
     * elimination. The kernel's nullity must be at least 1.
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
        // Stop making sets once the newest set shares more than half of its switches with earlier sets. Shared switches
        // do not help to prove that a solution is the shortest, and later sets would share even more.
        unused = 2 * borrowed > newest.pivots().length ? new int[0] : stillUnused;
        return newest;
    }

    /** Returns how many switches of the newest information set may also belong to an earlier set. */
    int borrowed() {
        return borrowed;
    }

    /**
     * Counts the presses that cannot be avoided, because they are on switches that every solution for this goal presses
     * equally often. {@link #next} must have been called before.
     */
    int fixedPresses(long[] solution) {
        return modulus.sum(solution) - modulus.sum(solution, pressedMask);
    }

    /**
     * Initializes the fields on first use. Returns some switches whose presses determine the whole solution. The first
     * information set falls back on these switches if its random sample of switches is not enough.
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
     * Shuffles the switches (Fisher-Yates), so that each information set is spread over the board. Otherwise the first
     * set could use up all the switches of a region that every set needs, and the sets would have to overlap. The seed
     * is fixed, so that every run reports the same moves.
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
