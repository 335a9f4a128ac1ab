package io.flipbatch.algebra;

import io.flipbatch.memory.MemoryBudget;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the solution with the fewest presses by the Brouwer-Zimmermann algorithm. {@link Coset} uses it for boards that
 * have too many solutions to visit. Its cost grows exponentially with the minimum, and not with the number of
 * solutions, so it is fast for a board that needs few presses. An instance runs once, on one thread.
 *
 * <p>The algorithm chooses several sets of switches. The presses on any one set are enough to compute the whole
 * solution (such a set is called an information set). So it is easy to list all solutions that have few presses on a
 * set.
 *
 * <p>For example, take three sets with no switch in common. For each set, list the solutions with at most 2 presses on
 * it. Any solution that was not listed has at least 3 presses on each set, and so at least 9 in total. If a listed
 * solution has 9 presses or fewer, the best listed solution is the minimum. Otherwise the search repeats with at most 3
 * presses, and so on.
 */
final class InformationSetSearch {
    /**
     * The search uses at most this many sets of switches. It loops over all the sets whenever it updates its lower
     * bound, so very many sets would slow it down.
     */
    private static final int MAX_SETS = 512;

    /**
     * The most memory that this search may use for its matrices. The limit is below the 64 MiB that {@link
     * MemoryBudget} shares among all threads.
     */
    private static final long MAX_BYTES = 48 << 20;

    /** Building one of the search's matrices needs temporary memory of about this many times its final size. */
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

    /** A set of switches whose presses determine the whole solution, together with how far it has been searched. */
    private static final class SearchedSet {
        private final InformationSet set;

        /**
         * A correction for switches that are both in this set and in an earlier set: the most presses that those
         * switches can get. The search must not count a press twice in its lower bound.
         *
         * <p>For example, with 2 colours and two shared switches, the value is 2. A solution with 5 presses on this set
         * then has at least 3 presses that no earlier set has counted.
         */
        private final int sharedPresses;

        /** The search has tried every solution that makes at most this many presses on this set of switches. */
        private int listedPresses = -1;

        SearchedSet(InformationSet set, int sharedPresses) {
            this.set = set;
            this.sharedPresses = sharedPresses;
        }
    }

    /**
     * Prepares a search for the shortest solution of a board that has more than one solution.
     *
     * @param solutions any one solution for each goal that the puzzle accepts
     * @param knownBound a lower bound on the minimum that the caller already knows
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
     * Searches until the minimum is proven or the steps run out, and returns a proven lower bound on the minimum. If
     * the bound equals the presses of the best solution found, that solution is the shortest.
     */
    int run() {
        if (setsToCome() < 1) {
            return lowerBound();
        }
        // Do not reserve memory for a small board. If FactoredEquations is solving the board, this thread already holds
        // a reservation that covers the search, and a second request could deadlock. Any other small board needs little
        // enough memory to go uncounted. Large boards never use FactoredEquations, so they reserve here.
        boolean isSmall = kernel.switches() <= Wiring.MAX_FACTORED_SIZE;
        return MemoryBudget.withReserved(isSmall ? 0 : (SCRATCH_MATRICES + setsToCome()) * bytesPerSet, this::search);
    }

    private int search() {
        // The search lists the solutions that have at most 0, 1, 2, ... presses on a chosen set of switches. Each
        // further press makes the list much longer, so at some point it is cheaper to start again with a new set of
        // switches. Find that point: cheapPresses is the most presses for which the list costs no more than a new set.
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

    /** Estimates how many more sets of switches the search can make. The estimate may be too high. */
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
     * Tries every solution that has at most {@code maxPresses} presses on the switches of {@code searched}, and keeps
     * the shortest in {@link #best}. Does nothing if the search is over, or if this work would exceed its budget.
     */
    private void listSolutions(SearchedSet searched, int maxPresses) {
        if (!maySpend(costs.stepsToList(maxPresses))) {
            return;
        }
        // The cost estimate that was just checked can be too low if the number of colours is not prime. So also limit
        // the number of solutions that may be tried.
        long maxTries = (long) ((budget.maxSteps() - stepsSpent) / kernel.stepsPerSolution());
        long tries = 0;
        for (long[] solution : solutions) {
            tries = Math.max(tries, searched.set.trySolutions(solution, maxPresses, best, maxTries));
        }
        stepsSpent += (double) tries * kernel.stepsPerSolution();
        if (tries <= maxTries) {
            searched.listedPresses = maxPresses;
        } else {
            // The steps ran out before all the solutions were tried, so this attempt proves nothing.
            stepsNeeded = 2 * stepsSpent + stepsLeft();
            isOutOfSteps = true;
        }
    }

    private boolean isOver() {
        return isOutOfSteps || lowerBound() == best.count();
    }

    /**
     * Returns true if the search should go on and spend this many more steps. After a short trial, the search goes on
     * only if it expects to finish within its budget.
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
     * <p>The search raises its lower bound by examining one set of switches after another. The estimate assumes that
     * each future set consists of switches that are in no other set. It may be too low, because a set that reuses
     * switches raises the bound less.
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
     * Returns a lower bound for the solutions that the search has not seen yet. For example, 9 means that every unseen
     * solution has at least 9 presses.
     */
    private int minPressesOfUnlisted() {
        int presses = unavoidablePresses;
        for (SearchedSet searched : sets) {
            if (searched.listedPresses >= maxPressesOn(searched.set.switches().length)) {
                // The search has tried every possible number of presses on this set of switches. So it has seen every
                // solution, and the best solution is the minimum.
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
