package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/**
 * Estimates the steps that each part of an {@link InformationSetSearch} takes. The search uses the estimates to decide
 * whether it can finish within its limit.
 */
final class InformationSetCosts {
    /**
     * A constant for estimating the search's running time. Making one candidate solution counts as this many steps,
     * plus one step for each 64-bit word of the solution.
     */
    private static final int STEPS_PER_TRY = 4;

    /**
     * The table of search costs has one entry for each limit on the presses, up to this limit. That keeps the table
     * small. A search with a higher limit is assumed to visit every solution.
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
     * Returns the length of the table of costs, which has one entry for each limit on the presses (0, 1, 2, ...). A
     * search with a limit beyond the table is assumed to visit every solution.
     */
    int depths() {
        return visitSteps.length;
    }

    /**
     * Builds the table of search costs. The search works on a subset of the switches (an information set). Entry n is
     * the number of steps needed to list all solutions that have at most n presses on that subset.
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
     * Estimates the cost of one round of the search. A round lists all solutions that have at most {@code depth}
     * presses on a chosen subset of the switches (an information set).
     */
    double stepsToVisit(int depth) {
        return depth < visitSteps.length ? visitSteps[depth] : kernel.approximateCount() * stepsPerSolution();
    }

    /**
     * Estimates the steps needed to choose one information set: a subset of the switches whose presses determine the
     * whole solution. The work is a Gaussian elimination of the kernel's basis vectors.
     *
     * <p>The elimination is cheaper if the set contains nearly all the switches. Each vector then has few non-zero
     * digits, so it needs few row additions.
     */
    static double stepsToMakeSet(Kernel kernel) {
        int nullity = kernel.nullity();
        int candidates = Math.min(kernel.switches(), maxCandidates(kernel) + nullity);
        Modulus modulus = kernel.modulus();
        double additions = (modulus.value() - 1) * Math.min(nullity, kernel.switches() - nullity + 1) / 2.0;
        return nullity * (candidates + additions * (STEPS_PER_TRY + modulus.wordsFor(candidates + kernel.switches())));
    }

    /**
     * Returns how many switches to consider when choosing an information set, which is a subset of the switches whose
     * presses determine the whole solution. Considering all the switches of a large board would be slow. A random
     * sample of this size is nearly always enough.
     */
    static int maxCandidates(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }
}
