package io.flipbatch.testset.program;

import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.cases.RandomCases;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.strength.StrongSet;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches for an input on which a program is wrong: tiny ones first, then the strong set, then random ones. */
public final class CounterexampleSearch {
    private static final int TINY_SIZES = 4;
    private static final int PER_TINY_SIZE = 27;
    /** A fast program gets more random inputs than a slow one, up to the most. Their order is always the same. */
    private static final Duration RANDOM_TIME = Duration.ofSeconds(10);

    private static final int LEAST_RANDOM = 40;
    private static final int MOST_RANDOM = 2000;

    /** How a search ended. */
    public sealed interface Result {}

    /**
     * An input that the program fails on.
     *
     * @param shrunkFully false if the shrinking ran out of time
     */
    public record Found(List<Case> cases, Verdict verdict, boolean shrunkFully) implements Result {}

    /** The program passed this many inputs of each kind. */
    public record NotFound(int tiny, int strong, int random) implements Result {}

    private CounterexampleSearch() {}

    public static Result run(Problem problem, Program program, long seed) throws IOException, Refusal {
        Trials trials = new Trials(problem, program);
        RandomCases samples = new RandomCases(problem, new Random(seed));
        List<List<Case>> strong = strongSet(problem, seed);
        List<Supplier<Stream<List<Setup>>>> stages =
                List.of(() -> tiny(samples), () -> smallestFirst(strong), () -> random(samples));
        int[] triedAfter = new int[stages.size()];
        for (int stage = 0; stage < stages.size(); stage++) {
            if (trials.anyFails(stages.get(stage).get())) {
                if (!trials.hasAnswered()) {
                    requireAnAnswer(problem, program);
                }
                // The failure is a candidate too, since the strong set is empty if none of its cases could be proven.
                Case heaviest = Stream.concat(
                                strong.stream(), Stream.of(trials.failure().cases()))
                        .flatMap(List::stream)
                        .max(Comparator.comparingInt(Case::answer))
                        .orElseThrow();
                boolean fully = new Shrinker(trials, samples, heaviest.setup()).shrink();
                return new Found(trials.failure().cases(), trials.failure().verdict(), fully);
            }
            triedAfter[stage] = trials.count();
        }
        if (trials.count() == 0) {
            throw new Refusal(
                    "no input of problem " + problem + " was found whose answer can be proven; lower its bounds");
        }
        return new NotFound(triedAfter[0], triedAfter[1] - triedAfter[0], triedAfter[2] - triedAfter[1]);
    }

    /** Refuses a program that gives no answer to any test of the strong set, as when a script's name is mistyped. */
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
        // There are no failures if the strong set is empty, and then nothing is known against the program.
        if (!failures.isEmpty()) {
            throw new Refusal(program + " fails on every input, and never gives an answer (" + failures.get(0) + ")");
        }
    }

    private static List<List<Case>> strongSet(Problem problem, long seed) {
        return new StrongSet(problem, seed)
                .complete().stream().map(StrongSet.Addition::cases).toList();
    }

    private static Stream<List<Setup>> smallestFirst(List<List<Case>> tests) {
        return tests.stream()
                .map(Case::setups)
                .sorted(Comparator.comparingLong(cases -> cases.stream()
                        .mapToLong(testCase -> testCase.size().cells())
                        .sum()));
    }

    private static Stream<List<Setup>> tiny(RandomCases samples) {
        return samples.smallSizes()
                .limit(samples.bounds().shape() == Bounds.Shape.RECTANGLE ? 2 * TINY_SIZES : TINY_SIZES)
                .flatMap(size -> samples.upTo(PER_TINY_SIZE, size))
                .map(samples::alone);
    }

    private static Stream<List<Setup>> random(RandomCases samples) {
        long deadline = System.nanoTime() + RANDOM_TIME.toNanos();
        return IntStream.range(0, MOST_RANDOM)
                .takeWhile(drawn -> drawn < LEAST_RANDOM || System.nanoTime() - deadline < 0)
                .mapToObj(drawn -> samples.anyInput());
    }
}
