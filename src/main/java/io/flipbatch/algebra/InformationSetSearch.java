package io.flipbatch.algebra;

import io.flipbatch.memory.MemoryBudget;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the solution with the fewest presses, by the Brouwer-Zimmermann algorithm. {@link Coset} uses it if a board has
 * too many solutions to try them all. It is fast if the board has a short solution, but its cost grows exponentially
 * with the length of that solution. An instance runs once, on one thread.
 *
 * <p>If you know how often a solution presses certain switches, you can compute the rest of the solution. In classic
 * Lights Out, for example, the top row is enough. Such a set of switches is called an information set.
 *
 * <p>Suppose that A, B and C are information sets with no switch in common. The search lists every solution that
 * presses the switches of A at most 2 times in total, and does the same for B and C. Any other solution has at least 3
 * presses in each set, and so at least 9 presses. If a listed solution has 9 presses or fewer, the search is done. If
 * not, it raises the limit from 2 to 3, and so on.
 */
final class InformationSetSearch {
    /**
     * The most {@link InformationSet}s that one search may use. Each update of the lower bound loops over all the sets,
     * so very many sets would slow the search down.
     */
    private static final int MAX_SETS = 512;

    /**
     * The most memory that this search may use for its matrices. The limit is below the 64 MiB that {@link
     * MemoryBudget} shares among all threads.
     */
    private static final long MAX_BYTES = 48 << 20;

    /** While a matrix is being built, it temporarily needs about this many times its final memory. */
    private static final int SCRATCH_MATRICES = 3;

    private final Kernel kernel;
    private final List<long[]> solutions;
    private final int knownBound;
    private final BestSolution best;
    private final SearchBudget budget;
    private final InformationSetCosts costs;
    private final Lazy<InformationSetMaker> maker;
    private final double stepsToMakeSet;
    private final long bytesPerSet;
    private final List<SearchedSet> sets = new ArrayList<>();

    private int unavoidablePresses;
    private double stepsSpent;
    private double stepsNeeded = Double.POSITIVE_INFINITY;
    private boolean isOutOfSteps;

    /** Records the progress of the search on one {@link InformationSet}. */
    private static final class SearchedSet {
        private final InformationSet set;

        /**
         * The most presses that can fall on switches which {@link #set} shares with earlier sets. For example, two
         * shared switches that can each be pressed twice give 4. {@link #minPressesOfUnlisted} adds up the presses in
         * all the sets, and subtracts this value so that no press is counted twice.
         */
        private final int sharedPresses;

        /**
         * How far the search has got with {@link #set}, or -1 before it starts. For example, 2 means that it has tried
         * every solution with 0, 1 or 2 presses inside the set and any number of presses outside.
         */
        private int listedPresses = -1;

        SearchedSet(InformationSet set, int sharedPresses) {
            this.set = set;
            this.sharedPresses = sharedPresses;
        }
    }

    /**
     * Prepares a search for the shortest solution. The board must have more than one solution.
     *
     * @param solutions one known solution for each goal, such as "all red" and "all blue". They need not be the
     *     shortest
     * @param knownBound a number of presses that every solution is already known to need
     * @param best receives each better solution that the search finds
     */
    InformationSetSearch(
            Kernel kernel, List<long[]> solutions, int knownBound, BestSolution best, SearchBudget budget) {
        this.kernel = kernel;
        this.solutions = solutions;
        this.knownBound = knownBound;
        this.best = best;
        this.budget = budget;
        costs = new InformationSetCosts(kernel);
        maker = new Lazy<>(() -> new InformationSetMaker(kernel));
        stepsToMakeSet = InformationSetCosts.stepsToMakeSet(kernel);
        bytesPerSet = (long) kernel.nullity() * (solutions.get(0).length + 4) * Long.BYTES;
    }

    /**
     * Runs the search, and returns a number of presses that every solution is proven to need. For example, suppose that
     * {@link #best} ends up with 12 presses. A result of 12 proves that solution the shortest. A result of 9 means that
     * the search gave up, and a solution with 9, 10 or 11 presses may still exist.
     */
    int run() {
        if (setsToCome() < 1) {
            return lowerBound();
        }
        // Do not reserve memory for a small board. FactoredEquations may already hold a reservation for such a board on
        // this thread, and a second reservation could deadlock. Skipping the reservation is safe, because a small board
        // needs little memory.
        boolean isSmall = kernel.switches() <= Wiring.MAX_FACTORED_SIZE;
        return MemoryBudget.withReserved(isSmall ? 0 : (SCRATCH_MATRICES + setsToCome()) * bytesPerSet, this::search);
    }

    private int search() {
        // There are two ways to rule out more solutions: search one set of switches more deeply, or start another set.
        // Each extra press makes searching a set far more expensive. So find the most presses for which searching is
        // still cheaper than making a new set.
        int cheapPresses = 0;
        while (cheapPresses + 1 < costs.tableLength() && costs.stepsToList(cheapPresses + 1) <= stepsToMakeSet) {
            cheapPresses++;
        }
        while (setsToCome() > 0 && maySpend(stepsToMakeSet)) {
            SearchedSet searched = addSet();
            for (int presses = 0; presses <= cheapPresses; presses++) {
                listSolutions(searched, presses);
            }
        }
        for (int presses = cheapPresses + 1; !isOver(); presses++) {
            for (SearchedSet searched : sets) {
                if (presses >= searched.sharedPresses) {
                    listSolutions(searched, presses);
                }
            }
        }
        return lowerBound();
    }

