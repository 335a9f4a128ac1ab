package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the board sizes at which a problem should be tested. The sizes are sorted into groups, such as "the largest
 * boards" and "long boards with two rows". A group is empty if the problem allows none of its sizes.
 */
public final class TestSizes {
    /**
     * The number of side lengths to try when searching for a board size with many solutions. Counting solutions is
     * slow, but this is enough to reach 30x30, where a Lights Out board has 2^20 solutions.
     */
    private static final int SIDES_SEARCHED = 32;

    /**
     * The number of heights and of widths to try when searching for a rectangular board size with many solutions. It is
     * low because every pair is tried, which gives 256 sizes.
     */
    private static final int RECTANGLE_SIDES_SEARCHED = 16;

    /**
     * How many sizes of square board to examine if the problem asks for the number of solutions. This is enough to
     * reach 79x79, where a Lights Out board has 2^64 solutions and a 64-bit counter overflows. A 32-bit counter
     * overflows at 39x39.
     */
    private static final int COUNTED_SIDES_SEARCHED = 80;

    /**
     * The most cells that a board may have to count as quick to solve (32x32). Speed matters because a test board is
     * solved again for each wrong program that flipbatch simulates.
     */
    private static final int MOST_QUICK_CELLS = 1024;

    /**
     * The most square sizes that get an extra test because a board can be solved in several ways. Seven covers all such
     * Lights Out sizes up to 18x18 (4, 5, 9, 11, 14, 16 and 17), which is enough for many problems.
     */
    private static final int MOST_SQUARES_WITH_SEVERAL_SOLUTIONS = 7;

    /**
     * The longest side of a small square board. Small squares get a test of their own, because programs may solve them
     * with separate brute-force code.
     */
    private static final int SMALL_SIDE = 5;

    /**
     * The greatest height and width of the medium-sized test board. That board normally has two thirds of the problem's
     * maximum height and width, but is cut down to this value so that the test file stays small.
     */
    private static final int MEDIUM_SIDE = 100;

    /**
     * A thin board is tested at this many consecutive lengths, such as 2x98, 2x99 and 2x100. One length is not enough,
     * because the number of solutions depends on the length modulo 2 or 3.
     */
    private static final int THIN_LENGTHS = 3;

    /**
     * The length up to which a one-row board counts as short. Contestants may solve short rows with separate
     * brute-force code, because such a row fits in an int.
     */
    private static final int SHORT_ROW = 30;

    /**
     * The length of the longest pattern to look for when counting the solutions of longer and longer rows. In Lights
     * Out, the counts for 1, 2, 3, ... lamps are 1, 2, 1, 1, 2, 1, a pattern of length 3. Other rules give lengths 2
     * and 6.
     */
    private static final int LONGEST_PERIOD = 6;

    private final Problem problem;
    private final Bounds bounds;
    private final Map<Size, AnalysedSize> analyses = new ConcurrentHashMap<>();

    /**
     * The sizes to examine when looking for a special size, such as one with many solutions. The list holds the small
     * allowed sizes and the largest allowed size, with the fewest cells first.
     */
    private final List<Size> candidateSizes;

    /**
     * How many consecutive lengths of a one-row board to test, such as 3 for the lengths 98, 99 and 100. One length is
     * not enough: in Lights Out, for example, only every third length allows several solutions.
     */
    private final int period;

    private final SimilarSizes all;

    public TestSizes(Problem problem) {
        this.problem = problem;
        bounds = problem.format().bounds();
        candidateSizes = sizesToSearch();
        period = findPeriod();
        // The longest answer is not always found on the largest board, because a board with several solutions often has
        // a short one. So also test the largest size whose boards have a unique solution.
        Size largestWithOneSolution = candidateSizes.stream()
                .filter(size -> solutions(size) == 1)
                .reduce((earlier, later) -> later)
                .orElse(bounds.largest());
        List<Size> samples = new ArrayList<>(List.of(bounds.smallest(), firstWithMove(), largestWithOneSolution));
        Stream.of(treatedSeparately(), withMostSolutions(), ordinary(), List.of(largest()))
                .flatMap(List::stream)
                .forEach(group -> samples.addAll(group.samples()));
        all = group("", "", samples.stream().sorted(Comparator.comparingInt(Size::cells)));
    }

