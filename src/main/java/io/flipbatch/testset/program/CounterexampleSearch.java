package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.RandomCases;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.strength.StrongSetBuilder;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches for an input on which a user's program fails, for the {@code counterexample} command. It tries tiny inputs
 * first, then the tests that the {@code strengthen} command would generate, and then random inputs. The first failing
 * input is made smaller by the {@link Shrinker}.
 */
public final class CounterexampleSearch {
    /**
     * How many board sizes count as tiny. For example, if rows can have 3 or more cells, the search first tries the
     * lengths 3, 4, 5 and 6. For rectangular boards, twice as many sizes are tried.
     */
    private static final int TINY_SIZES = 4;
    /**
     * The most boards that are tried at each of the smallest board sizes. 27 is enough to try every row of 3 cells in 3
     * colours.
     */
    private static final int CASES_PER_TINY_SIZE = 27;
    /**
     * How long the search keeps trying random inputs. A fast program is therefore tested on more inputs than a slow
     * program.
     */
    private static final Duration RANDOM_TIME = Duration.ofSeconds(10);

    /** Even a slow program is tested on this many random inputs, however long that takes. */
    private static final int FEWEST_RANDOM_INPUTS = 40;

    private static final int MOST_RANDOM_INPUTS = 2000;

    /** The result of a search: either a failing input was {@link Found}, or the program passed every input. */
    public sealed interface Result {}

    /**
     * The result of a successful search: an input on which the user's program fails.
     *
     * @param shrunkFully false if time ran out while the input was being made smaller
     */
    public record Found(List<Case> cases, Verdict verdict, boolean shrunkFully) implements Result {}

    /**
     * The result when the program passed every input. It counts the inputs of each kind that were tried: tiny inputs,
     * tests that {@code flipbatch strengthen} would generate, and random inputs.
     */
    public record NotFound(int tiny, int strong, int random) implements Result {}

    private CounterexampleSearch() {}

    /** Runs the search. The same seed always gives the same inputs in the same order. */
    public static Result run(Problem problem, Program program, long seed) throws IOException, Refusal {
        Trials trials = new Trials(problem, program);
        RandomCases randomCases = new RandomCases(problem, new Random(seed));
        int tinyRuns = trials.runUntilFailure(tiny(randomCases));
        List<List<Case>> strong = strongSet(problem, seed);
        int strongRuns = trials.runUntilFailure(smallestFirst(strong));
        int randomRuns = trials.runUntilFailure(random(randomCases));
        if (tinyRuns + strongRuns + randomRuns == 0) {
            throw new Refusal(
                    "no input of problem " + problem + " was found whose answer can be proven; lower its bounds");
        }
        if (!trials.hasFailed()) {
            return new NotFound(tinyRuns, strongRuns, randomRuns);
        }
        if (!trials.hasAnswered()) {
            requireAnAnswer(problem, program);
        }
        List<Case> knownCases = new ArrayList<>();
        strong.forEach(knownCases::addAll);
        knownCases.addAll(trials.failure().cases());
        Case largestAnswer = Collections.max(knownCases, Comparator.comparingInt(Case::answer));
        SimplerBoards simpler = new SimplerBoards(problem, randomCases, largestAnswer.setup());
        boolean shrunkFully = new Shrinker(trials, simpler).shrink();
        return new Found(trials.failure().cases(), trials.failure().verdict(), shrunkFully);
    }

    /**
     * Throws if a program crashes, times out or prints nothing on every generated test. This usually means that the
     * command is wrong, as in {@code python3 mian.py}, and not that a bug has been found.
     */
    public static void requireAnAnswer(Problem problem, Program program) throws IOException, Refusal {
        Trials trials = new Trials(problem, program);
        List<Verdict> failures = new ArrayList<>();
        for (List<Setup> input : smallestFirst(strongSet(problem, 0)).toList()) {
            if (trials.fails(input)) {
                failures.add(trials.failure().verdict());
            }
            if (trials.hasAnswered()) {
                return;
            }
            if (Program.isTooSlow(failures)) {
                break;
            }
        }
        // The list is empty if no test input could be generated. The program then never ran, so it is not at fault.
        if (!failures.isEmpty()) {
            throw new Refusal(program + " fails on every input, and never gives an answer (" + failures.get(0) + ")");
        }
    }

    /** Returns the tests that the {@code strengthen} command would generate for an empty test set. */
    private static List<List<Case>> strongSet(Problem problem, long seed) {
        return new StrongSetBuilder(problem, seed)
                .complete().stream().map(StrongSetBuilder.NewTest::cases).toList();
    }

    private static Stream<List<Setup>> smallestFirst(List<List<Case>> tests) {
        return tests.stream().map(Case::setups).sorted(Comparator.comparingLong(Shrinker::cells));
    }

    private static Stream<List<Setup>> tiny(RandomCases randomCases) {
        return randomCases
                .smallSizes()
                .limit(randomCases.bounds().isRectangle() ? 2 * TINY_SIZES : TINY_SIZES)
                .flatMap(size -> randomCases.upTo(CASES_PER_TINY_SIZE, size))
                .map(randomCases::inputOf);
    }

    private static Stream<List<Setup>> random(RandomCases randomCases) {
        long deadline = System.nanoTime() + RANDOM_TIME.toNanos();
        return IntStream.range(0, MOST_RANDOM_INPUTS)
                .takeWhile(drawn -> drawn < FEWEST_RANDOM_INPUTS || System.nanoTime() - deadline < 0)
                .mapToObj(drawn -> randomCases.anyInput());
    }
}
