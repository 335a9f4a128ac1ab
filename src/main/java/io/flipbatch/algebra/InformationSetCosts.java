package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/**
 * Estimates the running time of {@link InformationSetSearch}, an algorithm that finds the solution with the fewest
 * presses. That algorithm uses the estimates to decide whether it can finish within the user's step limit.
 */
final class InformationSetCosts {
    /**
     * A constant for estimating the search's running time. Making one candidate solution counts as this many steps,
     * plus one step for each 64-bit word of the solution.
     */
    private static final int STEPS_PER_TRY = 4;

    /**
     * The last index in the table of precomputed search costs. The limit keeps the table small. Entry n is the cost of
     * listing the solutions with at most n presses on some chosen switches. For a higher n, the estimate falls back on
     * the cost of listing every solution.
     */
    private static final int MAX_COUNTED_DEPTH = 72;

    private final Kernel kernel;
    private final Modulus modulus;
    private final double[] visitSteps;

    InformationSetCosts(Kernel kernel) {
        this.kernel = kernel;
        modulus = kernel.modulus();
        visitSteps = visitSteps();
    }

    /** Returns the steps that it takes to make one solution and count its presses. */
    int stepsPerSolution() {
        return STEPS_PER_TRY + modulus.wordsFor(kernel.switches());
    }

    /**
     * Returns the length of the table of precomputed costs. Entry n is the cost of listing the solutions with at most n
     * presses on some chosen switches. For a higher n, the search is assumed to visit every solution.
     */
    int depths() {
        return visitSteps.length;
    }

    /**
     * Builds the table of search costs. The search chooses some of the switches, and lists all solutions that press the
     * chosen switches at most n times in total. Entry n of the table is the number of steps that this takes.
     *
     * <p>The solutions are counted by dynamic programming, as in the knapsack problem. The switches are added one at a
     * time, and {@code counts[n]} is the number of ways to put exactly n presses on the switches so far.
     */
    private double[] visitSteps() {
        double[] counts = new double[Math.min(MAX_COUNTED_DEPTH, (modulus.value() - 1) * kernel.nullity()) + 1];
        counts[0] = 1;
        for (int index = 0; index < kernel.nullity(); index++) {
            int lead = modulus.value() / kernel.order(index);
            for (int total = counts.length - 1; total > 0; total--) {
                for (int presses = lead; presses <= total && presses < modulus.value(); presses += lead) {
                    counts[total] += counts[total - presses];
                }
            }
        }
        for (int total = 0; total < counts.length; total++) {
            counts[total] = counts[total] * stepsPerSolution() + (total > 0 ? counts[total - 1] : 0);
        }
        return counts;
    }

    /**
     * Estimates the steps of one round of the search. The search has chosen some of the switches, and a round lists all
     * solutions that press the chosen switches at most {@code depth} times in total.
     */
    double stepsToVisit(int depth) {
        return depth < visitSteps.length ? visitSteps[depth] : kernel.approximateCount() * stepsPerSolution();
    }

    /**
     * Estimates the cost of the search's setup work, which is to choose a subset of the switches whose presses are
     * enough to compute the whole solution. Choosing one subset takes one Gaussian elimination.
     *
     * <p>The elimination is cheaper if the subset contains nearly all the switches. Each row of the matrix then has few
     * non-zero digits, so it needs few row additions.
     */
    static double stepsToMakeSet(Kernel kernel) {
        int nullity = kernel.nullity();
        int candidates = Math.min(kernel.switches(), maxCandidates(kernel) + nullity);
        Modulus modulus = kernel.modulus();
        double additions = (modulus.value() - 1) * Math.min(nullity, kernel.switches() - nullity + 1) / 2.0;
        return nullity * (candidates + additions * (STEPS_PER_TRY + modulus.wordsFor(candidates + kernel.switches())));
    }

    /**
     * Returns how many switches the search should sample at random. Within the sample, the search looks for a subset
     * whose presses are enough to compute the whole solution. Looking among all the switches of a large board would be
     * slow, and a sample of this size is nearly always enough.
     */
    static int maxCandidates(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }
}
