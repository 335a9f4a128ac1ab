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
 * The cases from which tests are chosen: a finite number, fixed by a seed, and made when first looked at. Cases that
 * stay unproven, or that break a promise, are left out.
 */
public final class CandidateCases {
    /** The cells of all the solutions of a case that takes some milliseconds to study. */
    private static final int COSTLY = 50_000;

    /** A size with at most this many cases is searched in full, which takes some milliseconds. */
    private static final int MOST_LISTED = 4_096;

    private record Key(Size size, int maker) {}

    public final Problem problem;
    public final TestSizes sizes;
    private final long seed;
    private final Map<Size, List<CaseMakers.Maker>> makers = new HashMap<>();
    /** A case is made again, just the same, if memory was short. */
    private final Map<Key, SoftReference<List<CaseFacts>>> made = new HashMap<>();

    private int heaviest = -1;

    public CandidateCases(Problem problem, TestSizes sizes, long seed) {
        this.problem = problem;
        this.sizes = sizes;
        this.seed = seed;
    }

    /** The cases of one size, in the order of {@link CaseMakers#all}. */
    Stream<CaseFacts> at(Size size) {
        return keys(size).flatMap(this::make);
    }

    /** The cases of some sizes, size by size. The costly ones come last, the plainest of each size first. */
    public Stream<CaseFacts> in(SizeClass group) {
        Stream<Key> quick =
                group.drawn().stream().filter(size -> !isCostly(size)).flatMap(this::keys);
        Stream<Key> costly = group.drawn().stream()
                .filter(this::isCostly)
                .flatMap(this::keys)
                .sorted(Comparator.comparingInt(Key::maker));
        return Stream.concat(quick, costly).flatMap(this::make);
    }

    /** The same in an order that is random for each purpose, but still with the costly ones last. */
    public Stream<CaseFacts> shuffled(SizeClass group, String purpose) {
        List<Key> keys =
                new ArrayList<>(group.drawn().stream().flatMap(this::keys).toList());
        Collections.shuffle(keys, random(purpose));
        return keys.stream()
                .sorted(Comparator.comparing(key -> isCostly(key.size)))
                .flatMap(this::make);
    }

    /** Returns whether {@link #every} can list all the valid cases of these sizes. */
    public boolean canListEvery(SizeClass group) {
        ProblemFormat format = problem.format();
        MoveBounds wires = format.wires();
        return group.drawn().stream().allMatch(size -> {
            double boards = format.hasNoBoard() ? 1 : sizes.of(size).boards().count();
            // Boards with holes are not listed. That loses nothing if a hole would leave no cell at all.
            return (format.hole().isEmpty() || size.cells() == 1)
                    && boards * (wires == null ? 1 : wires.count(size.cells())) <= MOST_LISTED
                    && !sizes.of(size).isHard();
        });
    }

    /** Returns every valid case of these sizes, with every choice of wires. */
    public Stream<CaseFacts> every(SizeClass group) {
        ProblemFormat format = problem.format();
        MoveBounds rule = format.wires();
        return group.drawn().stream()
                .flatMap(size -> rule == null
                        ? Stream.of(format.boards(size))
                        : rule.every(size.cells()).map(wires -> format.boards(size, wires)))
                .flatMap(boards -> format.hasNoBoard() ? Stream.of(boards.numbered(0)) : boards.every())
                .flatMap(setup -> solved(setup).stream());
    }

    /** Returns the plainest cases of a size and the heaviest. */
    Stream<CaseFacts> extremes(Size size) {
        return keys(size).limit(CaseMakers.EXTREMES).flatMap(this::make);
    }

    public boolean isCostly(Size size) {
        return sizes.of(size).work() > COSTLY;
    }

    /** The largest minimum that is found. A size is spared if all its moves together could not beat what is known. */
    public int heaviest() {
        if (heaviest >= 0) {
            return heaviest;
        }
        List<Size> largestFirst = new ArrayList<>(sizes.all().drawn());
        Collections.reverse(largestFirst);
        heaviest = 0;
        for (int maker = 0; maker < CaseMakers.EXTREMES; maker++) {
            for (Size size : largestFirst) {
                int room = sizes.of(size).places().count() * (problem.format().colours() - 1);
                if (room > heaviest && maker < makers(size).size()) {
                    heaviest = make(new Key(size, maker))
                            .mapToInt(facts -> facts.solved().minimum())
                            .reduce(heaviest, Math::max);
                }
            }
        }
        return heaviest;
    }

    /** A generator for each purpose, so that what is made does not depend on what else was needed. */
    public Random random(String purpose) {
        return new Random(
                new Random(new Random(seed).nextLong() + purpose.hashCode()).nextLong() * 0x9E3779B97F4A7C15L);
    }

    private Stream<Key> keys(Size size) {
        return IntStream.range(0, makers(size).size()).mapToObj(maker -> new Key(size, maker));
    }

    private List<CaseMakers.Maker> makers(Size size) {
        return makers.computeIfAbsent(
                size, absent -> new CaseMakers(problem, sizes, sizes.of(size).boards()).all());
    }

    private Stream<CaseFacts> make(Key key) {
        List<CaseFacts> cases = made.containsKey(key) ? made.get(key).get() : null;
        if (cases == null) {
            Setup setup = makers(key.size).get(key.maker).apply(random(key.size + "/" + key.maker));
            cases = solved(setup);
            made.put(key, new SoftReference<>(cases));
        }
        return cases.stream();
    }

    /** Returns the case with its answer, or nothing if it is unproven or breaks a promise. */
    private List<CaseFacts> solved(Setup setup) {
        return CaseFacts.of(problem, problem.solve(List.of(setup)).orElse(List.of()));
    }
}
