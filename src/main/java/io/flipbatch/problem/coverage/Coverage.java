package io.flipbatch.problem.coverage;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.pool.Pool;
import io.flipbatch.problem.pool.Sizes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * What a complete test set of a problem has, and the wrong solutions that it refutes. Both follow from the problem's
 * rules and bounds.
 *
 * <p>Goals and mistakes are proposed freely. Those stay for which the pool of one fixed seed has a test, so every goal
 * can be met, and an audit and {@link StrongSet} agree on them. Working them out can take a second, so it is done once
 * for each problem. Thread-safe.
 */
public final class Coverage {
    static final long REFERENCE_SEED = 0;

    private static final Map<Problem, Coverage> KNOWN = new ConcurrentHashMap<>();

    private final Problem problem;
    private final List<Goal> goals;
    private final List<Mistake> mistakes;

    private Coverage(Problem problem) {
        this.problem = problem;
        Sizes sizes = new Sizes(problem.format());
        Pool reference = new Pool(problem, sizes, REFERENCE_SEED);
        int heaviest = reference.heaviest(sizes.all());
        Sequences sequences = new Sequences(problem);
        Set<String> names = new HashSet<>();
        goals = Stream.of(
                        new CaseGoals(problem, sizes, heaviest).all(),
                        new SolutionGoals(problem, sizes, reference).all(),
                        sequences.goals())
                .flatMap(List::stream)
                .filter(goal -> canBeMet(goal, reference) && names.add(goal.name()))
                .toList();
        mistakes = Stream.of(
                        new MethodMistakes(problem, sizes.any()).all(),
                        new ChoiceMistakes(problem, sizes.any()).all(),
                        new LimitMistakes(problem, sizes.all(), heaviest).all(),
                        sequences.mistakes())
                .flatMap(List::stream)
                .filter(mistake -> mistake.excuse() != null || canBeMet(mistake.exposure(), reference))
                .toList();
    }

    public static Coverage of(Problem problem) {
        return KNOWN.computeIfAbsent(problem, Coverage::new);
    }

    private static boolean canBeMet(Goal goal, Pool pool) {
        return pool.tests(goal.origin(), goal.name())
                .anyMatch(test -> test.stream().anyMatch(goal::isMetBy));
    }

    public Problem problem() {
        return problem;
    }

    public List<Goal> goals() {
        return goals.stream().filter(goal -> !goal.isOptional()).toList();
    }

    /** The known wrong solutions: those that a complete set refutes, and those that provably no valid input can. */
    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** Starts to look at one test. */
    public Tally tally() {
        return new Tally(
                this, wanted().stream().filter(goal -> !goal.isOptional()).toList());
    }

    Stream<Mistake> refutable() {
        return mistakes.stream().filter(mistake -> mistake.excuse() == null);
    }

    /** The goals, then what refutes each mistake, and last the optional goals. */
    List<Goal> wanted() {
        return Stream.concat(goals.stream(), refutable().map(Mistake::exposure))
                .sorted(Comparator.comparing(Goal::isOptional))
                .toList();
    }
}
