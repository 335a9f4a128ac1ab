package io.flipbatch.algebra;

/**
 * The steps that {@link InformationSetSearch} may spend on each goal board. That search is very fast if the board needs
 * few presses, and hopeless otherwise, but nobody knows the presses in advance. So it first gets a short trial. The
 * budget affects the speed, and whether a minimum is proven, but never the value of a proven minimum.
 *
 * @param trialSteps the steps that the search may always spend
 * @param maxSteps after the trial, the search continues only if it expects to finish within this many steps in all
 */
record SearchBudget(double trialSteps, double maxSteps) {
    /** A search's trial run may use 1/40 of the available steps, so a failed trial adds only 2.5% to the work. */
    private static final int TRIAL_DIVISOR = 40;

    /** The most steps of a search's trial run. Even if the user allows far more, the trial ends in about a second. */
    private static final double MAX_TRIAL_STEPS = 2.5e8;

    /**
     * If both search algorithms fit within the user's step limit, {@link InformationSetSearch} is used only if it
     * expects to be this many times cheaper than {@link MinimumSearch}. It needs this margin because its estimate is
     * optimistic, and because it runs on only one thread. If it gives up after all, it has wasted about a quarter of
     * the total steps at most.
     */
    private static final int REQUIRED_SAVING = 4;

    /**
     * Returns the budget for a board that has this many goal boards to search.
     *
     * @param effort the user's limit on the steps for each goal
     * @param fallbackSteps the expected steps for each goal of the other algorithm, {@link MinimumSearch}
     */
    static SearchBudget of(double effort, double fallbackSteps, int goals) {
        double trialSteps = Math.min(Math.min(effort, fallbackSteps) / TRIAL_DIVISOR, MAX_TRIAL_STEPS) / goals;
        return new SearchBudget(trialSteps, fallbackSteps > effort ? effort : fallbackSteps / REQUIRED_SAVING);
    }
}
