package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;

/**
 * Estimates the steps of {@link InformationSetSearch}, which uses the estimates to decide whether it can finish within
 * the user's step limit. That search has two costs: choosing a set of switches, and listing all the solutions that
 * have few presses on those switches.
 */
final class InformationSetCosts {
    /**
     * Costs are precomputed for solutions with up to this many presses, which keeps the table small. For more presses,
     * the estimate is the cost of listing every solution.
     */
    private static final int MAX_TABULATED_PRESSES = 72;

    private final Kernel kernel;
    private final double[] listingSteps;

    InformationSetCosts(Kernel kernel) {
        this.kernel = kernel;
        int colours = kernel.modulus().value();
        // Count the solutions by dynamic programming, as in the knapsack problem. Switches are added one at a time, and
        // ways[n] is the number of ways to put exactly n presses on the switches so far.
        double[] ways = new double[Math.min(MAX_TABULATED_PRESSES, (colours - 1) * kernel.nullity()) + 1];
        ways[0] = 1;
        for (int index = 0; index < kernel.nullity(); index++) {
            int stride = colours / kernel.order(index);
            for (int total = ways.length - 1; total > 0; total--) {
                for (int presses = stride; presses <= total && presses < colours; presses += stride) {
                    ways[total] += ways[total - presses];
                }
            }
        }
        listingSteps = Arrays.stream(ways)
                .map(count -> count * kernel.stepsPerSolution())
                .toArray();
        for (int total = 1; total < ways.length; total++) {
            listingSteps[total] += listingSteps[total - 1];
        }
    }

    int tableLength() {
        return listingSteps.length;
    }

    /** Estimates the steps to list all solutions that have at most {@code maxPresses} presses on a set of switches. */
    double stepsToList(int maxPresses) {
        return maxPresses < listingSteps.length
                ? listingSteps[maxPresses]
                : kernel.approximateCount() * kernel.stepsPerSolution();
    }

    /**
     * Estimates the steps that {@link InformationSetMaker#next} takes. That method runs Gaussian elimination to find an
     * information set: some switches whose presses are enough to compute the rest of a solution.
     *
     * <p>A finished row of the elimination is normally non-zero only at one switch inside the set, and at switches
     * outside the set. So if few switches are outside the set, the rows are mostly zeros, and few row additions are
     * needed.
     */
    static double stepsToMakeSet(Kernel kernel) {
        int nullity = kernel.nullity();
        int candidates = Math.min(kernel.switches(), InformationSetMaker.sampleSize(kernel) + nullity);
        Modulus modulus = kernel.modulus();
        double additions = (modulus.value() - 1) * Math.min(nullity, kernel.switches() - nullity + 1) / 2.0;
        int stepsPerAddition = Kernel.STEPS_PER_VECTOR + modulus.wordsFor(candidates + kernel.switches());
        return nullity * (candidates + additions * stepsPerAddition);
    }
}