    /**
     * Estimates how many more sets of switches {@link #addSet} can make. For example, if each set takes 10 switches,
     * and 30 switches are in no set yet, the result is 3. The memory limit and {@link #MAX_SETS} can lower the result.
     * The estimate may be too high.
     */
    private int setsToCome() {
        int maxSets = (int) Math.min(MAX_SETS, MAX_BYTES / bytesPerSet - SCRATCH_MATRICES);
        int unusedSwitches = sets.isEmpty() ? kernel.switches() : maker.get().unusedSwitches();
        return Math.min(maxSets - sets.size(), (unusedSwitches + kernel.nullity() / 2) / kernel.nullity());
    }

    private SearchedSet addSet() {
        InformationSet set = maker.get().next();
        SearchedSet searched = new SearchedSet(set, maxPressesOn(maker.get().borrowed()));
        sets.add(searched);
        stepsSpent += stepsToMakeSet;
        unavoidablePresses = solutions.stream()
                .mapToInt(maker.get()::unavoidablePresses)
                .min()
                .orElseThrow();
        return searched;
    }

    private int maxPressesOn(int switches) {
        return (kernel.modulus().value() - 1) * switches;
    }

    /**
     * Tries every solution that presses the switches in the given set at most {@code maxPresses} times in total. The
     * shortest solution is kept in {@link #best}. Does nothing if the search has already ended, or if {@link #budget}
     * has too few steps left.
     */
    private void listSolutions(SearchedSet searched, int maxPresses) {
        if (!maySpend(costs.stepsToList(maxPresses))) {
            return;
        }
        // Also enforce the step limit while trying solutions, because costs.stepsToList can be too low. It counts only
        // finished solutions. With 4 colours, for example, trySolutions also spends steps on dead ends, where a
        // half-built solution turns out to need more than maxPresses presses.
        long maxTries = (long) ((budget.maxSteps() - stepsSpent) / kernel.stepsPerSolution());
        long tries = 0;
        for (long[] solution : solutions) {
            tries = Math.max(tries, searched.set.trySolutions(solution, maxPresses, best, maxTries));
        }
        stepsSpent += (double) tries * kernel.stepsPerSolution();
        if (tries <= maxTries) {
            searched.listedPresses = maxPresses;
        } else {
            // The step limit stopped trySolutions early. It may have missed a short solution, so do not record any
            // progress in listedPresses.
            stepsNeeded = 2 * stepsSpent + stepsLeft();
            isOutOfSteps = true;
        }
    }

    private boolean isOver() {
        return isOutOfSteps || lowerBound() == best.count();
    }

    /**
     * Returns true if the search may spend this many more steps. The first {@link SearchBudget#trialSteps} steps are
     * always allowed. After those steps, the search gives up unless it expects to finish within {@link
     * SearchBudget#maxSteps}. Returns false once the search has ended.
     */
    private boolean maySpend(double steps) {
        if (!isOver() && stepsSpent + steps > budget.trialSteps()) {
            stepsNeeded = stepsSpent + Math.max(steps, stepsLeft());
            boolean isAffordable = stepsNeeded <= budget.maxSteps();
            isOutOfSteps = !isAffordable;
        }
        return !isOver();
    }

    /**
     * Estimates how many more steps it will take to prove that the best solution so far is the shortest.
     *
     * <p>For example, suppose that the best solution has 12 presses, and the proven lower bound is 9. A call of {@link
     * #listSolutions} normally raises the bound by 1, so this method adds up the costs of the next 3 calls. The
     * estimate may be too low, because some calls turn out not to raise the bound. That happens if their sets of
     * switches overlap.
     */
    private double stepsLeft() {
        double steps = setsToCome() * stepsToMakeSet;
        int gap = best.count() - minPressesOfUnlisted();
        for (int presses = 0; gap > 0 && presses <= costs.tableLength(); presses++) {
            int setsThatRaiseBound = setsToCome();
            for (SearchedSet searched : sets) {
                if (presses > searched.listedPresses && presses >= searched.sharedPresses) {
                    setsThatRaiseBound++;
                }
            }
            steps += Math.min(setsThatRaiseBound, gap) * costs.stepsToList(presses);
            gap -= setsThatRaiseBound;
        }
        return steps;
    }

    private int lowerBound() {
        return Math.min(best.count(), Math.max(knownBound, minPressesOfUnlisted()));
    }

    /**
     * Returns a number of presses that every solution not yet tried must have. For example, suppose that the search has
     * three separate sets of switches, and has tried all solutions with up to 2 presses in any one set. An untried
     * solution then has at least 3 presses in each set, so at least 9 in all.
     */
    private int minPressesOfUnlisted() {
        int presses = unavoidablePresses;
        for (SearchedSet searched : sets) {
            if (searched.listedPresses >= maxPressesOn(searched.set.switches().length)) {
                // Every way to press the switches in this set has been tried. Those presses determine the whole
                // solution, so every solution has been tried, and the best one is the shortest.
                return best.count();
            }
            presses += Math.max(0, searched.listedPresses + 1 - searched.sharedPresses);
        }
        return presses;
    }

    /** Returns an estimate of the total steps that the search needs. It is meaningful only if the search gave up. */
    double stepsNeeded() {
        return stepsNeeded;
    }
}