    /** Returns what is known about boards of this size, such as how many solutions they have. */
    public AnalysedSize of(Size size) {
        return analyses.computeIfAbsent(size, absent -> AnalysedSize.of(problem, size));
    }

    private double solutions(Size size) {
        return of(size).solutions();
    }

    /**
     * Returns the group "any size". An existing test of any size belongs to this group. New tests for the group are
     * generated at a few typical sizes, smallest first.
     */
    public SimilarSizes all() {
        return all;
    }

    /**
     * Returns the group "any size", like {@link #all}, but without the large sample sizes, which are slow to solve.
     * This affects only which new tests are generated. An existing large test still belongs to the group.
     */
    public SimilarSizes quick() {
        int largestSize = Math.max(MOST_QUICK_CELLS, bounds.smallest().cells());
        return group("", "", all.samples().stream().filter(size -> size.cells() <= largestSize));
    }

    /** Returns the smallest allowed size on which at least one move fits. */
    public Size firstWithMove() {
        return candidateSizes.stream()
                .filter(size -> of(size).positions().count() > 0)
                .findFirst()
                .orElse(bounds.smallest());
    }

    /**
     * Returns a group that holds the largest allowed board size. For a single row, it may also hold slightly shorter
     * lengths, such as 98 and 99 beside 100.
     */
    public SimilarSizes largest() {
        Size largest = bounds.largest();
        Stream<Size> samples =
                IntStream.range(0, period).mapToObj(less -> bounds.size(largest.rows(), largest.columns() - less));
        return group("largest", "the largest size", samples).where(size -> size.cells() > largest.cells() - period);
    }

    /**
     * Returns a nearly largest board size, for use when the largest size is too slow to solve. The result is empty if
     * the next few smaller sizes are too slow as well.
     *
     * <p>For example, suppose that a press toggles its whole row and column. A 49x49 board then has 2^96 solutions to
     * compare, but a 48x48 board has only one.
     */
    public SimilarSizes largestQuick() {
        Size largestSize = bounds.largest();
        Size quick = IntStream.rangeClosed(1, LONGEST_PERIOD)
                .mapToObj(less -> bounds.nearest(largestSize.rows() - less, largestSize.columns() - less))
                .filter(size -> !of(size).isVerySlow())
                .findFirst()
                .orElse(largestSize);
        return exactly("nearly-largest", quick).where(size -> !size.equals(largestSize));
    }

    /** Returns the board sizes for which contestants often write separate code, such as "long boards with two rows". */
    public List<SimilarSizes> treatedSeparately() {
        if (bounds.isRow()) {
            return rowGroups();
        }
        if (!bounds.isRectangle()) {
            return List.of();
        }
        // Return the thinnest boards allowed, typically 1xN and Nx1, and the next thinnest, 2xN and Nx2. If a move
        // needs more room, as a 3x3 block does, the second pair is 3xN and Nx3 instead.
        int rows = bounds.rows().min();
        int columns = bounds.columns().min();
        return List.of(
                thin(rows, true),
                thin(columns, false),
                thin(Math.max(rows + 1, firstWithMove().rows()), true),
                thin(Math.max(columns + 1, firstWithMove().columns()), false));
    }

    /** Returns a group that contains only this size. {@code name} appears in test names, as in {@code largest-zero}. */
    public SimilarSizes exactly(String name, Size size) {
        String description = bounds.isRow() ? Phrases.count(size.cells(), "cell") : size.toString();
        return group(name, description, Stream.of(size)).where(size::equals);
    }

