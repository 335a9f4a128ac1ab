package io.flipbatch.algebra;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the solutions of a solvable board. Puzzles use this class to count the solutions, to list them, or to find the
 * solution with the fewest presses.
 *
 * <p>Every solution is one known solution plus some presses that change nothing (the {@link Kernel}). In algebra, such
 * a set is called a coset.
 *
 * <p>A puzzle may accept several goals, such as "all red" and "all blue". There is then one {@code Coset} for each
 * reachable goal, and {@link #otherGoals} links them into a list.
 */
public final class Coset implements Solutions {

    private final Equations equations;
    private final long[] startMinusGoal;

    /** One solution that reaches this goal. It may have more presses than necessary. */
    private final long[] presses;

    private final @Nullable Coset otherGoals;

    Coset(Equations equations, long[] startMinusGoal, long[] presses, @Nullable Coset otherGoals) {
        this.equations = equations;
        this.startMinusGoal = startMinusGoal;
        this.presses = presses;
        this.otherGoals = otherGoals;
    }

    private List<Coset> goals() {
        List<Coset> goals = new ArrayList<>();
        for (Coset goal = this; goal != null; goal = goal.otherGoals) {
            goals.add(0, goal);
        }
        return goals;
    }

    /**
     * Returns the number of solutions, without listing them. Solutions with needless full cycles are not counted: with
     * 3 colours, no solution presses a switch 3 or more times. The cost is {@link Kernel#nullity} multiplications.
     */
    public BigInteger count() {
        return equations.kernel().count().multiply(BigInteger.valueOf(goals().size()));
    }

    /**
     * Returns a lazy stream of the solutions. For example, the array {0, 2, 1} means "press switch 1 twice and switch 2
     * once". Making each array takes O(switches) time. The result is complete only if {@link Kernel#count} is below
     * 2^31.
     */
    public Stream<int[]> all() {
        return goals().stream()
                .flatMap(goal -> equations.kernel().all(goal.presses))
                .map(solution -> equations.modulus().digits(solution, equations.switches()));
    }

    /**
     * Returns the solution with the fewest presses. The search can take exponential time, because the problem is
     * NP-hard. If the search runs out of steps, the result gives only a range, such as "between 12 and 15 presses".
     *
     * @param effort the most steps that the search may take. If the puzzle accepts several goals, such as "all red" and
     *     "all blue", each goal gets this many steps
     * @param progress receives the finished fraction of a long search, from 0 to 1
     */
    public Minimum minimum(long effort, DoubleConsumer progress) {
        Kernel kernel = equations.kernel();
        if (!kernel.isSmallEnoughToEnumerate(effort)) {
            kernel = equations.kernelToSearch();
        }
        boolean triesAll = kernel.isSmallEnoughToEnumerate(effort);
        BestSolution best = new BestSolution(equations.modulus(), presses);
        for (Coset goal = this; goal != null; goal = goal.otherGoals) {
            best.offer(goal.presses);
            if (triesAll) {
                kernel.offerAll(goal.presses, best);
            }
        }
        List<Coset> openGoals = triesAll ? List.of() : goalsThatMayBeat(best);
        return openGoals.isEmpty() ? best.asProven() : search(openGoals, best, effort, progress);
    }

    /**
     * Returns the goals that are still worth searching, if the puzzle accepts goals such as "all red" and "all blue".
     * For example, if the best solution so far has 8 presses, a goal that needs at least 8 is left out. The goal with
     * the smallest lower bound comes first, because a short solution for that goal may save the other searches.
     */
    private List<Coset> goalsThatMayBeat(BestSolution best) {
        return goals().stream()
                .filter(goal -> goal.lowerBound() < best.count())
                .sorted(Comparator.comparingInt(Coset::lowerBound))
                .toList();
    }

    private int lowerBound() {
        return equations.lowerBound(startMinusGoal);
    }

    /**
     * Searches for the shortest solution that reaches any of these goal boards. If {@code effort} steps are not enough,
     * the result is only a range, such as "between 12 and 15 presses".
     *
     * <p>{@link InformationSetSearch} usually runs first, because it is fast for boards that need few presses. Then
     * {@link MinimumSearch} runs for each goal that might still have a shorter solution.
     *
     * @param goals the goal boards, sorted by {@link #lowerBound()}
     * @param best holds the shortest solution so far
     */
    private Minimum search(List<Coset> goals, BestSolution best, long effort, DoubleConsumer progress) {
        Kernel kernel = equations.kernelToSearch();
        MinimumSearch fallback = equations.search();
        int lowerBound = goals.get(0).lowerBound();
        double stepsNeeded = fallback.stepsNeeded(effort);
        SearchBudget budget = SearchBudget.of((double) effort, fallback.stepsNeeded(0), goals.size());
        boolean isFallbackTooSlow = fallback.stepsNeeded(0) > (double) effort;
        if (isFallbackTooSlow || budget.trialSteps() >= InformationSetCosts.stepsToMakeSet(kernel)) {
            List<long[]> solutions = goals.stream().map(goal -> goal.presses).toList();
            InformationSetSearch setSearch = new InformationSetSearch(kernel, solutions, lowerBound, best, budget);
            lowerBound = setSearch.run();
            // If the search gives up, flipbatch tells the user: "try again with a step limit of stepsNeeded". That
            // advice helps only if stepsNeeded is above the current limit, so ignore a lower estimate.
            if (setSearch.stepsNeeded() > (double) effort) {
                stepsNeeded = Math.min(stepsNeeded, setSearch.stepsNeeded());
            }
        }
        for (int i = 0; i < goals.size() && Math.max(lowerBound, goals.get(i).lowerBound()) < best.count(); i++) {
            int goalsDone = i;
            DoubleConsumer goalProgress = share -> progress.accept((goalsDone + share) / goals.size());
            long[] found = fallback.findMinimum(goals.get(i).presses, effort, goalProgress);
            if (found == null) {
                return new Minimum.Unproven(lowerBound, best.count(), stepsNeeded);
            }
            best.offer(found);
        }
        return best.asProven();
    }
}
