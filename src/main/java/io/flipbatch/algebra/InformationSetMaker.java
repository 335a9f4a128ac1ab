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

    /**
     * A bit mask of the switches on which the solutions of a board disagree. For example, a switch is in the mask if
     * one solution presses it and another solution does not.
     */
    private final long[] varyingMask;

    /**
     * The switches that {@link #next} has not returned yet, in shuffled order. Empty once {@code next} should not be
     * called again.
     */
    private int[] unused;

    /**
     * Spare switches, from which {@link #next} completes its result if the {@link #unused} switches are not enough.
     * They are the switches of its previous result, or of any valid result before the first call.
     */
    private int[] fallback;

    private int borrowed;

    /**
     * Prepares to choose information sets: groups of switches whose presses are enough to compute a whole solution. The
     * board must have more than one solution. This constructor costs one Gaussian elimination.
     */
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
        // Shuffle the switches, so that each call of next() picks switches from all over the board. In board order, the
        // first call could take a whole corner, and later calls might have to reuse switches from that corner. The seed
        // is fixed, so that every run reports the same moves.
        Shuffle.inPlace(unused, new Random(1));
    }

    /**
     * Returns another information set: a group of switches whose presses are enough to compute a whole solution. The
     * set prefers switches that no earlier call has returned. Each call costs one Gaussian elimination.
     */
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
        // Make this the last set if more than half of its switches were already in earlier sets. The search gets a
        // lower bound on a solution's length by adding up the presses on all the sets, and it may count each switch
        // only once. So a set of mostly reused switches adds little, and later sets would reuse even more.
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

    /**
     * Counts the presses that no solution can avoid. For example, if every solution presses switch 7 exactly twice,
     * those two presses are counted.
     */
    int unavoidablePresses(long[] solution) {
        return kernel.modulus().sum(solution) - kernel.modulus().sum(solution, varyingMask);
    }
}
