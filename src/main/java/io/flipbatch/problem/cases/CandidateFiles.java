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
 * Makes whole test files for problems whose input holds several cases. The package {@code problem.strength} needs such
 * files for requirements that one case cannot meet, such as "the most cases allowed". A file repeats the same case
 * objects, so even a long file takes little memory.
 */
public final class CandidateFiles {
    /**
     * The kinds of test file that can be made. Do not rename a constant: its name seeds the random generator, so a new
     * name would change the generated tests.
     */
    public enum Kind implements TestSource {
        /** A file with the smallest number of cases that the problem allows. */
        FEWEST,
        /**
         * A short file that mixes very different cases in random order, such as a large board followed by a small
         * board. It catches a program that forgets to reset its variables between cases.
         */
        TOURS,
        /** A file with a large number of small cases. {@link #manyCases} gives the number. */
        MANY,
        /** A file with several cases of the largest board size. {@link #largestCases} gives the number. */
        LARGEST,
        /** The longest valid file: it has as many cases as the problem allows, and each case has the largest size. */
        LARGEST_FILE
    }

    /**
     * The size limit, in bytes, for the test that is the longest input file that the problem allows. If that file would
     * reach this size, it is not generated.
     */
    private static final int LARGEST_FILE_BYTES = 1_000_000;

    /**
     * The number of different cases in the longest generated test file. The rest of the file repeats these cases, so
     * that few cases must be solved.
     */
    private static final int LARGEST_FILE_VARIETY = 12;

    /** The number of cases in each short file that mixes different cases, unless the problem allows fewer in a file. */
    private static final int TOUR_LENGTH = 12;
    /**
     * The number of short test files to generate that mix different cases in random order. Some bugs show only when,
     * for example, an unsolvable board directly follows a solvable board. Several files make such pairs likely to
     * occur. More files are made if the problem allows only a few cases in each.
     */
    private static final int TOURS = 12;
    /** The cases that only fill up a file have at most this many cells, which keeps the file short. */
    private static final int SMALL_CELLS = 100;
    /**
     * If a board size has at most this many different boards, the test file with many small cases tries to include them
     * all. For example, 3x3 Lights Out has 512 boards.
     */
    private static final int EVERY_CASE = 512;
    /**
     * The most boards in the test file that holds only boards of the largest size. The number is low because each such
     * board is slow to solve.
     */
    private static final int MOST_LARGEST_CASES = 10;
    /** The number of cases in a file is chosen so that the file has at most about this many cells. */
    private static final int MOST_CELLS = 2_000_000;
    /**
     * The possible numbers of cases in a long test file, for problems that set no practical limit. Each number is just
     * above a limit that programs often assume: 65,536, 1,000, 256 and 100.
     */
    private static final List<Integer> ROUND_COUNTS = List.of(66_000, 1_100, 260, 110);
    /**
     * A simple correct program should need at most this many steps for a whole file of many cases. Otherwise the
     * generated test could make that program exceed a judge's time limit.
     */
    private static final double MOST_STEPS = 3e7;

    /**
     * The minimum number of nodes that a graph is counted as having when flipbatch estimates a contestant's running
     * time. Even a tiny graph takes time, because a typical program clears a fixed-size matrix for every case.
     */
    private static final int MATRIX_SIDE = 20;

    /**
     * The test file with many small cases includes every possible board of the tiniest sizes, such as 1x1 and 2x2. At
     * most this many sizes are included in that way.
     */
    private static final int SMALLEST_SIZES_LISTED = 8;

    private final Problem problem;
    private final Bounds bounds;
    private final Range allowedCounts;
    private final TestSizes sizes;
    private final CandidateCases cases;
    private final Map<Kind, List<List<CaseFacts>>> cache = new EnumMap<>(Kind.class);

    public CandidateFiles(CandidateCases cases) {
        this.cases = cases;
        problem = cases.problem;
        sizes = cases.sizes;
        bounds = problem.format().bounds();
        allowedCounts = problem.format().framing().cases();
    }

    /**
     * Returns the number of cases for the test file that holds many small cases. Normally it is the most that the
     * problem allows. If the problem allows a huge or unlimited number, the result is lower, so that a simple correct
     * program can finish in time.
     */
    public int manyCases() {
        Size size = bounds.smallest();
        int fitting = Math.min(ROUND_COUNTS.get(0) * 2, casesThatFit(size));
        if (allowedCounts.max() <= fitting) {
            return allowedCounts.max();
        }
        // Estimate how many steps a contestant's simple program needs for one case. On a graph, it uses Gaussian
        // elimination, which takes cubic time. On a grid, it tries every way to press the first row.
        double steps = problem.format().moveBounds() instanceof LinkBounds
                ? Math.pow(Math.max(size.cells(), MATRIX_SIDE), 3)
                : Math.pow(problem.format().colours(), Math.min(size.rows(), size.columns())) * size.cells();
        int round = ROUND_COUNTS.stream()
                .filter(count -> count * steps <= MOST_STEPS)
                .findFirst()
                .orElse(ROUND_COUNTS.get(ROUND_COUNTS.size() - 1));
        return allowedCounts.nearest(Math.min(round, fitting));
    }

