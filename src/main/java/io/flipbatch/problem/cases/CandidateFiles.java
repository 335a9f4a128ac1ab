package io.flipbatch.problem.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The files of several cases from which tests are chosen. They share their cases, so a long one takes little memory.
 */
public final class CandidateFiles {
    /** The kinds of file that are made. */
    public enum Kind implements TestSource {
        /** As few cases as are allowed. */
        FEWEST,
        /** Extreme cases in a random order, so that each kind follows each other. */
        TOURS,
        /** {@link #manyCases} small cases. */
        MANY,
        /** {@link #largestCases} of the largest size. */
        LARGEST,
        /** As many cases as are allowed, each of them as long as a case can be. */
        LARGEST_FILE
    }

    /** The largest file that the bounds allow is a test only if it has fewer bytes than this. */
    private static final int LARGEST_FILE_BYTES = 1_000_000;

    /** The largest file repeats this many different cases, which keeps it quick to make. */
    private static final int LARGEST_FILE_VARIETY = 12;

    private static final int TOUR_LENGTH = 12;
    private static final int TOURS = 12;
    private static final int SMALL_CELLS = 100;
    private static final int EVERY_CASE = 512;
    private static final int MOST_LARGEST_CASES = 10;
    private static final int MOST_CELLS = 2_000_000;
    /** Just past 16 bits, a thousand, 8 bits and a hundred: the room that programs leave for cases. */
    private static final List<Integer> ROUND_COUNTS = List.of(66_000, 1_100, 260, 110);
    /** The steps that trying every first row may take on a file whose number of cases has no bound. */
    private static final double MOST_STEPS = 3e7;

    /** A program for graphs clears a matrix for each case, which is hardly smaller than this. */
    private static final int MATRIX_SIDE = 20;

    private final Problem problem;
    private final Bounds bounds;
    private final Range allowed;
    private final TestSizes sizes;
    private final CandidateCases cases;
    private final Map<Kind, List<List<CaseFacts>>> made = new EnumMap<>(Kind.class);

    public CandidateFiles(CandidateCases cases) {
        this.cases = cases;
        problem = cases.problem;
        sizes = cases.sizes;
        bounds = problem.format().bounds();
        allowed = problem.format().framing().cases();
    }

    /** As many cases as the bound allows; or with no bound, as many as a plain right program can answer in time. */
    public int manyCases() {
        Size size = bounds.smallest();
        int fitting = Math.min(ROUND_COUNTS.get(0) * 2, fitting(size));
        if (allowed.max() <= fitting) {
            return allowed.max();
        }
        double steps = problem.format().wires() instanceof LinkBounds
                ? Math.pow(Math.max(size.cells(), MATRIX_SIDE), 3)
                : Math.pow(problem.format().colours(), Math.min(size.rows(), size.columns())) * size.cells();
        int round = ROUND_COUNTS.stream()
                .filter(count -> count * steps <= MOST_STEPS)
                .findFirst()
                .orElse(ROUND_COUNTS.get(ROUND_COUNTS.size() - 1));
        return allowed.nearest(Math.min(round, fitting));
    }

    /** How many cases of the largest size one file should have. */
    public int largestCases() {
        return Math.min(MOST_LARGEST_CASES, Math.min(fitting(bounds.largest()), allowed.max()));
    }

    /** Returns whether the largest file that the bounds allow is small enough to be a test. */
    public boolean hasSmallLargestFile() {
        if ((long) allowed.max() * bounds.largest().cells() >= LARGEST_FILE_BYTES) {
            return false;
        }
        Random random = cases.random(Kind.LARGEST_FILE.name());
        List<Setup> file =
                Collections.nCopies(allowed.max(), longestBoards(random).any(random));
        long bytes = 0;
        for (Iterator<String> pieces = problem.format().pieces(file).iterator();
                pieces.hasNext() && bytes < LARGEST_FILE_BYTES; ) {
            bytes += pieces.next().getBytes(UTF_8).length;
        }
        return bytes < LARGEST_FILE_BYTES;
    }

    private BoardGenerator longestBoards(Random random) {
        MoveBounds wires = problem.format().wires();
        Size size = bounds.largest();
        return problem.format().boards(size, wires == null ? null : wires.longest(size.cells(), random));
    }

    private List<Case> largestFile(Random random) {
        // Every case is solved again whenever the key is checked, so slow cases are replaced with those of one move.
        boolean isSlow = sizes.of(bounds.largest()).cost() * allowed.max() > TestSizes.HARD;
        List<Case> different = new ArrayList<>();
        for (int draw = 0; draw < LARGEST_FILE_VARIETY; draw++) {
            BoardGenerator boards = longestBoards(random);
            Setup setup = isSlow || draw % 3 == 0
                    ? boards.withPresses(1, random)
                    : draw % 3 == 1 ? boards.solvable(random) : boards.any(random);
            problem.solve(List.of(setup)).ifPresent(different::addAll);
        }
        return drawn(different, allowed.max(), random);
    }

