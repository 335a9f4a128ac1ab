package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Supplies the cases from which new tests are chosen. A case is one board together with its answer. Each case is
 * generated and solved when it is first needed.
 *
 * <p>A case is left out if the solver cannot prove its answer, or if the problem statement forbids it.
 */
public final class CandidateCases {
    /** If a board size has at most this many possible cases, trying them all takes only milliseconds. */
    private static final int MOST_LISTED = 4_096;

    /**
     * A test case that has not been generated yet.
     *
     * @param index the position of {@code generator} among the generators for this board size
     */
    private record Candidate(Size size, int index, Function<Random, Setup> generator) {}

    public final Problem problem;
    public final TestSizes sizes;
    private final long seed;
    private final Map<Size, List<Candidate>> candidates = new HashMap<>();

    /** Caches the solved cases. The garbage collector may drop an entry, because the case can be generated again. */
    private final Map<Candidate, SoftReference<List<AnalysedCase>>> cache = new HashMap<>();

    /** Caches the result of {@link #largestAnswer()}. The value -1 means that it has not been computed yet. */
    private int largestAnswer = -1;

    public CandidateCases(Problem problem, TestSizes sizes, long seed) {
        this.problem = problem;
        this.sizes = sizes;
        this.seed = seed;
    }

    /** Returns the generated cases of one board size. Extreme boards, such as "every cell wrong", come first. */
    Stream<AnalysedCase> ofSize(Size size) {
        return candidates(size).flatMap(this::generate);
    }

    /** Returns the extreme cases of a size, such as a solved board and a board that needs very many moves. */
    Stream<AnalysedCase> extremes(Size size) {
        return candidates(size).limit(CasePlan.EXTREMES).flatMap(this::generate);
    }

    /**
     * Returns the generated cases of several board sizes. The sizes that are quick to solve come first. The slow sizes
     * then take turns, one case at a time.
     */
    public Stream<AnalysedCase> ofSizes(SimilarSizes group) {
        Stream<Candidate> quick =
                group.samples().stream().filter(size -> !isSlow(size)).flatMap(this::candidates);
        Stream<Candidate> slow = group.samples().stream()
                .filter(this::isSlow)
                .flatMap(this::candidates)
                .sorted(Comparator.comparingInt(Candidate::index));
        return Stream.concat(quick, slow).flatMap(this::generate);
    }

    /**
     * Returns the generated cases of several board sizes in random order. The sizes that are slow to solve come last.
     *
     * @param seedLabel any text. It is mixed into the random seed, so different labels give different orders
     */
    public Stream<AnalysedCase> shuffled(SimilarSizes group, String seedLabel) {
        List<Candidate> all = new ArrayList<>(
                group.samples().stream().flatMap(this::candidates).toList());
        Collections.shuffle(all, random(seedLabel));
        all.sort(Comparator.comparing(candidate -> isSlow(candidate.size)));
        return all.stream().flatMap(this::generate);
    }

    /** Returns whether boards of the given sizes are so small that all of them can be generated and solved quickly. */
    public boolean canListEvery(SimilarSizes group) {
        ProblemFormat format = problem.format();
        MoveBounds moveBounds = format.moveBounds();
        return group.samples().stream().allMatch(size -> {
            double boards = format.hasNoBoard() ? 1 : sizes.of(size).boards().count();
            double moveChoices = moveBounds == null ? 1 : moveBounds.count(size.cells());
            // Return false if a board may have missing cells, because every() does not generate such boards.
            boolean mayHaveHoles = !format.hole().isEmpty() && size.cells() > 1;
            return !mayHaveHoles
                    && boards * moveChoices <= MOST_LISTED
                    && !sizes.of(size).isVerySlow();
        });
    }

    /**
     * Returns every valid case of the given board sizes. For example, if a case consists of a row of 3 lamps and a
     * number that may be 2 or 3, the result has up to 8 * 2 cases.
     */
    public Stream<AnalysedCase> every(SimilarSizes group) {
        ProblemFormat format = problem.format();
        MoveBounds moveBounds = format.moveBounds();
        return group.samples().stream()
                .flatMap(size -> moveBounds == null
                        ? Stream.of(format.boards(size))
                        : moveBounds.every(size.cells()).map(moves -> format.boards(size, moves)))
                .flatMap(boards -> format.hasNoBoard() ? Stream.of(boards.numbered(0)) : boards.every())
                .flatMap(setup -> solve(setup).stream());
    }

    /**
     * Estimates the most moves that a board of this problem can need. It solves a few extreme boards of each size, such
     * as a board with every cell wrong.
     */
    public int largestAnswer() {
        if (largestAnswer >= 0) {
            return largestAnswer;
        }
        List<Size> largestFirst = new ArrayList<>(sizes.all().samples());
        Collections.reverse(largestFirst);
        largestAnswer = 0;
        for (int index = 0; index < CasePlan.EXTREMES; index++) {
            for (Size size : largestFirst) {
                // With c colours, a shortest solution presses each switch at most c - 1 times. To save time, skip this
                // size if even that many presses would not exceed the maximum found so far.
                if (sizes.of(size).positions().count() * (problem.format().colours() - 1) > largestAnswer) {
                    largestAnswer = candidates(size)
                            .skip(index)
                            .limit(1)
                            .flatMap(this::generate)
                            .mapToInt(testCase -> testCase.solved().minimum())
                            .reduce(largestAnswer, Math::max);
                }
            }
        }
        return largestAnswer;
    }

    /**
     * Returns a new random generator whose seed depends on {@code seedLabel}. Each task uses a different label, so that
     * its random numbers do not depend on which tasks ran before it.
     */
    public Random random(String seedLabel) {
        // Random gives similar first numbers for similar seeds, so the seed is scrambled. The multiplier is 2^64
        // divided by the golden ratio, as in Fibonacci hashing.
        long mixed = new Random(new Random(seed).nextLong() + seedLabel.hashCode()).nextLong();
        return new Random(mixed * 0x9E3779B97F4A7C15L);
    }

    private boolean isSlow(Size size) {
        return sizes.of(size).isSlow();
    }

    private Stream<Candidate> candidates(Size size) {
        return candidates.computeIfAbsent(size, this::plan).stream();
    }

    private List<Candidate> plan(Size size) {
        List<Function<Random, Setup>> generators = new CasePlan(sizes.of(size)).generators();
        return IntStream.range(0, generators.size())
                .mapToObj(index -> new Candidate(size, index, generators.get(index)))
                .toList();
    }

    private Stream<AnalysedCase> generate(Candidate candidate) {
        List<AnalysedCase> solved =
                cache.containsKey(candidate) ? cache.get(candidate).get() : null;
        if (solved == null) {
            solved = solve(candidate.generator.apply(random(candidate.size + "/" + candidate.index)));
            cache.put(candidate, new SoftReference<>(solved));
        }
        return solved.stream();
    }

    /**
     * Solves a board and returns it as a list of one element. Returns an empty list if the solver cannot prove the
     * answer, or if the problem statement forbids the board.
     */
    private List<AnalysedCase> solve(Setup setup) {
        return AnalysedCase.of(problem, problem.solve(List.of(setup)).orElse(List.of()));
    }
}
