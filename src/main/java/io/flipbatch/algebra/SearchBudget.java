package io.flipbatch.algebra;

/**
 * Shares the allowed steps between the two algorithms that search for the fewest presses. The split affects the speed,
 * and whether a minimum is proven. It never affects the value of a proven minimum.
 *
 * <p>{@link MinimumSearch} costs about the same for every board of one size. {@link InformationSetSearch} is cheap if
 * the minimum is small, but nobody knows the minimum in advance. So {@code InformationSetSearch} first gets a short
 * trial. After the trial, it continues only if it expects to finish within {@link #informationSetSteps}.
 *
 * @param effort the user's limit on the steps for each goal board
 * @param kernelSteps the expected steps of {@code MinimumSearch} for each goal board
 * @param goals the number of goal boards that must be searched
 */
record SearchBudget(double effort, double kernelSteps, int goals) {
    /**
     * {@link InformationSetSearch} is fast on some boards and hopeless on others, so it first gets a short trial. The
     * trial may use 1/40 of the available steps, so a failed trial adds only 2.5% to the work.
     */
    private static final int TRIAL_DIVISOR = 40;

    /**
     * The most steps that are spent on finding out whether {@link InformationSetSearch} suits a board. Even if the user
     * allows a huge number of steps, this trial ends in about a second.
     */
    private static final double MAX_TRIAL_STEPS = 2.5e8;

    /**
     * Chooses between the two algorithms for the fewest presses when both are affordable. {@link InformationSetSearch}
     * is used only if it expects to be this many times cheaper than {@link MinimumSearch}.
     *
     * <p>It needs this margin because its estimate is optimistic, and because it runs on one thread, while {@code
     * MinimumSearch} may use all threads. The value 4 also limits the waste: if {@code InformationSetSearch} gives up
     * after all, it has added at most about a quarter to the total steps.
     */
    private static final int REQUIRED_SAVING = 4;

    /**
     * Returns the steps that {@link InformationSetSearch} may always spend on each goal board. After these steps, it
     * continues only if it expects to finish within its limit.
     */
    double trialSteps() {
        return Math.min(Math.min(effort, kernelSteps) / TRIAL_DIVISOR, MAX_TRIAL_STEPS) / goals;
    }

    /**
     * Returns the most steps that {@link InformationSetSearch} may spend on each goal board. If the other algorithm,
     * {@link MinimumSearch}, would exceed the user's step limit, the result is that whole limit. Otherwise it is a
     * fraction of what {@code MinimumSearch} would cost.
     */
    double informationSetSteps() {
        return kernelSteps > effort ? effort : kernelSteps / REQUIRED_SAVING;
    }

    /**
     * Returns true if {@link InformationSetSearch} is worth trying before the other algorithm, {@link MinimumSearch}.
     * That is so if {@code MinimumSearch} would exceed the user's step limit. It is also so if a short trial has enough
     * steps for the setup work, which is one Gaussian elimination.
     */
    boolean shouldTryInformationSets(Kernel kernel) {
        return kernelSteps > effort || trialSteps() >= InformationSetCosts.stepsToMakeSet(kernel);
    }
}
