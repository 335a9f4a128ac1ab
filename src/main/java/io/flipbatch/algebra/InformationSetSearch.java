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

    /**
     * Allows for temporary memory. While an {@link InformationSet} is being built, it needs about this many times its
     * final size.
     */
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

    /** The presses that cannot be avoided, because they are on switches that every solution presses equally often. */
    private int fixedPresses;

    private double stepsSpent;
    private double stepsNeeded = Double.POSITIVE_INFINITY;

    /**
     * A subset of the switches whose presses determine the whole solution, together with how far it has been searched.
     */
    private static final class SearchedSet {
        private final InformationSet informationSet;

        /**
         * The most presses that a solution can have on the switches that this set shares with earlier sets. The lower
         * bound adds up the presses on all sets, so it subtracts this number to avoid counting a press twice.
         */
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
        // The cost estimate that was just checked can be too low if the number of colours is not prime. So also limit
        // the number of solutions that may be made.
        long maxSolutions = (long) ((maxSteps - stepsSpent) / costs.stepsPerSolution());
        long made = 0;
        for (long[] solution : solutions) {
            made = Math.max(made, set.informationSet.visit(solution, depth, best, maxSolutions));
        }
        stepsSpent += (double) made * costs.stepsPerSolution();
        if (made > maxSolutions) {
            // The step limit was reached before all the solutions were listed, so a better solution may have been
            // missed. Leave set.depth unchanged, because the proven lower bound is computed from it.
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
        // Reserve memory only for a large board. For a small board, the caller may already hold a reservation, and a
        // second request could deadlock. The caller reserved enough for the board's matrix, and this search needs no
        // more than that.
        long bytes = kernel.switches() <= Wiring.MAX_FACTORED_SIZE ? 0 : (SCRATCH_SETS + setsToCome()) * setBytes();
        MemoryBudget.withReserved(bytes, () -> search(trialSteps, maxSteps));
    }

    /**
     * Runs the search, and returns false if the steps run out. It first chooses several subsets of the switches
     * (information sets). For each subset, it lists the solutions with at most 0, 1, 2, ... presses on that subset,
     * until the best solution found is proven to be the minimum.
     */
    private boolean search(double trialSteps, double maxSteps) {
        // There are two ways to raise the lower bound: add another set of switches, or allow one more press on an
        // existing set. The second way is cheaper at first, but its cost grows quickly. cheapDepth is the last number
        // of presses at which the second way is no more expensive than the first.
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
     * Returns true if the search may spend this many more steps. The first {@code trialSteps} steps are always allowed.
     * After that, the search continues only if it expects to finish within {@code maxSteps} steps in all.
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
                // The limit on the presses was so high that it excluded nothing. So every solution has been seen, and
                // the best solution is the minimum.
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