    /** Returns how many cases of the largest size one file should have. */
    public int largestCases() {
        return Math.min(MOST_LARGEST_CASES, Math.min(casesThatFit(bounds.largest()), allowedCounts.max()));
    }

    /** Returns whether the longest valid input file is small enough to be used as a test. */
    public boolean hasSmallLargestFile() {
        if ((long) allowedCounts.max() * bounds.largest().cells() >= LARGEST_FILE_BYTES) {
            return false;
        }
        Random random = cases.random(Kind.LARGEST_FILE.name());
        List<Setup> file =
                Collections.nCopies(allowedCounts.max(), longestBoards(random).any(random));
        long bytes = 0;
        for (Iterator<String> pieces = problem.format().pieces(file).iterator();
                pieces.hasNext() && bytes < LARGEST_FILE_BYTES; ) {
            bytes += pieces.next().getBytes(UTF_8).length;
        }
        return bytes < LARGEST_FILE_BYTES;
    }

    /** Returns a generator of the cases that take the most bytes to write, such as a graph with the most links. */
    private BoardGenerator longestBoards(Random random) {
        MoveBounds moveBounds = problem.format().moveBounds();
        Size size = bounds.largest();
        return problem.format().boards(size, moveBounds == null ? null : moveBounds.longest(size.cells(), random));
    }

    private List<Case> largestFile(Random random) {
        // Checking a test's expected output means solving all its cases again. If that would be slow for random boards,
        // this file gets only boards that one move solves.
        boolean isSlow = sizes.of(bounds.largest()).cost() * allowedCounts.max() > TestSizes.HARD_COST;
        List<Case> different = new ArrayList<>();
        for (int draw = 0; draw < LARGEST_FILE_VARIETY; draw++) {
            BoardGenerator boards = longestBoards(random);
            Setup setup;
            if (isSlow || draw % 3 == 0) {
                setup = boards.withPresses(1, random);
            } else if (draw % 3 == 1) {
                setup = boards.solvable(random);
            } else {
                setup = boards.any(random);
            }
            problem.solve(List.of(setup)).ifPresent(different::addAll);
        }
        return pickRandomly(different, allowedCounts.max(), random);
    }

    /** Returns how many cases of this size fit in a file that is neither too long nor too slow to solve. */
    private int casesThatFit(Size size) {
        double byLength = (double) MOST_CELLS / size.cells();
        double byTime = TestSizes.HARD_COST / sizes.of(size).cost();
        return (int) Math.max(2, Math.min(byLength, byTime));
    }

    /**
     * Returns the cases of a generated test file that meets a requirement, such as "the most cases allowed". Returns
     * empty if no generated file meets it. The requirement's {@code source()} must be a {@link Kind} of file.
     */
    public Optional<List<Case>> find(Requirement wanted) {
        return cache.computeIfAbsent((Kind) wanted.source(), this::make).stream()
                .filter(file -> file.stream().anyMatch(wanted::isMetBy))
                .findFirst()
                .map(file -> file.stream().map(CaseFacts::solved).toList());
    }

    private List<List<CaseFacts>> make(Kind kind) {
        Random random = cases.random(kind.name());
        Stream<List<Case>> files = switch (kind) {
            case FEWEST -> Stream.of(List.of());
            case MANY -> Stream.of(many(random));
            case LARGEST -> Stream.of(pickRandomly(extremes(bounds.largest()).toList(), largestCases(), random));
            case LARGEST_FILE -> Stream.of(largestFile(random));
            case TOURS -> tours(random);
        };
        return files.map(file -> CaseFacts.of(problem, filled(file, allowedCounts.min(), kind.name())))
                .toList();
    }

