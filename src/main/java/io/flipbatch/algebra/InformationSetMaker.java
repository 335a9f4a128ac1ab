package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses subsets of the switches for {@link InformationSetSearch}, which looks for the shortest solution. Each subset
 * must identify a solution: the presses on its switches must be enough to compute the presses on all the others. Coding
 * theory calls such a subset an information set.
 *
 * <p>The search works best if the subsets do not overlap, so each new subset takes switches that no earlier subset has.
 * If there are too few such switches, it borrows the rest from the previous subset.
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
     * The switches that {@link #next} has not yet put into any subset, in shuffled order. A switch that all solutions
     * press equally often cannot help to tell solutions apart, so it is left out.
     */
    private int[] unused = {};

    private @Nullable InformationSet newest;
    private int borrowed;

    InformationSetMaker(Kernel kernel) {
        this.kernel = kernel;
        modulus = kernel.modulus();
    }

    /**
     * Estimates how many more subsets of switches {@link #next} can return before it runs out of unused switches. The
     * estimate may be too high.
     */
    int setsLeft() {
        return ((newest == null ? kernel.switches() : unused.length) + kernel.nullity() / 2) / kernel.nullity();
    }

    /**
     * Returns a new subset of the switches whose presses are enough to compute the whole solution. This costs one
     * Gaussian elimination. Call it only for a board that has more than one solution.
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
        // Stop choosing subsets of switches once the newest subset shares more than half of its switches with earlier
        // subsets. Shared switches do not help to prove that a solution is the shortest, and later subsets would share
        // even more.
        unused = 2 * borrowed > newest.pivots().length ? new int[0] : stillUnused;
        return newest;
    }

    /**
     * Returns how many switches the last call of {@link #next} had to reuse from earlier subsets, because the unused
     * switches were not enough.
     */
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
     * Initializes the fields on first use, and returns some switches whose presses are enough to compute the whole
     * solution. {@link #next} first looks for such switches in a random sample, and falls back on these if the sample
     * is not enough.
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
     * Shuffles the switches (Fisher-Yates) before they are divided into subsets, so that each subset is spread over the
     * board. Otherwise the first subset could use up a region of the board that every subset needs, and the subsets
     * would have to overlap. The seed is fixed, so that every run reports the same moves.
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
