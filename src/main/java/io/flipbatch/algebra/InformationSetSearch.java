package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.memory.MemoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the solution with the fewest presses by the Brouwer-Zimmermann algorithm. {@link Coset} uses it for boards that
 * have too many solutions to visit. Its cost grows exponentially with the minimum, and not with the number of
 * solutions, so it is fast for a board that needs few presses. An instance runs once, on one thread.
 *
 * <p>An {@link InformationSet} is a set of switches whose presses determine the whole solution. To search a set to
 * <em>depth</em> d means to visit every solution that has at most d presses on that set. Any solution that has not been
 * visited then has at least d+1 presses on the set. If the sets have no switch in common, these bounds add up. The
 * search ends when their sum reaches the presses of the best solution found, because no unvisited solution can then be
 * better.
 *
 * <p>A set may have to borrow δ switches from the previous set. Presses on those switches must not be counted twice.
 * With K colours, each switch can be pressed K-1 times, so the bound from that set is reduced by (K-1)·δ.
 */
final class InformationSetSearch {
    /**
     * The limit on the number of information sets. The search loops over all sets before each visit, so very many sets
     * would slow it down.
     */
    private static final int MAX_SETS = 512;

    /**
     * The limit on the memory of all information sets together. It is less than the 64 MiB of the {@link MemoryBudget}.
     */
    private static final long MAX_BYTES = 48 << 20;

    /** Making an information set needs temporary memory of about the size of this many finished sets. */
    private static final int SCRATCH_SETS = 3;

    private final Kernel kernel;
    private final Modulus modulus;
    private final List<long[]> solutions;
    private final BestSolution best;
    private final int words;
    private final int maxSets;
    private final List<SearchedSet> sets = new ArrayList<>();

    private final InformationSetCosts costs;
    private final InformationSetMaker maker;
    private final int knownBound;

    /** The number of presses that every solution has on the switches that no quiet pattern changes. */
    private int fixedPresses;

    private double stepsSpent;
    private double stepsNeeded = Double.POSITIVE_INFINITY;

    /** An information set, and how far it has been searched. */
    private static final class SearchedSet {
        private final InformationSet informationSet;

        /** The most presses that a solution can have on the switches that this set shares with earlier sets. */
        private final int slack;

        /**
         * Every solution with at most this many presses on the set has been visited. It is -1 before the first visit.
         */
        private int depth = -1;

        SearchedSet(InformationSet informationSet, int slack) {
            this.informationSet = informationSet;
            this.slack = slack;
        }
    }

    /**
     * Prepares a search. All step counts and limits are for one goal, even if there are several goals.
     *
     * @param kernel the presses that change no lamp; its nullity must be at least 1
     * @param solutions any one solution for each goal
     * @param knownBound a lower bound on the minimum that the caller already knows
     * @param best receives each better solution that the search finds
     */
    InformationSetSearch(Kernel kernel, List<long[]> solutions, int knownBound, BestSolution best) {
        this.knownBound = knownBound;
        this.kernel = kernel;
        this.solutions = solutions;
        this.best = best;
        modulus = kernel.modulus();
        words = solutions.get(0).length;
        maxSets = (int) Math.min(MAX_SETS, MAX_BYTES / setBytes() - SCRATCH_SETS);
        costs = new InformationSetCosts(kernel);
        maker = new InformationSetMaker(kernel);
    }

    private int setsToCome() {
        return Math.min(maxSets - sets.size(), maker.setsLeft());
    }

    /**
     * Visits all solutions with at most {@code depth} presses on the set, unless the minimum is already proven. Returns
     * false if the search must stop because it has too few steps.
     */
    private boolean deepen(SearchedSet set, int depth, double trialSteps, double maxSteps) {
        if (lowerBound() == best.count()) {
            return true;
        } else if (!canAfford(costs.stepsToVisit(depth), trialSteps, maxSteps)) {
            return false;
        }
        // If the number of colours is composite, a visit can cost more than was estimated. So the visit also gets a
        // hard limit.
        long maxSolutions = (long) ((maxSteps - stepsSpent) / costs.stepsPerSolution());
        long made = 0;
        for (long[] solution : solutions) {
            made = Math.max(made, set.informationSet.visit(solution, depth, best, maxSolutions));
        }
        stepsSpent += (double) made * costs.stepsPerSolution();
        if (made > maxSolutions) {
            // The visit was cut short and may have missed a better solution, so its depth must not count towards the
            // lower bound.
            stepsNeeded = 2 * stepsSpent + stepsLeft();
            return false;
        }
        set.depth = depth;
        return true;
    }