    /** How many cases of this size make a file that is neither too long nor too slow to answer. */
    private int fitting(Size size) {
        return (int) Math.max(
                2,
                Math.min(
                        (double) MOST_CELLS / size.cells(),
                        TestSizes.HARD / sizes.of(size).cost()));
    }

    /** The first file that meets a requirement whose source is a {@link Kind}. */
    public Optional<List<Case>> find(Requirement wanted) {
        return made.computeIfAbsent((Kind) wanted.source(), this::make).stream()
                .filter(file -> file.stream().anyMatch(wanted::isMetBy))
                .findFirst()
                .map(file -> file.stream().map(CaseFacts::solved).toList());
    }

    private List<List<CaseFacts>> make(Kind kind) {
        Random random = cases.random(kind.name());
        Stream<List<Case>> files = switch (kind) {
            case FEWEST -> Stream.of(List.of());
            case MANY -> Stream.of(many(random));
            case LARGEST -> Stream.of(drawn(extremes(bounds.largest()).toList(), largestCases(), random));
            case LARGEST_FILE -> Stream.of(largestFile(random));
            case TOURS -> tours(random);
        };
        return files.map(file -> CaseFacts.of(problem, filled(file, allowed.min(), kind.name())))
                .toList();
    }

    private Stream<List<Case>> tours(Random random) {
        List<Size> drawn = sizes.all().drawn();
        SizeClass spoilable = small().where(size -> sizes.of(size).mayBeUnsolvable());
        Stream<Case> impossible = cases.in(spoilable)
                .map(CaseFacts::solved)
                .filter(candidate -> !candidate.isSolvable())
                .limit(2);
        Stream<Size> ends = Stream.of(small().drawn().get(0), drawn.get(drawn.size() / 2), bounds.largest());
        List<Case> stops = Stream.concat(ends.distinct().flatMap(this::extremes), impossible)
                .filter(candidate -> candidate.minimum() <= CaseMakers.FEW_PRESSES
                        || !sizes.of(candidate.size()).isHard())
                .toList();
        int length = Math.min(TOUR_LENGTH, allowed.max());
        return Stream.generate(() -> drawn(stops, length, random)).limit(TOURS * TOUR_LENGTH / length);
    }

    /** The heaviest cases and the plainest. Those are mostly past most-moves, and all have the plainest wires, so some
     * others join them. */
    private Stream<Case> extremes(Size size) {
        int within = problem.answers().mostMoves().isPresent() ? 3 : 0;
        int wired = problem.format().wires() == null ? 0 : 2 * CaseMakers.EXTREMES;
        Stream<CaseFacts> others = Stream.concat(
                cases.at(size).filter(candidate -> candidate.answer() > 0).limit(within),
                cases.shuffled(sizes.exactly("", size), "extremes").limit(wired));
        return Stream.concat(cases.extremes(size), others).map(CaseFacts::solved);
    }

    /** Every tiny case and every small candidate, as far as there is room, and then the same again. */
    private List<Case> many(Random random) {
        List<Case> all = new ArrayList<>(fillers("many").toList());
        IntStream.range(0, Long.BYTES)
                .mapToObj(more -> bounds.nearest(
                        bounds.rows().min() + more, bounds.columns().min() + more))
                .distinct()
                .map(problem.format()::boards)
                .filter(boards -> boards.count() <= EVERY_CASE)
                .flatMap(BoardGenerator::every)
                .forEach(setup -> problem.solve(List.of(setup)).ifPresent(all::addAll));
        Collections.shuffle(all, random);
        // The smaller half is what is repeated, which keeps a long file short.
        List<Case> smaller = all.stream()
                .sorted(Comparator.comparingInt(candidate -> candidate.size().cells()))
                .limit(all.size() / 2 + 1)
                .toList();
        all.addAll(drawn(smaller, Math.max(0, manyCases() - all.size()), random));
        return all.subList(0, Math.min(all.size(), manyCases()));
    }

    private static List<Case> drawn(List<Case> from, int count, Random random) {
        return from.isEmpty()
                ? List.of()
                : random.ints(count, 0, from.size()).mapToObj(from::get).toList();
    }

    /** The sizes of the cases that fill files. Promises may leave no case at the smallest ones. */
    private SizeClass small() {
        SizeClass possible = sizes.all()
                .preferably(size ->
                        problem.promises().isEmpty() || cases.at(size).findAny().isPresent());
        Size first = possible.drawn().get(0);
        return possible.where(size -> size.equals(first) || (size.cells() <= SMALL_CELLS && !cases.isCostly(size)));
    }

    private Stream<Case> fillers(String purpose) {
        return cases.shuffled(small(), purpose).map(CaseFacts::solved);
    }

    /** A file of these cases, and then of small ones until there are so many. */
    public List<Case> filled(List<Case> first, int count, String purpose) {
        List<Case> all = new ArrayList<>(first);
        if (all.size() < count) {
            fillers(purpose).limit(count - all.size()).forEach(all::add);
            all.addAll(drawn(all, count - all.size(), cases.random(purpose)));
        }
        for (int number = 1; number <= all.size(); number++) {
            all.set(number - 1, all.get(number - 1).at(number, problem.format()));
        }
        return all;
    }
}