    private List<Size> sizesToSearch() {
        boolean bothSidesVary = bounds.isRectangle()
                && !bounds.rows().isFixed()
                && !bounds.columns().isFixed();
        boolean countsSolutions =
                bounds.shape() == Bounds.Shape.SQUARE && problem.answers().has(Placeholder.SOLUTIONS);
        int usualSides = bothSidesVary ? RECTANGLE_SIDES_SEARCHED : SIDES_SEARCHED;
        int sides = countsSolutions ? COUNTED_SIDES_SEARCHED : usualSides;
        Stream<Size> small = lowest(bounds.rows(), bounds.isRectangle() ? sides : 1)
                .boxed()
                .flatMap(rows -> lowest(bounds.columns(), sides).mapToObj(columns -> bounds.size(rows, columns)))
                .filter(size -> bounds.allows(size) && (countsSolutions || size.cells() <= MOST_QUICK_CELLS));
        return Stream.concat(small, Stream.of(bounds.smallest(), bounds.largest()))
                .distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .toList();
    }

    private static IntStream lowest(Range range, int count) {
        return IntStream.rangeClosed(range.min(), range.max()).limit(count);
    }

    /**
     * Returns the grid sizes at which a board has the most solutions, each size in a group of its own. Tests of these
     * sizes catch a program that stops at its first solution instead of finding the shortest.
     *
     * <p>If the problem allows rectangles, there are up to four sizes: a square, a small square, a wide board and a
     * tall board.
     */
    public List<SimilarSizes> withMostSolutions() {
        if (bounds.isRow() || bounds.isFixed()) {
            return List.of();
        }
        List<Size> withSeveralSolutions = candidateSizes.stream()
                .filter(size -> solutions(size) > 1)
                .sorted(Comparator.comparingDouble(this::solutions)
                        .thenComparingInt(Size::cells)
                        .reversed())
                .toList();
        Stream<Predicate<Size>> shapes = Stream.of(
                size -> size.rows() == size.columns(),
                size -> size.rows() == size.columns() && size.rows() <= SMALL_SIDE,
                size -> size.rows() < size.columns(),
                size -> size.rows() > size.columns());
        Stream<Size> chosen = bounds.isRectangle()
                ? shapes.flatMap(
                        shape -> withSeveralSolutions.stream().filter(shape).limit(1))
                : withSeveralSolutions.stream().limit(MOST_SQUARES_WITH_SEVERAL_SOLUTIONS);
        return chosen.distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .map(size -> exactly(size.toString(), size))
                .toList();
    }

    /**
     * Returns a group of long, thin boards. They have {@code side} rows if {@code isWide} is true, and {@code side}
     * columns if it is false.
     */
    private SimilarSizes thin(int side, boolean isWide) {
        int longest = Math.min((isWide ? bounds.columns() : bounds.rows()).max(), bounds.mostCells() / side);
        Stream<Size> samples = IntStream.range(0, THIN_LENGTHS)
                .mapToObj(less -> isWide ? bounds.size(side, longest - less) : bounds.size(longest - less, side));
        String sides = Phrases.count(side, isWide ? "row" : "column");
        return group(sides.replace(' ', '-'), "a long board of " + sides, samples)
                .where(size -> (isWide ? size.rows() : size.columns()) == side)
                .where(size -> size.cells() / side >= Math.max(side + 1, longest / 2));
    }

