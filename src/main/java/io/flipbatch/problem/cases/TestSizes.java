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
     * How many side lengths to try when searching for a board size with many solutions. The limit is low because
     * counting solutions is slow. The search still reaches 30x30, where Lights Out has 2^20 solutions.
     */
    private static final int SIDES_SEARCHED = 32;

    /**
     * How many heights and how many widths to try when searching for a rectangle with many solutions. Every combination
     * is tried, so 16 already gives 256 sizes.
     */
    private static final int RECTANGLE_SIDES_SEARCHED = 16;

    /**
     * How many sizes of square board to examine if the problem asks for the number of solutions. This is enough to
     * reach 79x79, where a Lights Out board has 2^64 solutions and a 64-bit counter overflows. A 32-bit counter
     * overflows at 39x39.
     */
    private static final int COUNTED_SIDES_SEARCHED = 80;

    /**
     * A board counts as quick to solve if it has at most this many cells (32x32). Speed matters because a test board is
     * solved again for each wrong program that flipbatch simulates.
     */
    private static final int MOST_QUICK_CELLS = 1024;

    /**
     * Some sizes of square board have several solutions, such as 4x4, 5x5 and 9x9 in Lights Out. At most this many of
     * these sizes are tested. Seven covers all of them in Lights Out up to 18x18.
     */
    private static final int MOST_SQUARES_WITH_SEVERAL_SOLUTIONS = 7;

    /**
     * The longest side of a small square board. Small squares get a test of their own, because programs may solve them
     * with separate brute-force code.
     */
    private static final int SMALL_SIDE = 5;

    /** The medium-sized test board is at most this many cells wide and high, so that its file stays small. */
    private static final int MEDIUM_SIDE = 100;

    /**
     * How many lengths to test for a long, narrow board: for example, 2x98, 2x99 and 2x100. Neighbouring lengths can
     * behave differently. In Lights Out, a 2x99 board can have several solutions, but a 2x100 board cannot.
     */
    private static final int THIN_LENGTHS = 3;

    /**
     * The length up to which a one-row board counts as short. Contestants may solve short rows with separate
     * brute-force code, because such a row fits in an int.
     */
    private static final int SHORT_ROW = 30;

    /**
     * As a one-row board gets longer, its number of solutions repeats in a cycle. This is the longest cycle that {@link
     * #findPeriod} looks for. The cycle has length 3 in Lights Out, and 2 or 6 under some other rules.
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
     * How many consecutive lengths of a one-row board the tests must cover. In Lights Out it is 3, because only every
     * third length (2, 5, 8, ...) can have several solutions. See {@link #findPeriod}.
     */
    private final int period;

    private final SimilarSizes all;

    public TestSizes(Problem problem) {
        this.problem = problem;
        bounds = problem.format().bounds();
        candidateSizes = sizesToSearch();
        period = findPeriod();
        // Also test the largest size whose boards have only one solution. It may need more moves than a bigger size,
        // because on the bigger board the player can pick the shortest of many solutions.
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
     * Returns a group that contains every board size. New tests for this group are generated at only a few typical
     * sizes, smallest first.
     */
    public SimilarSizes all() {
        return all;
    }

    /**
     * Returns a group that contains every board size. Unlike in {@link #all}, its sample sizes (those used to generate
     * new tests) are all small enough to solve quickly.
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
     * Returns the sizes at which to test the problem's upper limit. For a grid, this is just the largest size.
     *
     * <p>For a one-row board, a few slightly shorter lengths may be included, because they behave differently. In
     * Lights Out, a row of 98 lamps can have two solutions, but a row of 99 or 100 lamps always has exactly one.
     */
    public SimilarSizes largest() {
        Size largest = bounds.largest();
        Stream<Size> samples =
                IntStream.range(0, period).mapToObj(less -> bounds.size(largest.rows(), largest.columns() - less));
        return group("largest", "the largest size", samples).where(size -> size.cells() > largest.cells() - period);
    }

    /**
     * Returns a slightly smaller substitute for the largest size, for use when the largest size is too slow to solve.
     * The result holds one size, or none if the next few sizes are also too slow.
     *
     * <p>A smaller size can be much faster. If a press toggles its whole row and column, a solvable 49x49 board has
     * 2^96 solutions, and the solver must find the shortest. A 48x48 board has only one solution.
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
        // The narrow boards are typically 1xN, Nx1, 2xN and Nx2. If a move flips a 3x3 block, no move fits on 2xN or
        // Nx2, so 3xN and Nx3 are used instead.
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
     * Returns the grid sizes whose boards have the most solutions, each in a group of its own. These sizes expose a
     * program that stops at its first solution instead of finding the shortest.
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

    /**
     * Returns the ordinary kinds of board, such as "medium", "wide" and "tall". Each kind comes with a few sizes to
     * test, such as 4x7 for "wide".
     */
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
     * Returns the period with which the number of solutions repeats as a one-row board gets longer. In Lights Out,
     * solvable rows of 1, 2, 3, 4, 5, 6 lamps have 1, 2, 1, 1, 2, 1 solutions, so the period is 3. Returns 1 for a
     * grid, or if no period is found.
     *
     * <p>If the input defines the moves, there is no fixed period to find. The result is then 2, which makes the tests
     * cover both an odd and an even length.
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

    /**
     * Returns whether making a one-row board {@code step} cells longer changes neither its number of solutions nor its
     * chance of being unsolvable. Only short boards are examined.
     */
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
     * Creates a group that contains every board size. Callers then narrow it with {@link SimilarSizes#where}, for
     * example to "boards with two rows".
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
