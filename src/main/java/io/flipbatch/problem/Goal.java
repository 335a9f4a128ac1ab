package io.flipbatch.problem;

import io.flipbatch.puzzle.Setup;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Something that one test of a complete set has.
 *
 * @param name what a test that is made for it is called
 * @param isMetBy whether a test with these cases has it
 * @param proposal draws a test that has a fair chance of having it
 */
public record Goal(
        String name, String description, Predicate<List<Case>> isMetBy, Function<Random, List<Setup>> proposal) {
    private static final int MOST_DRAWS = 20_000;

    /** Makes a case of a given N. */
    @FunctionalInterface
    public interface Maker {
        Setup make(int n, Random random);
    }

    /** A goal that any one case of these sizes can meet. */
    public static Goal of(String name, Range sizes, String what, Predicate<Case> test, Maker maker) {
        return new Goal(
                name,
                sizes.describe(what),
                cases -> cases.stream().anyMatch(one -> sizes.contains(one.n()) && test.test(one)),
                random -> List.of(maker.make(sizes.draw(random), random)));
    }

    /** A test that meets this goal. */
    public List<Case> example(Problem problem, Random random) {
        return Stream.generate(() -> problem.solve(proposal.apply(random)))
                .limit(MOST_DRAWS)
                .filter(isMetBy)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no proposal meets " + name));
    }
}