    /** Returns groups of ordinary sizes, such as a medium board, a wide board and a tall board. */
    public List<SimilarSizes> ordinary() {
        Size largestSize = bounds.largest();
        int half = Math.max(3, Math.min(largestSize.rows(), largestSize.columns()) / 2);
        Size second = bounds.nearest(bounds.rows().min() + 1, bounds.columns().min() + 1);
        Size medium = bounds.nearest(
                Math.min(MEDIUM_SIDE, largestSize.rows() * 2 / 3),
                Math.min(MEDIUM_SIDE, largestSize.columns() * 2 / 3));
        Stream<Size> wide = Stream.of(bounds.nearest(half, bounds.columns().max()), bounds.nearest(4, 7));
        Stream<Size> tall = Stream.of(bounds.nearest(bounds.rows().max(), half), bounds.nearest(7, 4));
        // Boards of exactly 16, 32 and 64 cells catch a program that stores a board in one integer, and mishandles the
        // highest bit.
        Stream<Size> words = Stream.of(Short.SIZE, Integer.SIZE, Long.SIZE)
                .filter(any -> problem.format().moveBounds() != null)
                .map(Size.Row::of);
        return List.of(
                group("word", "a row that exactly fills an integer of 16, 32 or 64 bits", words)
                        .where(size -> size.cells() % Short.SIZE == 0 && size.cells() <= Long.SIZE),
                exactly("second-smallest", second).where(this::isNotExtreme),
                exactly("medium", medium).where(this::isNotExtreme),
                group("wide", "a wide board", wide).where(size -> size.rows() > 2 && size.rows() < size.columns()),
                group("tall", "a tall board", tall).where(size -> size.columns() > 2 && size.rows() > size.columns()));
    }

    /**
     * Divides the lengths of a one-row board into groups, such as "short rows whose length is a multiple of 3" and
     * "long rows of odd length". Each group gets separate tests.
     */
    private List<SimilarSizes> rowGroups() {
        int least = bounds.columns().min() + 2;
        int longFrom = Math.max(least + SHORT_ROW, Math.min(bounds.columns().max() / 2, MOST_QUICK_CELLS - period));
        List<SimilarSizes> groups = new ArrayList<>();
        IntStream.range(0, period).forEach(remainder -> {
            String name = period == 1 ? "" : "-mod" + remainder;
            String suffix = period == 1 ? "" : " with N mod " + period + " = " + remainder;
            groups.add(group("short" + name, "a short row" + suffix, rows(least, 3 * period))
                    .where(size ->
                            size.cells() % period == remainder && size.cells() >= least && size.cells() < longFrom));
            groups.add(group("long" + name, "a long row" + suffix, rows(longFrom, period))
                    .where(size -> size.cells() % period == remainder && size.cells() >= longFrom));
        });
        return groups;
    }

    private static Stream<Size> rows(int least, int count) {
        return IntStream.range(least, least + count).mapToObj(Size.Row::new);
    }

    /**
     * Returns how many cells must be added to a one-row board to get the same number of solutions again. In Lights Out
     * the result is 3: solvable rows of 2, 5, 8, ... lamps have two solutions, and all other rows have one. Returns 1
     * for a grid, or if there is no such pattern.
     *
     * <p>Returns 2 if each case defines its own moves, so that both odd and even lengths are tested.
     */
    private int findPeriod() {
        if (problem.format().moveBounds() != null) {
            return 2;
        }
        for (int step = 1; step <= LONGEST_PERIOD && bounds.isRow(); step++) {
            if (repeatsAfter(step)) {
                return step;
            }
        }
        return 1;
    }

    /** Returns whether rows of N and N + step cells have equally many solutions, and are equally often unsolvable. */
    private boolean repeatsAfter(int step) {
        Puzzle puzzle = problem.puzzle();
        return rows(puzzle.smallest().columns(), SHORT_ROW).allMatch(row -> {
            Size longer = new Size.Row(row.columns() + step);
            return solutions(row) == solutions(longer)
                    && puzzle.randomUnsolvableRate(row) == puzzle.randomUnsolvableRate(longer);
        });
    }

    private boolean isNotExtreme(Size size) {
        return !size.equals(bounds.smallest()) && !size.equals(bounds.largest());
    }

    /**
     * Creates a group of board sizes that does not exclude any size yet. Callers narrow it with {@link
     * SimilarSizes#where}, for example to "boards with two rows".
     *
     * @param samples the sizes at which to generate new tests. Sizes that the problem forbids are dropped
     */
    private SimilarSizes group(String name, String description, Stream<Size> samples) {
        return new SimilarSizes(
                name,
                description,
                size -> true,
                samples.filter(bounds::allows).distinct().toList());
    }
}
