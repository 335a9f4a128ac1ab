package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.memory.MemoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The search by information sets, after Brouwer and Zimmermann. It costs by the answer, and not by the number of
 * solutions. It runs on one thread, and is used once.
 *
 * <p>Once all solutions with at most w presses on an {@link InformationSet} have been weighed, any other has more than
 * w there. Sets that share no switch add their bounds, and the search ends when their sum reaches the best so far. A
 * set may borrow switches from the one before. Those can hold K-1 of its presses each, so its bound is less by as much.
 */
final class InformationSetSearch {
    private static final int MOST_SETS = 512;
    private static final long MOST_BYTES = 48 << 20;

    private final Kernel kernel;
    private final Modulus modulus;
    private final List<long[]> solutions;
    private final BestSolution best;
    private final int words;
    private final int mostSets;
    private final List<Progress> sets = new ArrayList<>();

    private final InformationSetCosts costs;
    private final InformationSetMaker maker;
    private final int floor;

    /** The presses that every solution has on the switches that no pattern presses. */
    private int fixed;

    private double spent;
    private double stepsNeeded = Double.POSITIVE_INFINITY;

    /** A set, the presses that its borrowed switches can hold, and the most presses that it has been searched for. */
    private static final class Progress {
        private final InformationSet set;
        private final int slack;
        private int depth = -1;

        Progress(InformationSet set, int slack) {
            this.set = set;
            this.slack = slack;
        }
    }

    /**
     * Takes a solution for each goal, and improves {@code best}. Steps are counted for one goal.
     *
     * @param floor no solution has fewer presses
     */
    InformationSetSearch(Kernel kernel, List<long[]> solutions, int floor, BestSolution best) {
        this.floor = floor;
        this.kernel = kernel;
        this.solutions = solutions;
        this.best = best;
        modulus = kernel.modulus();
        words = solutions.get(0).length;
        mostSets = (int) Math.min(MOST_SETS, MOST_BYTES / setBytes() - 3);
        costs = new InformationSetCosts(kernel);
        maker = new InformationSetMaker(kernel);
    }

    private int setsToCome() {
        return Math.min(mostSets - sets.size(), maker.setsLeft());
    }

    /** Searches a set to a depth, if that is still needed. Returns false if the effort does not reach. */
    private boolean deepen(Progress set, int depth, double look, double effort) {
        if (lowerBound() == best.count()) {
            return true;
        } else if (!affords(costs.visiting(depth), look, effort)) {
            return false;
        }
        // Where pivots are tied, the cost is only an estimate.
        long most = (long) ((effort - spent) / costs.oneTry());
        long made = 0;
        for (long[] solution : solutions) {
            made = Math.max(made, set.set.visit(solution, depth, best, most));
        }
        spent += (double) made * costs.oneTry();
        if (made > most) {
            stepsNeeded = 2 * spent + stepsLeft();
            return false;
        }
        set.depth = depth;
        return true;
    }

    /** The steps that prove the best so far, if the sets to come are as good as they can be. */
    private double stepsLeft() {
        int toCome = setsToCome();
        double steps = toCome * InformationSetCosts.making(kernel);
        int lacking = best.count() - boundOfSets();
        for (int depth = 0; lacking > 0 && depth <= costs.depths(); depth++) {
            int helping = toCome;
            for (Progress set : sets) {
                helping += depth > set.depth && depth >= set.slack ? 1 : 0;
            }
            steps += Math.min(helping, lacking) * costs.visiting(depth);
            lacking -= helping;
        }
        return steps;
    }

    private long setBytes() {
        return (long) kernel.nullity() * (words + 4) * Long.BYTES;
    }

    /**
     * Searches for {@code look} steps in any case. After that it goes on only while the best so far can be proven
     * within {@code effort}, which is known from its presses.
     */
    void run(double look, double effort) {
        if (mostSets < 1) {
            return;
        }
        // A wiring that is factored has taken its share of the budget, and all sets together are no larger than its
        // rows.
        long bytes = kernel.switches() <= Wiring.MOST_FACTORED ? 0 : (3 + setsToCome()) * setBytes();
        MemoryBudget.holding(bytes, () -> search(look, effort));
    }

    private boolean search(double look, double effort) {
        // Making a set raises the bound too, and is the cheaper way to do so past this depth.
        int cheap = 0;
        while (cheap + 1 < costs.depths() && costs.visiting(cheap + 1) <= InformationSetCosts.making(kernel)) {
            cheap++;
        }
        while (setsToCome() > 0 && lowerBound() < best.count()) {
            if (!affords(InformationSetCosts.making(kernel), look, effort) || !addSet(cheap, look, effort)) {
                return false;
            }
        }
        for (int depth = cheap + 1; lowerBound() < best.count(); depth++) {
            for (Progress set : sets) {
                if (depth >= set.slack && !deepen(set, depth, look, effort)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean addSet(int deepest, double look, double effort) {
        Progress set = new Progress(maker.next(), (modulus.value() - 1) * maker.borrowed());
        sets.add(set);
        spent += InformationSetCosts.making(kernel);
        fixed = solutions.stream().mapToInt(maker::fixedPresses).min().orElseThrow();
        return IntStream.rangeClosed(0, deepest).allMatch(depth -> deepen(set, depth, look, effort));
    }

    private boolean affords(double steps, double look, double effort) {
        if (spent + steps <= look) {
            return true;
        }
        stepsNeeded = spent + Math.max(steps, stepsLeft());
        return stepsNeeded <= effort;
    }

    /** No solution of any of the goals is lighter than this, unless it has been offered. */
    int lowerBound() {
        return Math.min(best.count(), Math.max(floor, boundOfSets()));
    }

    private int boundOfSets() {
        int bound = fixed;
        for (Progress set : sets) {
            if (set.depth >= (modulus.value() - 1) * set.set.pivots().length) {
                // Every solution has been weighed.
                return best.count();
            }
            bound += Math.max(0, set.depth + 1 - set.slack);
        }
        return bound;
    }

    /** About how many steps would do, as of when the search gave up. */
    double stepsNeeded() {
        return stepsNeeded;
    }
}
