package io.flipbatch.testset;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Mistake;
import io.flipbatch.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes the tests that meet a problem's goals and refute its known mistakes. One seed gives the same tests. */
public final class StrongSet {
    private static final int MOST_DRAWS = 2000;

    /**
     * A test, and why it was made.
     *
     * @param purpose fit for a file's name
     */
    public record Addition(String purpose, String reason, List<Case> cases) {}

    private final Problem problem;
    private final long seed;
    private final List<Goal> gaps;
    private final List<Mistake> survivors;

    /** Starts from a set without tests. */
    public StrongSet(Problem problem, long seed) {
        this.problem = problem;
        this.seed = seed;
        gaps = new ArrayList<>(problem.goals());
        survivors = new ArrayList<>(problem.mistakes().stream()
                .filter(mistake -> mistake.excuse() == null)
                .toList());
    }

    /** Takes account of a test that the set has. */
    public void include(List<Case> test) {
        gaps.removeIf(goal -> goal.isMetBy().test(test));
        survivors.removeIf(mistake -> mistake.isCaughtBy(test));
    }

    /** The tests that leave no gap and no survivor. Each does something that none before it does. */
    public List<Addition> complete() {
        List<Addition> additions = new ArrayList<>();
        while (!gaps.isEmpty() || !survivors.isEmpty()) {
            Addition next = gaps.isEmpty() ? refuting(survivors.get(0)) : meeting(gaps.get(0));
            additions.add(next);
            include(next.cases());
        }
        return additions;
    }

    private Addition meeting(Goal goal) {
        return new Addition(goal.name(), goal.description(), goal.example(problem, random(goal.name())));
    }

    private Addition refuting(Mistake mistake) {
        Random random = random(mistake.name());
        List<Goal> goals = problem.goals();
        List<Case> test = IntStream.range(0, MOST_DRAWS)
                .mapToObj(draw ->
                        problem.solve(goals.get(draw % goals.size()).proposal().apply(random)))
                .filter(mistake::isCaughtBy)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no proposal refutes " + mistake.name()));
        return new Addition("refutes-" + mistake.name(), "refutes a program that " + mistake.description(), test);
    }

    /** A generator for each purpose, so that a test does not depend on which others were needed. */
    private Random random(String purpose) {
        return new Random(new Random(seed).nextLong() ^ ((long) purpose.hashCode() << 16));
    }
}
