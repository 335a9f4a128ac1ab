package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.HowellForm;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Shuffle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Chooses information sets for {@link InformationSetSearch}, which looks for the shortest solution. An information set
 * is a set of switches such as the top row in classic Lights Out: if you know how often a solution presses these
 * switches, you can compute the rest of the solution.
 *
 * <p>The search works best if the sets do not overlap. So each new set is made from switches that are in no earlier
 * set. If those switches are not enough, it borrows the rest from the previous set.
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
     * The switches that {@link #next} has not returned yet, in random order. The array is emptied early if more sets of
     * switches would not help the search.
     */
    private int[] unused;

    /**
     * Spare switches for {@link #next} to use if the {@link #unused} switches are not enough. They are the switches
     * that {@code next} returned last time. Before the first call, they are a set that the constructor chose.
     */
    private int[] fallback;

    private int borrowed;

    /**
     * Collects the switches that {@link #next} can choose from, in random order. A switch that has the same number of
     * presses in all solutions is left out. The board must have more than one solution. Costs one Gaussian elimination.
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
        // Shuffle the switches, because InformationSetSearch works best with sets of switches that do not overlap. For
        // example, every set may need one switch from the top left corner. Without shuffling, the first set could take
        // that whole corner, and leave nothing for the later sets. The seed is fixed, so that every run reports the
        // same moves.
        Shuffle.inPlace(unused, new Random(1));
    }

    /**
     * Chooses another information set: a set of switches whose presses determine the rest of a solution, like the top
     * row in classic Lights Out. The method prefers switches that are in no earlier set. Each call costs one Gaussian
     * elimination.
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
        // If more than half of this set was reused from earlier sets, make no more sets. Reused switches do not help to
        // prove that a solution is the shortest, and later sets would reuse even more.
        unused = 2 * borrowed > set.switches().length ? new int[0] : stillUnused;
        return set;
    }

    /**
     * Returns the size of the random sample from which {@link #next} picks its switches. Looking at every switch of a
     * large board would be slow, and a sample is nearly always enough. For example, to pick about 10 switches, {@code
     * next} looks at 144.
     */
    static int sampleSize(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }

    int unusedSwitches() {
        return unused.length;
    }

    /**
     * Returns how many switches the last call of {@link #next} had to reuse from an earlier set. For example, if that
     * call needed 10 switches and found only 7 suitable unused ones, the result is 3.
     */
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
