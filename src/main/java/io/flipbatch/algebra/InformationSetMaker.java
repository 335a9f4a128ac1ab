package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Shuffle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;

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
    private final long[][] patterns;

    /** A bit mask of the switches that are not pressed equally often in all solutions of a board. */
    private final long[] varyingMask;

    /** The switches that can still be put into a new subset, in shuffled order. */
    private int[] unused;

    /** The switches that a new subset may borrow if the unused switches are not enough. */
    private int[] fallback;

    private int borrowed;

    /** Prepares to choose subsets, by one Gaussian elimination. The board must have more than one solution. */
    InformationSetMaker(Kernel kernel) {
        this.kernel = kernel;
        Modulus modulus = kernel.modulus();
        patterns = kernel.allPatterns();
        BitSet varying = new BitSet();
        HowellForm form = new HowellForm(modulus, kernel.switches());
        for (long[] pattern : patterns) {
            varying.or(modulus.nonZeroMask(pattern));
            form.add(pattern.clone());
        }
        fallback = form.pivotColumns();
        varyingMask = Arrays.copyOf(varying.toLongArray(), patterns[0].length);
        unused = IntStream.range(0, kernel.switches())
                .filter(number -> modulus.get(varyingMask, number) != 0)
                .toArray();
        // Shuffle the switches, so that each subset is spread over the board. Otherwise the first subset could use up a
        // region that every subset needs. The seed is fixed, so that every run reports the same moves.
        Shuffle.inPlace(unused, new Random(1));
    }

    /** Returns a new subset of the switches whose presses determine the whole solution, by Gaussian elimination. */
    InformationSet next() {
        IntStream sample = Arrays.stream(unused).limit(sampleSize(kernel));
        int[] candidates = IntStream.concat(sample, Arrays.stream(fallback)).toArray();
        InformationSet set = new InformationSet(kernel.modulus(), patterns, candidates);
        fallback = set.switches();
        BitSet taken = new BitSet();
        Arrays.stream(set.switches()).forEach(taken::set);
        int[] stillUnused =
                Arrays.stream(unused).filter(number -> !taken.get(number)).toArray();
        borrowed = set.switches().length - (unused.length - stillUnused.length);
        // Stop choosing subsets of switches once the newest subset shares more than half of its switches with earlier
        // subsets. Shared switches do not help to prove that a solution is the shortest, and later subsets would share
        // even more.
        unused = 2 * borrowed > set.switches().length ? new int[0] : stillUnused;
        return set;
    }

    /**
     * Returns how many unused switches {@link #next} considers for a new subset. Considering all the switches of a
     * large board would be slow, and a sample of this size is nearly always enough.
     */
    static int sampleSize(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }

    int unusedSwitches() {
        return unused.length;
    }

    /** Returns how many switches the last call of {@link #next} had to reuse from earlier subsets. */
    int borrowed() {
        return borrowed;
    }

    /** Counts the presses that cannot be avoided, because they are on switches that all solutions press alike. */
    int unavoidablePresses(long[] solution) {
        return kernel.modulus().sum(solution) - kernel.modulus().sum(solution, varyingMask);
    }
}
