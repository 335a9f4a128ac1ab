package io.flipbatch.program;

import io.flipbatch.files.Refusal;
import io.flipbatch.judge.Case;
import io.flipbatch.judge.Format;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.testset.StrongSet;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches for an input on which a program is wrong: tiny ones first, then the strong set, then random ones. */
public final class Hunt {
    private static final int TINY_SIZES = 4;
    private static final int PER_TINY_SIZE = 27;
    private static final int RANDOM_INPUTS = 60;
    private static final int MOST_CASES = 8;

    /** How a hunt ended. */
    public sealed interface Result {}

    /**
     * An input that the program fails on.
     *
     * @param shrunkFully false if the shrinking ran out of time
     */
    public record Found(List<Case> cases, Verdict verdict, boolean shrunkFully) implements Result {}

    /** The program passed this many inputs of each kind. */
    public record NotFound(int tiny, int strong, int random) implements Result {}

    private Hunt() {}

    public static Result run(Problem problem, Program program, long seed) throws IOException, Refusal {
        Trials trials = new Trials(problem, program);
        Samples samples = new Samples(problem, new Random(seed));
        List<Supplier<Stream<List<Setup>>>> stages = List.of(
                () -> tiny(samples),
                () -> new StrongSet(problem, seed)
                        .complete().stream()
                                .map(test -> Case.setups(test.cases()))
                                .sorted(Comparator.comparingLong(cases -> cases.stream()
                                        .mapToLong(one -> one.size().cells())
                                        .sum())),
                () -> Stream.generate(() -> random(samples)).limit(RANDOM_INPUTS));
        int[] triedAfter = new int[stages.size()];
        for (int stage = 0; stage < stages.size(); stage++) {
            if (trials.anyFails(stages.get(stage).get())) {
                boolean fully = new Shrinker(trials, samples).shrink();
                return new Found(trials.failure().cases(), trials.failure().verdict(), fully);
            }
            triedAfter[stage] = trials.count();
        }
        return new NotFound(triedAfter[0], triedAfter[1] - triedAfter[0], triedAfter[2] - triedAfter[1]);
    }

    private static Stream<List<Setup>> tiny(Samples samples) {
        Format format = samples.problem().format();
        return IntStream.rangeClosed(format.minN(), Math.min(format.maxN(), format.minN() + TINY_SIZES - 1))
                .boxed()
                .flatMap(n -> samples.upTo(PER_TINY_SIZE, n))
                .map(List::of);
    }

    private static List<Setup> random(Samples samples) {
        int cases =
                samples.problem().format().manyCases() ? 1 + samples.random().nextInt(MOST_CASES) : 1;
        return Stream.generate(() -> samples.draw(samples.anyN())).limit(cases).toList();
    }
}
