package io.flipbatch.problem.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.MoveBounds;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes whole test files for problems whose input holds several cases. An example is a file with the most cases
 * allowed. A file repeats the same case objects, so even a long file takes little memory.
 */
public final class CandidateFiles {
    /** flipbatch skips the "largest-file" test if that file would have this many bytes or more. */
    private static final int LARGEST_FILE_BYTES = 1_000_000;

    /** The "largest-file" test repeats this many different boards, so that flipbatch has only a few boards to solve. */
    private static final int LARGEST_FILE_VARIETY = 12;

    /** The number of cases in a mixed file, which is a short test with easy, hard and unsolvable boards. */
    private static final int MIXED_FILE_CASES = 12;
    /**
     * The number of short test files that mix different cases in random order. Some bugs show only when an unsolvable
     * board directly follows a solvable board, and several files make such a pair likely.
     */
    private static final int MIXED_FILES = 12;
    /** If a test file has too few cases, small boards are added. A board with up to this many cells is small. */
    private static final int SMALL_CELLS = 100;
    /**
     * A board size is tested exhaustively only if it has at most this many different boards. For example, 3x3 Lights
     * Out has exactly 512.
     */
    private static final int MOST_BOARDS_TO_LIST = 512;
    /**
     * The most boards in the test file that holds only boards of the largest size. The number is low because each such
     * board is slow to solve.
     */
    private static final int MOST_LARGEST_CASES = 10;
    /** The approximate limit on the total number of cells in one generated test file. */
    private static final int MOST_CELLS = 2_000_000;
    /**
     * How many cases a long test file may have. Each count is chosen to break a careless program: 66,000 cases overflow
     * a 16-bit counter, and 110 cases overflow an array of 100.
     */
    private static final List<Integer> ROUND_COUNTS = List.of(66_000, 1_100, 260, 110);
    /**
     * A simple correct program should need at most this many steps for a whole file of many cases. Otherwise the
     * generated test could make that program exceed a judge's time limit.
     */
    private static final double MOST_STEPS = 3e7;

    /**
     * When we estimate how long a contestant's program takes on a graph of lamps, we assume at least this many lamps. A
     * typical program clears a fixed matrix of about 20x20 entries for each case, even if the graph is tiny.
     */
    private static final int MATRIX_SIDE = 20;

    /** How many of the smallest board sizes, such as 1x1 and 2x2, are considered for exhaustive testing. */
    private static final int SMALLEST_SIZES_LISTED = 8;

    private final Problem problem;
    private final ProblemFormat format;
    private final Bounds bounds;
    private final Range allowedCounts;
    private final TestSizes sizes;
    private final CandidateCases cases;
    private final Map<FileKind, List<List<AnalysedCase>>> cache = new EnumMap<>(FileKind.class);

    public CandidateFiles(CandidateCases cases) {
        this.cases = cases;
        problem = cases.problem;
        format = problem.format();
        sizes = cases.sizes;
        bounds = format.bounds();
        allowedCounts = format.framing().cases();
    }

    /**
     * Returns how many cases the "most-cases" test should have. If the problem allows 1,000 cases, the result is
     * normally 1,000. If it allows a huge or unlimited number, the result is low enough for a simple correct program to
     * finish in time.
     */
    public int manyCases() {
        Size size = bounds.smallest();
        int fitting = Math.min(ROUND_COUNTS.get(0) * 2, casesThatFit(size));
        if (allowedCounts.max() <= fitting) {
            return allowedCounts.max();
        }
        // Estimate how many steps a contestant's simple program needs for one case. On a graph, it uses Gaussian
        // elimination, which takes cubic time. On a grid, it tries every way to press the first row.
        double steps = format.moveBounds() instanceof LinkBounds
                ? Math.pow(Math.max(size.cells(), MATRIX_SIDE), 3)
                : Math.pow(format.colours(), Math.min(size.rows(), size.columns())) * size.cells();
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
        Random random = cases.random(FileKind.LARGEST_FILE.seedLabel);
        List<Setup> file =
                Collections.nCopies(allowedCounts.max(), longestBoards(random).any(random));
        // Stop adding up the lengths as soon as the limit is reached, because the whole file may be huge.
        AtomicLong bytes = new AtomicLong();
        return format.pieces(file)
                .allMatch(piece -> bytes.addAndGet(piece.getBytes(UTF_8).length) < LARGEST_FILE_BYTES);
    }

    /** Returns a generator of the cases that take the most bytes to write, such as a graph with the most links. */
    private BoardGenerator longestBoards(Random random) {
        MoveBounds moveBounds = format.moveBounds();
        Size size = bounds.largest();
        return format.boards(size, moveBounds == null ? null : moveBounds.longest(size.cells(), random));
    }

    private List<Case> largestFile(Random random) {
        // A file full of random boards may take too long to solve. In that case, every board is generated so that a
        // single press solves it.
        boolean isSlow = sizes.of(bounds.largest()).cost() * allowedCounts.max() > AnalysedSize.COST_LIMIT;
        List<Case> different = new ArrayList<>();
        for (int draw = 0; draw < LARGEST_FILE_VARIETY; draw++) {
            BoardGenerator boards = longestBoards(random);
            Setup setup;
            if (isSlow || draw % 3 == 0) {
                setup = boards.withPresses(1, random);
            } else {
                setup = draw % 3 == 1 ? boards.solvable(random) : boards.any(random);
            }
            problem.solve(List.of(setup)).ifPresent(different::addAll);
        }
        return pickRandomly(different, allowedCounts.max(), random);
    }