    /**
     * Returns an estimate of the further steps needed to prove that the best solution so far is the minimum. The
     * estimate is optimistic: it assumes that future information sets will share no switches.
     */
    private double stepsLeft() {
        int toCome = setsToCome();
        double steps = toCome * InformationSetCosts.stepsToMakeSet(kernel);
        int gap = best.count() - boundOfSets();
        for (int depth = 0; gap > 0 && depth <= costs.depths(); depth++) {
            int setsThatRaiseBound = toCome;
            for (SearchedSet set : sets) {
                if (depth > set.depth && depth >= set.slack) {
                    setsThatRaiseBound++;
                }
            }
            steps += Math.min(setsThatRaiseBound, gap) * costs.stepsToVisit(depth);
            gap -= setsThatRaiseBound;
        }
        return steps;
    }

    private long setBytes() {
        return (long) kernel.nullity() * (words + 4) * Long.BYTES;
    }

    /**
     * Searches until the minimum is proven or the search gives up. The search may always use {@code trialSteps} steps.
     * After that, it continues only while it expects to finish the proof within {@code maxSteps} steps in all.
     */
    void run(double trialSteps, double maxSteps) {
        if (maxSets < 1) {
            return;
        }
        // For a small wiring, the caller may already hold memory from the budget, and a second request could deadlock.
        // The caller's reservation covers the sets, because together they are no larger than the factored matrix.
        long bytes = kernel.switches() <= Wiring.MAX_FACTORED_SIZE ? 0 : (SCRATCH_SETS + setsToCome()) * setBytes();
        MemoryBudget.withReserved(bytes, () -> search(trialSteps, maxSteps));
    }

    /**
     * Makes all the information sets, and then searches them more and more deeply. Returns false if the steps run out.
     */
    private boolean search(double trialSteps, double maxSteps) {
        // Both a new set and a deeper visit raise the lower bound. So each set is first searched only to the depth at
        // which a visit still costs no more than making a new set.
        int cheapDepth = 0;
        while (cheapDepth + 1 < costs.depths()
                && costs.stepsToVisit(cheapDepth + 1) <= InformationSetCosts.stepsToMakeSet(kernel)) {
            cheapDepth++;
        }
        while (setsToCome() > 0 && lowerBound() < best.count()) {
            if (!canAfford(InformationSetCosts.stepsToMakeSet(kernel), trialSteps, maxSteps)
                    || !addSet(cheapDepth, trialSteps, maxSteps)) {
                return false;
            }
        }
        for (int depth = cheapDepth + 1; lowerBound() < best.count(); depth++) {
            for (SearchedSet set : sets) {
                if (depth >= set.slack && !deepen(set, depth, trialSteps, maxSteps)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean addSet(int deepest, double trialSteps, double maxSteps) {
        SearchedSet set = new SearchedSet(maker.next(), (modulus.value() - 1) * maker.borrowed());
        sets.add(set);
        stepsSpent += InformationSetCosts.stepsToMakeSet(kernel);
        fixedPresses = solutions.stream().mapToInt(maker::fixedPresses).min().orElseThrow();
        return IntStream.rangeClosed(0, deepest).allMatch(depth -> deepen(set, depth, trialSteps, maxSteps));
    }

    /**
     * Returns true if the search may spend this many more steps: either the trial period covers them, or the whole
     * proof is expected to fit in {@code maxSteps}.
     */
    private boolean canAfford(double steps, double trialSteps, double maxSteps) {
        if (stepsSpent + steps <= trialSteps) {
            return true;
        }
        stepsNeeded = stepsSpent + Math.max(steps, stepsLeft());
        return stepsNeeded <= maxSteps;
    }

    /**
     * Returns a proven lower bound on the presses of every solution, for every goal. The minimum is proven when this
     * bound equals the presses of the best solution found.
     */
    int lowerBound() {
        return Math.min(best.count(), Math.max(knownBound, boundOfSets()));
    }

    /** Returns the fewest presses that a solution can have if the search has not visited it yet. */
    private int boundOfSets() {
        int bound = fixedPresses;
        for (SearchedSet set : sets) {
            if (set.depth >= (modulus.value() - 1) * set.informationSet.pivots().length) {
                // This depth allows every possible number of presses on the set, so every solution has been visited.
                return best.count();
            }
            bound += Math.max(0, set.depth + 1 - set.slack);
        }
        return bound;
    }

    /** Returns an estimate of the total steps that the proof needs. It is meaningful only if the search gave up. */
    double stepsNeeded() {
        return stepsNeeded;
    }
}
