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
     * The switches that are not in any set yet, in random order. {@link #next} empties this array when further sets
     * would not help the search.
     */
    private int[] unused;

    /**
     * The switches of the most recent set. (The constructor fills in a first set.) If {@link #next} cannot make a
     * complete set from the {@link #unused} switches, it adds some switches from this array.
     */
    private int[] fallback;

    private int borrowed;

    /**
     * Finds the switches on which solutions can differ, and shuffles them for {@link #next} to choose from. The board
     * must have more than one solution. Costs one Gaussian elimination.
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
        // Shuffle, so that each set of switches is spread over the whole board. Without this, the first set could take
        // all the switches in one corner. If every set needs a switch from that corner, all the later sets would then
        // overlap the first. The seed is fixed, so that every run reports the same moves.
        Shuffle.inPlace(unused, new Random(1));
    }

    /**
     * Returns a new set of switches, large enough that no two solutions press these switches in the same way. The
     * method avoids switches that it has returned before, as far as possible. Each call costs one Gaussian elimination.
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
        // Stop making sets of switches once more than half of a new set overlaps the earlier sets. Only the new
        // switches in a set help the search to prove a minimum, and later sets would have even fewer new switches.
        unused = 2 * borrowed > set.switches().length ? new int[0] : stillUnused;
        return set;
    }

    /**
     * Returns the most unused switches that one call of {@link #next} looks at. That call needs to pick only about
     * {@code nullity} switches, and nearly always finds them in a sample of this size. Looking at every switch of a
     * large board would be slow.
     */
    static int sampleSize(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }

    int unusedSwitches() {
        return unused.length;
    }

    /**
     * Returns how many switches in the latest result of {@link #next} were not new. That method repeats old switches if
     * it cannot make a complete set from new switches alone.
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
