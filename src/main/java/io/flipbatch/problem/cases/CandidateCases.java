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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Supplies the cases from which new tests are chosen. A case is one puzzle in a test file, together with its answer.
 * Each case is generated from a seed and solved when it is first needed.
 *
 * <p>A case is left out if the solver cannot prove its answer. It is also left out if it breaks a guarantee in the
 * problem statement, such as "every case has a solution".
 */
public final class CandidateCases {
    /**
     * Slow board sizes are tried last. A size counts as slow if solving one board takes more steps than this, as
     * estimated by {@link SizeFacts#work}.
     */
    private static final int COSTLY_WORK = 50_000;

    /**
     * If a board size has at most this many possible cases, a search for a test may try them all. That takes only
     * milliseconds.
     */
    private static final int MOST_LISTED = 4_096;

    /**
     * Identifies a generated case by its board size and by the generator that makes it. {@code maker} is the
     * generator's index in the list {@link CaseMakers#all}.
     */
    private record CandidateId(Size size, int maker) {}

    public final Problem problem;
    public final TestSizes sizes;
    private final long seed;
    private final Map<Size, List<CaseMakers.Maker>> makers = new HashMap<>();
    /**
     * Caches the generated test cases with their answers. The garbage collector may drop an entry, because the same
     * case can be made again from the random seed.
     */
    private final Map<CandidateId, SoftReference<List<CaseFacts>>> cache = new HashMap<>();

    /** Caches the result of {@link #largestMinimum()}. The value -1 means that it has not been computed yet. */
    private int largestMinimum = -1;

    public CandidateCases(Problem problem, TestSizes sizes, long seed) {
        this.problem = problem;
        this.sizes = sizes;
        this.seed = seed;
    }

    /** Returns the generated cases of one board size, from which tests can be chosen. Extreme boards come first. */
    Stream<CaseFacts> ofSize(Size size) {
        return keys(size).flatMap(this::make);
    }

    /**
     * Returns the generated cases for several board sizes, ordered so that a search finds a suitable case early. All
     * cases of the fast sizes come first. The slow sizes then take turns: the first case of each size, then the second
     * case of each size, and so on.
     */
    public Stream<CaseFacts> ofSizes(TestSizeGroup group) {
        Stream<CandidateId> quick =
                group.samples().stream().filter(size -> !isCostly(size)).flatMap(this::keys);
        Stream<CandidateId> costly = group.samples().stream()
                .filter(this::isCostly)
                .flatMap(this::keys)
                .sorted(Comparator.comparingInt(CandidateId::maker));
        return Stream.concat(quick, costly).flatMap(this::make);
    }

    /**
     * Returns the generated cases for several board sizes in a random order, except that sizes that are slow to solve
     * come last. {@code purpose} is any label, such as "variety". The same label and seed always give the same order.
     */
    public Stream<CaseFacts> shuffled(TestSizeGroup group, String purpose) {
        List<CandidateId> keys =
                new ArrayList<>(group.samples().stream().flatMap(this::keys).toList());
        Collections.shuffle(keys, random(purpose));
        return keys.stream()
                .sorted(Comparator.comparing(key -> isCostly(key.size)))
                .flatMap(this::make);
    }

    /**
     * Returns whether boards of the given sizes are so small that {@link #every} can quickly make and solve all of
     * them.
     */
    public boolean canListEvery(TestSizeGroup group) {
        ProblemFormat format = problem.format();
        MoveBounds moveBounds = format.moveBounds();
        return group.samples().stream().allMatch(size -> {
            double boards = format.hasNoBoard() ? 1 : sizes.of(size).boards().count();
            double moveChoices = moveBounds == null ? 1 : moveBounds.count(size.cells());
            // Return false if the problem allows boards with holes (missing cells), because every() never makes such
            // boards. A board of one cell is exempt, because it cannot have a hole.
            return (format.hole().isEmpty() || size.cells() == 1)
                    && boards * moveChoices <= MOST_LISTED
                    && !sizes.of(size).isHard();
        });
    }

