package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/**
 * Estimates the steps that each part of an {@link InformationSetSearch} takes. The search uses the estimates to decide
 * whether it can finish within its limit.
 */
final class InformationSetCosts {
    /** The fixed overhead, in steps, of making one solution. Each word of the solution adds one step. */
    private static final int STEPS_PER_TRY = 4;

    /**
     * The most presses for which the solutions are counted. This keeps the table of costs small. A search that allows
     * more presses is assumed to visit every solution.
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
     * Returns the length of the table of costs. {@link #stepsToVisit} gives the same result for every depth from this
     * number on.
     */
    int depths() {
        return visitSteps.length;
    }

    /**
     * Returns, for each n, the steps needed to visit all solutions that have at most n presses on an information set.
     *
     * <p>The solutions are counted with a generating function, as in the knapsack problem. Each switch of the set gives
     * a polynomial with a term z^p for each number p of presses that the switch can have. The coefficient of z^n in the
     * product of the polynomials is the number of solutions with exactly n presses.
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
     * Returns the steps needed to visit all solutions that have at most {@code depth} presses on an information set.
     */
    double stepsToVisit(int depth) {
        return depth < visitSteps.length ? visitSteps[depth] : kernel.approximateCount() * stepsPerSolution();
    }

    /**
     * Returns the estimated steps of the Gaussian elimination that makes one information set.
     *
     * <p>In echelon form, each pattern presses about one switch of the set. If few switches are outside the set, a
     * pattern therefore has few presses in all, and it needs few row additions.
     */
    static double stepsToMakeSet(Kernel kernel) {
        int nullity = kernel.nullity();
        int candidates = Math.min(kernel.switches(), maxCandidates(kernel) + nullity);
        Modulus modulus = kernel.modulus();
        double additions = (modulus.value() - 1) * Math.min(nullity, kernel.switches() - nullity + 1) / 2.0;
        return nullity * (candidates + additions * (STEPS_PER_TRY + modulus.wordsFor(candidates + kernel.switches())));
    }

    /**
     * Returns how many unused switches are considered for each new information set. The limit keeps the elimination
     * small on a large board. This many random switches nearly always contain a whole set, if all the unused switches
     * do.
     */
    static int maxCandidates(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }
}
