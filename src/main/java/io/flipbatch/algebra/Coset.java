package io.flipbatch.algebra;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the ways to reach a goal: one solution, plus any of the {@link Kernel}'s presses. Where several goals can be
 * reached, each has a solution of its own, and they share the kernel.
 */
public final class Coset implements Solutions {
    /** The first look at a board takes this part of the steps: for the default effort, some hundredths of a second. */
    private static final int LOOKS = 40;

    /** However great the effort, a board that is beyond it is given up within a second. */
    private static final double LONGEST_LOOK = 2.5e8;

    private final Equations equations;
    private final long[] excess;
    private final long[] presses;
    private final @Nullable Coset otherGoals;

    Coset(Equations equations, long[] excess, long[] presses, @Nullable Coset otherGoals) {
        this.equations = equations;
        this.excess = excess;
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

    /** How many solutions there are, with each switch pressed fewer times than there are colours. */
    public BigInteger count() {
        return equations.kernel().count().multiply(BigInteger.valueOf(goals().size()));
    }

    /** Every solution once, made as it is asked for: how often each switch is pressed. */
    public Stream<int[]> all() {
        return goals().stream()
                .flatMap(goal -> equations.kernel().all(goal.presses))
                .map(one -> equations.modulus().digits(one, equations.switches()));
    }

    /**
     * Looks for the solution with the fewest presses.
     *
     * @param effort the steps of search that each goal may take
     * @param progress hears the share of a long search that is done
     */
    public Minimum minimum(long effort, DoubleConsumer progress) {
        Kernel kernel = equations.kernel();
        boolean isShort = kernel.isShort(effort);
        BestSolution best = new BestSolution(equations.modulus(), presses);
        for (Coset goal = this; goal != null; goal = goal.otherGoals) {
            best.offer(goal.presses);
            if (isShort) {
                kernel.walk(goal.presses, best);
            }
        }
        // A near goal often shows that a far one needs no search.
        List<Coset> open = isShort
                ? List.of()
                : goals().stream()
                        .filter(goal -> goal.lowerBound() < best.count())
                        .sorted(Comparator.comparingInt(Coset::lowerBound))
                        .toList();
        return open.isEmpty() ? new Minimum.Proven(best.presses(), best.count()) : search(open, best, effort, progress);
    }

    private int lowerBound() {
        return equations.lowerBound(excess);
    }

    /**
     * Takes the cheaper of two searches. The kernel's own costs the same for any board. That by information sets costs
     * by the answer, which it looks for with a small share of the steps.
     */
    private Minimum search(List<Coset> goals, BestSolution best, long effort, DoubleConsumer progress) {
        Kernel kernel = equations.kernel();
        MinimumSearch own = kernel.search();
        double ownSteps = own.stepsNeeded(0);
        double look = Math.min(Math.min((double) effort, ownSteps) / LOOKS, LONGEST_LOOK) / goals.size();
        int least = goals.get(0).lowerBound();
        double steps = own.stepsNeeded(effort);
        if (ownSteps > (double) effort || look >= InformationSetCosts.making(kernel)) {
            InformationSetSearch sets = new InformationSetSearch(
                    kernel, goals.stream().map(goal -> goal.presses).toList(), least, best);
            sets.run(look, ownSteps > (double) effort ? (double) effort : ownSteps / 4);
            least = sets.lowerBound();
            steps = sets.stepsNeeded() > (double) effort ? Math.min(steps, sets.stepsNeeded()) : steps;
        }
        for (int i = 0; i < goals.size() && Math.max(least, goals.get(i).lowerBound()) < best.count(); i++) {
            int done = i;
            long[] found =
                    own.lightest(goals.get(i).presses, effort, share -> progress.accept((done + share) / goals.size()));
            if (found == null) {
                return new Minimum.Unproven(least, best.count(), steps);
            }
            best.offer(found);
        }
        return new Minimum.Proven(best.presses(), best.count());
    }
}
