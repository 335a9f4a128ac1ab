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
     * Limits the size of the table {@link #listingSteps}, which holds a cost estimate for 0 presses, 1 press, and so on
     * up to this number. For more presses, the estimate is the cost of listing every solution of the board.
     */
    private static final int MAX_TABULATED_PRESSES = 72;

    private final Kernel kernel;
    private final double[] listingSteps;

    InformationSetCosts(Kernel kernel) {
        this.kernel = kernel;
        int colours = kernel.modulus().value();
        // Compute ways[n], the number of ways to make exactly n presses on a set of kernel.nullity() switches. For
        // example, with 2 colours and 4 switches, ways[2] is 6, because there are 6 pairs of switches.
        // InformationSetSearch tries one solution for each way. The loop adds one switch at a time, as in the knapsack
        // problem.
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
     * Estimates the steps for one call of {@link InformationSetMaker#next}. Its main cost is Gaussian elimination on a
     * matrix with one row for each basis vector of the kernel, and one column for each switch.
     *
     * <p>Clearing a row normally takes one row addition for each other row. A nearly square matrix is much cheaper.
     * With 100 rows and 103 columns, for example, the rows usually have only about 4 non-zero entries once they are
     * reduced, and a zero entry needs no addition.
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