    /** Returns how many cases of this size fit in a file that is neither too long nor too slow to solve. */
    private int casesThatFit(Size size) {
        double byLength = (double) MOST_CELLS / size.cells();
        double byTime = AnalysedSize.COST_LIMIT / sizes.of(size).cost();
        return (int) Math.max(2, Math.min(byLength, byTime));
    }

    /**
     * Searches the generated test files for one that meets a requirement, such as "the most cases allowed". Returns the
     * cases of that file, or empty if there is none.
     */
    public Optional<List<Case>> find(Requirement wanted) {
        return cache.computeIfAbsent((FileKind) wanted.source(), this::make).stream()
                .filter(file -> file.stream().anyMatch(wanted::isMetBy))
                .findFirst()
                .map(file -> file.stream().map(AnalysedCase::solved).toList());
    }

    private List<List<AnalysedCase>> make(FileKind kind) {
        Random random = cases.random(kind.seedLabel);
        Stream<List<Case>> files = switch (kind) {
            case FEWEST_CASES -> Stream.of(List.of());
            case MANY_CASES -> Stream.of(manySmallCases(random));
            case LARGEST_CASES ->
                Stream.of(pickRandomly(variedCases(bounds.largest()).toList(), largestCases(), random));
            case LARGEST_FILE -> Stream.of(largestFile(random));
            case MIXED_CASES -> mixedFiles(random);
        };
        return files.map(file -> AnalysedCase.of(problem, padded(file, allowedCounts.min(), kind.seedLabel)))
                .toList();
    }

    /** Returns short files that mix solved, difficult and unsolvable boards of small, medium and large sizes. */
    private Stream<List<Case>> mixedFiles(Random random) {
        List<Size> allSizes = sizes.all().samples();
        SimilarSizes small = paddingSizes();
        Stream<Case> unsolvable = cases.ofSizes(
                        small.where(size -> sizes.of(size).mayBeUnsolvable()))
                .map(AnalysedCase::solved)
                .filter(candidate -> !candidate.isSolvable())
                .limit(2);
        Stream<Size> mixedSizes =
                Stream.of(small.samples().get(0), allSizes.get(allSizes.size() / 2), bounds.largest());
        List<Case> pool = Stream.concat(mixedSizes.distinct().flatMap(this::variedCases), unsolvable)
                .filter(candidate -> candidate.minimum() <= CasePlan.FEW_PRESSES
                        || !sizes.of(candidate.size()).isVerySlow())
                .toList();
        int length = Math.min(MIXED_FILE_CASES, allowedCounts.max());
        return Stream.generate(() -> pickRandomly(pool, length, random)).limit(MIXED_FILES * MIXED_FILE_CASES / length);
    }

    /**
     * Returns varied cases of one size, starting with extremes such as "already solved" and "every cell differs from
     * the goal".
     */
    private Stream<Case> variedCases(Size size) {
        // If the problem allows only a few moves, such as 6, most boards need too many. So add three boards that can be
        // solved in the allowed number of moves.
        int withinLimit = problem.answers().mostMoves().isPresent() ? 3 : 0;
        // If the input describes a graph, add some random cases, so that the graphs have different shapes.
        int withOtherMoves = format.moveBounds() == null ? 0 : 2 * CasePlan.EXTREMES;
        Stream<AnalysedCase> others = Stream.concat(
                cases.ofSize(size).filter(candidate -> candidate.answer() > 0).limit(withinLimit),
                cases.shuffled(sizes.exactly("", size), "extremes").limit(withOtherMoves));
        return Stream.concat(cases.extremes(size), others).map(AnalysedCase::solved);
    }

    /**
     * Returns {@link #manyCases} small cases in random order, for the "most-cases" test. Some are generated at random.
     * For a tiny size such as 2x2, every possible board is a candidate. If there are too few cases, some are repeated.
     */
    private List<Case> manySmallCases(Random random) {
        List<Case> all = new ArrayList<>(padding("many").toList());
        IntStream.range(0, SMALLEST_SIZES_LISTED)
                .mapToObj(growth -> bounds.nearest(
                        bounds.rows().min() + growth, bounds.columns().min() + growth))
                .distinct()
                .map(format::boards)
                .filter(boards -> boards.count() <= MOST_BOARDS_TO_LIST)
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
     * Returns the small board sizes that are used to pad a test file. For example, a file that must have 10 cases, but
     * has only one so far, gets 9 small boards.
     *
     * <p>A size is skipped if no valid board was generated for it. This can happen if the problem forbids some boards,
     * such as boards that are already solved.
     */
    private SimilarSizes paddingSizes() {
        SimilarSizes possible = sizes.all()
                .whereOrAll(size -> problem.promises().isEmpty()
                        || cases.ofSize(size).findAny().isPresent());
        Size first = possible.samples().get(0);
        return possible.where(size -> size.equals(first)
                || (size.cells() <= SMALL_CELLS && !sizes.of(size).isSlow()));
    }

    private Stream<Case> padding(String seedLabel) {
        return cases.shuffled(paddingSizes(), seedLabel).map(AnalysedCase::solved);
    }

    /**
     * Builds a test file of {@code count} cases, numbered from 1. The file starts with the cases in {@code first}, and
     * is padded with random small cases.
     */
    public List<Case> padded(List<Case> first, int count, String seedLabel) {
        List<Case> all = new ArrayList<>(first);
        if (all.size() < count) {
            padding(seedLabel).limit(count - all.size()).forEach(all::add);
            all.addAll(pickRandomly(all, count - all.size(), cases.random(seedLabel)));
        }
        return IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i).at(i + 1, format))
                .toList();
    }
}