    /** Returns short files that mix solved, hard and unsolvable cases of small, medium and large sizes. */
    private Stream<List<Case>> tours(Random random) {
        List<Size> allSizes = sizes.all().samples();
        TestSizeGroup withUnsolvable =
                fillerSizes().where(size -> sizes.of(size).mayBeUnsolvable());
        Stream<Case> impossible = cases.ofSizes(withUnsolvable)
                .map(CaseFacts::solved)
                .filter(candidate -> !candidate.isSolvable())
                .limit(2);
        Stream<Size> mixedSizes =
                Stream.of(fillerSizes().samples().get(0), allSizes.get(allSizes.size() / 2), bounds.largest());
        List<Case> pool = Stream.concat(mixedSizes.distinct().flatMap(this::extremes), impossible)
                .filter(candidate -> candidate.minimum() <= CaseMakers.FEW_PRESSES
                        || !sizes.of(candidate.size()).isHard())
                .toList();
        int length = Math.min(TOUR_LENGTH, allowedCounts.max());
        return Stream.generate(() -> pickRandomly(pool, length, random)).limit(TOURS * TOUR_LENGTH / length);
    }

    /**
     * Returns a varied selection of cases of one size. It starts with the extreme cases, such as a solved board and a
     * board with every cell wrong.
     */
    private Stream<Case> extremes(Size size) {
        // Add up to three boards that can be solved within the problem's move limit, if it has one. Most extreme
        // boards, such as "every cell is wrong", need more moves than such a limit allows.
        int withinLimit = problem.answers().mostMoves().isPresent() ? 3 : 0;
        // Add random cases if each case defines its own moves, for example as a graph. Without them, all the returned
        // cases would have the same kind of graph.
        int withOtherMoves = problem.format().moveBounds() == null ? 0 : 2 * CaseMakers.EXTREMES;
        Stream<CaseFacts> others = Stream.concat(
                cases.ofSize(size).filter(candidate -> candidate.answer() > 0).limit(withinLimit),
                cases.shuffled(sizes.exactly("", size), "extremes").limit(withOtherMoves));
        return Stream.concat(cases.extremes(size), others).map(CaseFacts::solved);
    }

    /**
     * Returns the cases for a long test file of small boards. It shuffles every possible board of the tiniest sizes
     * together with other generated small boards. It then repeats cases until there are {@link #manyCases} of them.
     */
    private List<Case> many(Random random) {
        List<Case> all = new ArrayList<>(fillers("many").toList());
        IntStream.range(0, SMALLEST_SIZES_LISTED)
                .mapToObj(growth -> bounds.nearest(
                        bounds.rows().min() + growth, bounds.columns().min() + growth))
                .distinct()
                .map(problem.format()::boards)
                .filter(boards -> boards.count() <= EVERY_CASE)
                .flatMap(BoardGenerator::every)
                .forEach(setup -> problem.solve(List.of(setup)).ifPresent(all::addAll));
        Collections.shuffle(all, random);
        // Only the smaller half of the cases is repeated, so that the file does not grow too large.
        List<Case> smaller = all.stream()
                .sorted(Comparator.comparingInt(candidate -> candidate.size().cells()))
                .limit(all.size() / 2 + 1)
                .toList();
        all.addAll(pickRandomly(smaller, Math.max(0, manyCases() - all.size()), random));
        return all.subList(0, Math.min(all.size(), manyCases()));
    }

    /** Returns {@code count} random elements of the list, with repeats. Returns nothing if the list is empty. */
    private static List<Case> pickRandomly(List<Case> from, int count, Random random) {
        return from.isEmpty()
                ? List.of()
                : random.ints(count, 0, from.size()).mapToObj(from::get).toList();
    }

    /**
     * Returns the small board sizes that are used to pad a file to a required number of cases. A size is skipped if it
     * has no valid case. For example, a problem may guarantee that every board is unsolved but solvable, which is
     * impossible on a board too small for any move.
     */
    private TestSizeGroup fillerSizes() {
        TestSizeGroup possible = sizes.all()
                .whereOrAll(size -> problem.promises().isEmpty()
                        || cases.ofSize(size).findAny().isPresent());
        Size first = possible.samples().get(0);
        return possible.where(size -> size.equals(first) || (size.cells() <= SMALL_CELLS && !cases.isCostly(size)));
    }

    private Stream<Case> fillers(String purpose) {
        return cases.shuffled(fillerSizes(), purpose).map(CaseFacts::solved);
    }

    /**
     * Builds a test file of {@code count} cases, numbered from 1. The file starts with the cases in {@code first}, and
     * is padded with random small cases. {@code purpose} is a label that is mixed into the random seed.
     */
    public List<Case> filled(List<Case> first, int count, String purpose) {
        List<Case> all = new ArrayList<>(first);
        if (all.size() < count) {
            fillers(purpose).limit(count - all.size()).forEach(all::add);
            all.addAll(pickRandomly(all, count - all.size(), cases.random(purpose)));
        }
        for (int number = 1; number <= all.size(); number++) {
            all.set(number - 1, all.get(number - 1).at(number, problem.format()));
        }
        return all;
    }
}