    /**
     * Returns every valid case of the given board sizes. In some problems the input also defines the moves, as in "a
     * move flips k neighbouring cells". Each board is then returned once for every allowed definition, such as every k.
     */
    public Stream<CaseFacts> every(TestSizeGroup group) {
        ProblemFormat format = problem.format();
        MoveBounds moveBounds = format.moveBounds();
        return group.samples().stream()
                .flatMap(size -> moveBounds == null
                        ? Stream.of(format.boards(size))
                        : moveBounds.every(size.cells()).map(moves -> format.boards(size, moves)))
                .flatMap(boards -> format.hasNoBoard() ? Stream.of(boards.numbered(0)) : boards.every())
                .flatMap(setup -> solved(setup).stream());
    }

    /** Returns the extreme cases of a size, such as a solved board and a board that needs very many moves. */
    Stream<CaseFacts> extremes(Size size) {
        return keys(size).limit(CaseMakers.EXTREMES).flatMap(this::make);
    }

    /** Returns whether cases of this size are slow to check, so that other sizes should be tried first. */
    public boolean isCostly(Size size) {
        return sizes.of(size).work() > COSTLY_WORK;
    }

    /**
     * Estimates the largest answer that this problem can have, in moves. It solves a few extreme boards of each size,
     * such as a board with every cell wrong, and returns the largest answer found.
     */
    public int largestMinimum() {
        if (largestMinimum >= 0) {
            return largestMinimum;
        }
        List<Size> largestFirst = new ArrayList<>(sizes.all().samples());
        Collections.reverse(largestFirst);
        largestMinimum = 0;
        for (int maker = 0; maker < CaseMakers.EXTREMES; maker++) {
            for (Size size : largestFirst) {
                // No board of this size needs more than mostMoves moves. If an answer that large has already been
                // found, the size is skipped to save time.
                int mostMoves =
                        sizes.of(size).positions().count() * (problem.format().colours() - 1);
                if (mostMoves > largestMinimum && maker < makers(size).size()) {
                    largestMinimum = make(new CandidateId(size, maker))
                            .mapToInt(facts -> facts.solved().minimum())
                            .reduce(largestMinimum, Math::max);
                }
            }
        }
        return largestMinimum;
    }

    /**
     * Returns a random generator for one task. {@code purpose} is a label for the task, such as "variety", and is mixed
     * into the seed. Each task has its own generator, so that its results do not depend on which tasks ran before it.
     */
    public Random random(String purpose) {
        // Random gives similar first numbers for similar seeds, so the seed is scrambled. The multiplier is 2^64
        // divided by the golden ratio, as in Fibonacci hashing.
        return new Random(
                new Random(new Random(seed).nextLong() + purpose.hashCode()).nextLong() * 0x9E3779B97F4A7C15L);
    }

    private Stream<CandidateId> keys(Size size) {
        return IntStream.range(0, makers(size).size()).mapToObj(maker -> new CandidateId(size, maker));
    }

    private List<CaseMakers.Maker> makers(Size size) {
        return makers.computeIfAbsent(
                size, absent -> new CaseMakers(problem, sizes, sizes.of(size).boards()).all());
    }

    private Stream<CaseFacts> make(CandidateId key) {
        List<CaseFacts> cases = cache.containsKey(key) ? cache.get(key).get() : null;
        if (cases == null) {
            Setup setup = makers(key.size).get(key.maker).apply(random(key.size + "/" + key.maker));
            cases = solved(setup);
            cache.put(key, new SoftReference<>(cases));
        }
        return cases.stream();
    }

    /**
     * Solves the case and returns it as a list of one element. Returns an empty list if the solver cannot prove the
     * answer, or if the problem statement forbids the case.
     */
    private List<CaseFacts> solved(Setup setup) {
        return CaseFacts.of(problem, problem.solve(List.of(setup)).orElse(List.of()));
    }
}
