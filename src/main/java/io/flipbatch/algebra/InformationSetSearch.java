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
 * <p>The algorithm chooses several subsets of the switches. The presses on any one subset are enough to compute the
 * whole solution (such a subset is called an information set). So it is easy to list all solutions that have few
 * presses on a subset.
 *
 * <p>For example, take three subsets with no switch in common. For each subset, list the solutions with at most 2
 * presses on it. Any solution that was not listed has at least 3 presses on each subset, and so at least 9 in total. If
 * a listed solution has 9 presses or fewer, the best listed solution is the minimum. Otherwise the search repeats with
 * at most 3 presses, and so on.
 *
 * <p>If two subsets must share some switches, presses on those switches must not be counted twice. So the lower bound
 * is reduced by the most presses that the shared switches can have.
 */
final class InformationSetSearch {
    /**
     * The search divides the switches into at most this many subsets. It loops over all the subsets whenever it updates
     * its lower bound, so very many subsets would slow it down.
     */
    private static final int MAX_SETS = 512;

    /**
     * The most memory that this search may use for its matrices. The limit is below the 64 MiB that {@link
     * MemoryBudget} shares among all threads.
     */
    private static final long MAX_BYTES = 48 << 20;

    /**
     * The search keeps one matrix for each subset of switches that it examines. Building a matrix needs temporary
     * memory of about this many times the matrix's final size.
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
         * The most presses that a solution can make on the switches that this subset shares with earlier subsets. The
         * search adds up the presses on all subsets to get a lower bound. It subtracts this number so that no press is
         * counted twice.
         */
        private final int slack;

        /**
         * The search has tried every solution that makes at most this many presses on this subset of the switches. The
         * value is -1 until the subset is first searched.
         */
        private int depth = -1;

        SearchedSet(InformationSet informationSet, int slack) {
            this.informationSet = informationSet;
            this.slack = slack;
        }
    }

    /**
     * Prepares a search for the shortest solution. If the puzzle accepts several goal boards, the step counts and
     * limits apply to each goal separately.
     *
     * @param kernel the combinations of presses that change no lamp; there must be at least one that presses something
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
     * Tries all solutions that make at most {@code depth} presses on one subset of the switches. Does nothing if the
     * shortest solution is already proven. Returns false if the search must stop because of its step limit.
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
     * Estimates how many more steps it will take to prove that the best solution so far is the shortest. The estimate
     * may be too low, because it assumes that the subsets of switches that the search chooses later will not overlap.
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
        // Reserve memory only for a large board. For a small board, the caller may already have reserved memory, which
        // is enough for this search too. Asking for more while holding that memory could deadlock.
        long bytes = kernel.switches() <= Wiring.MAX_FACTORED_SIZE ? 0 : (SCRATCH_SETS + setsToCome()) * setBytes();
        MemoryBudget.withReserved(bytes, () -> search(trialSteps, maxSteps));
    }

    /**
     * Runs the search, and returns false if the steps run out. It first chooses several subsets of the switches. For
     * each subset, it lists the solutions with at most 0, 1, 2, ... presses on that subset. It stops when every
     * unlisted solution is sure to have at least as many presses as the best listed solution.
     */
    private boolean search(double trialSteps, double maxSteps) {
        // Decide how deeply to search each subset of the switches at first. Listing the solutions with at most n
        // presses on a subset is cheap for a small n, but the cost grows quickly. At some point, it is cheaper to make
        // progress by adding another subset. cheapDepth is the last n before that point.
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
                // The search has tried every possible number of presses on this subset of the switches. So it has seen
                // every solution, and the best solution is the minimum.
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
