package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;

/**
 * Predicts how many steps each part of {@link InformationSetSearch} will take, so that the search can give up before it
 * exceeds the user's step limit. The search repeats two things. It chooses a set of switches. Then it lists every
 * solution that presses those switches at most n times in total, for n = 0, 1, 2 and so on.
 */
final class InformationSetCosts {
    /**
     * The largest press count for which a cost is stored in {@link #listingSteps}. The limit keeps that table small.
     * For a larger count, the estimate is simply the cost of listing every solution of the board.
     */
    private static final int MAX_TABULATED_PRESSES = 72;

    private final Kernel kernel;
    private final double[] listingSteps;

    InformationSetCosts(Kernel kernel) {
        this.kernel = kernel;
        int colours = kernel.modulus().value();
        // Compute ways[n], the number of ways to share exactly n presses among kernel.nullity() switches. For example,
        // with 2 colours and 4 switches, ways[2] is 6. The search chooses that many switches, and computes one solution
        // from each way to press them. The loop adds one switch at a time, as in the knapsack problem.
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
     * Estimates the steps for one call of {@link InformationSetMaker#next}, which chooses a set of switches by Gaussian
     * elimination.
     *
     * <p>The matrix has {@code nullity} rows, and one column for each switch. A row normally needs up to {@code
     * nullity} additions. But a nearly square matrix needs far fewer, because its reduced rows are mostly zeros. For
     * example, with 100 rows and 103 columns, a reduced row usually has at most 4 non-zero entries.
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
