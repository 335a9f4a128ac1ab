package io.flipbatch.algebra;

/**
 * Limits how many steps {@link InformationSetSearch} may take. That search is very fast if a board has a short
 * solution, and far too slow if it does not. The length of the solution is not known in advance, so the search first
 * gets a short trial run.
 *
 * <p>If a puzzle accepts several goals, such as "all red" and "all blue", the limits apply to each goal. A different
 * budget can change the speed, and whether a minimum is proven, but never the value of a proven minimum.
 *
 * @param trialSteps the length of the trial run, in steps
 * @param maxSteps after the trial, the search continues only if it expects to finish within this many steps in all
 */
record SearchBudget(double trialSteps, double maxSteps) {
    /**
     * A search starts with a trial run, which may use 1/40 of the available steps. If the trial shows that the search
     * is too slow for this board, at most 2.5% of the steps have been wasted.
     */
    private static final int TRIAL_DIVISOR = 40;

    /** The most steps that the trial run of a search may take. This many steps take about a second. */
    private static final double MAX_TRIAL_STEPS = 2.5e8;

    /**
     * {@link InformationSetSearch} is tried before {@link MinimumSearch}, but continues only if it expects to be this
     * many times faster. For example, if {@code MinimumSearch} would need 1,000 steps, {@code InformationSetSearch}
     * gets 250. The margin is wide because {@code InformationSetSearch} is slower than its estimates suggest: they tend
     * to be too low, and it runs on only one thread.
     *
     * <p>The factor does not apply if {@code MinimumSearch} would exceed the user's step limit.
     */
    private static final int REQUIRED_SAVING = 4;

    /**
     * Decides how many steps {@link InformationSetSearch} may take on one board.
     *
     * @param effort the user's step limit for one goal
     * @param fallbackSteps how many steps {@link MinimumSearch} would need for one goal, if it were used instead
     * @param goals how many goals must be searched. For example, it is 2 if the board may end "all red" or "all blue"
     */
    static SearchBudget of(double effort, double fallbackSteps, int goals) {
        double trialSteps = Math.min(Math.min(effort, fallbackSteps) / TRIAL_DIVISOR, MAX_TRIAL_STEPS) / goals;
        return new SearchBudget(trialSteps, fallbackSteps > effort ? effort : fallbackSteps / REQUIRED_SAVING);
    }
}
