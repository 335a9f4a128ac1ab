package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;

/** What the parts of a {@link InformationSetSearch} cost, in steps. */
final class InformationSetCosts {
    /** The steps that making one solution takes, beside one for each word. */
    private static final int STEPS_PER_TRY = 4;

    /** Deeper than this, a search is taken to visit every solution. */
    private static final int DEEPEST_COUNTED = 72;

    private final Kernel kernel;
    private final Modulus modulus;
    private final double[] visitSteps;

    InformationSetCosts(Kernel kernel) {
        this.kernel = kernel;
        modulus = kernel.modulus();
        visitSteps = visitSteps();
    }

    int oneTry() {
        return STEPS_PER_TRY + modulus.wordsFor(kernel.switches());
    }

    /** From this depth on, a visit costs no more. */
    int depths() {
        return visitSteps.length;
    }

    /** The solutions with w presses on a set are the coefficient of z^w in the product of what each pivot can hold. */
    private double[] visitSteps() {
        double[] counts = new double[Math.min(DEEPEST_COUNTED, (modulus.value() - 1) * kernel.nullity()) + 1];
        counts[0] = 1;
        for (int index = 0; index < kernel.nullity(); index++) {
            int lead = modulus.value() / kernel.order(index);
            for (int w = counts.length - 1; w > 0; w--) {
                for (int presses = lead; presses <= w && presses < modulus.value(); presses += lead) {
                    counts[w] += counts[w - presses];
                }
            }
        }
        for (int w = 0; w < counts.length; w++) {
            counts[w] = counts[w] * oneTry() + (w > 0 ? counts[w - 1] : 0);
        }
        return counts;
    }

    /** The steps of visiting the solutions with at most so many presses on a set. */
    double visiting(int depth) {
        return depth < visitSteps.length ? visitSteps[depth] : kernel.size() * oneTry();
    }

    /**
     * The steps of making one set. In echelon form a pattern has one press on the set, and so few in all if the others
     * are few.
     */
    static double making(Kernel kernel) {
        int nullity = kernel.nullity();
        int candidates = Math.min(kernel.switches(), mostCandidates(kernel) + nullity);
        Modulus modulus = kernel.modulus();
        double additions = (modulus.value() - 1) * Math.min(nullity, kernel.switches() - nullity + 1) / 2.0;
        return nullity * (candidates + additions * (STEPS_PER_TRY + modulus.wordsFor(candidates + kernel.switches())));
    }

    /** So many random switches nearly always hold a set, if all that are unused do. */
    static int mostCandidates(Kernel kernel) {
        return 8 * kernel.nullity() + 64;
    }
}
