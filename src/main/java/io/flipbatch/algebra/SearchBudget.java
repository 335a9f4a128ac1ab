package io.flipbatch.algebra;

/**
 * Decides how many steps {@link Coset} gives to each of its two searches for the minimum. These decisions affect the
 * speed, and whether a minimum is proven. They never affect the value of a proven minimum.
 *
 * <p>The kernel's {@link MinimumSearch} costs about the same for every board of one size. The {@link
 * InformationSetSearch} is cheap if the minimum is small, but nobody knows the minimum in advance. So the
 * information-set search first gets a short trial. After the trial, it continues only if it expects to finish within
 * {@link #informationSetSteps}.
 *
 * @param effort the user's limit on the steps for each goal
 * @param kernelSteps the expected steps of the kernel's search for each goal
 * @param goals the number of goal boards that must be searched
 */
record SearchBudget(double effort, double kernelSteps, int goals) {
    /**
     * The trial of the information-set search gets 1/40 of the available steps, so a failed trial adds only 2.5% to the
     * work.
     */
    private static final int TRIAL_DIVISOR = 40;

    /**
     * The limit on the steps of a trial search. Even with a huge effort, a board that is too hard is then given up in
     * about a second.
     */
    private static final double MAX_TRIAL_STEPS = 2.5e8;

    /**
     * If both searches fit in the effort, the information-set search continues only if it expects to be this many times
     * cheaper than the kernel's search.
     *
     * <p>It needs a margin because its estimate is optimistic, and because it runs on one thread, while the kernel's
     * search may use all threads. The value 4 also limits the waste: if the information-set search gives up after all,
     * it has added at most about a quarter to the steps of the kernel's search.
     */
    private static final int REQUIRED_SAVING = 4;

    /** Returns the steps for each goal that the information-set search may take before it must justify more work. */
    double trialSteps() {
        return Math.min(Math.min(effort, kernelSteps) / TRIAL_DIVISOR, MAX_TRIAL_STEPS) / goals;
    }

    /**
     * Returns the limit on all the steps of the information-set search, for each goal. That search gets the whole
     * effort if the kernel's search is too expensive to run.
     */
    double informationSetSteps() {
        return kernelSteps > effort ? effort : kernelSteps / REQUIRED_SAVING;
    }

    /**
     * Returns true if the information-set search should run first. It runs if the kernel's search is too expensive, or
     * if the trial has enough steps to make at least one information set.
     */
    boolean shouldTryInformationSets(Kernel kernel) {
        return kernelSteps > effort || trialSteps() >= InformationSetCosts.stepsToMakeSet(kernel);
    }
}
