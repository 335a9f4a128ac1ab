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
     * A board size counts as hard if solving one case takes more than this many estimated steps, which is about a tenth
     * of a second. Only a few simple cases are generated at a hard size.
     */
    static final double HARD_COST = 1L << 31;

    /**
     * The number of side lengths to try, from the smallest up, when searching for board sizes with many solutions. The
     * search is limited because counting solutions is slow. It still reaches 30x30, where a Lights Out board has 2^20
     * solutions.
     */
    private static final int SIDES_SEARCHED = 32;

    /**
     * The search for board sizes with many solutions tries this many heights and this many widths, if the two can
     * differ. The number is low because every pair is tried, which gives 256 sizes.
     */
    private static final int RECTANGLE_SIDES_SEARCHED = 16;

    /**
     * The number of side lengths to try when searching for a board whose number of solutions overflows an integer. It
     * applies to problems that ask for that number. In Lights Out, 39x39 overflows 32 bits and 79x79 overflows 64 bits.
     */
    private static final int COUNTED_SIDES_SEARCHED = 80;

    /**
     * The most cells that a board may have to count as quick to solve (32x32). Speed matters because a test board is
     * solved again for each wrong program that flipbatch simulates.
     */
    private static final int MOST_QUICK_CELLS = 1024;

    /**
     * The most square board sizes that get extra tests because their boards have several solutions, as 4x4 does in
     * Lights Out. Seven covers all such Lights Out sizes up to 18x18, the largest board of problem 14927 on the
     * Baekjoon online judge.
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
     * The longest period with which the number of solutions repeats as a one-row board gets longer. The number depends
     * on the length modulo 2, modulo 3, or both, so the period is at most 6.
     */
    private static final int LONGEST_PERIOD = 6;

    private final Problem problem;
    private final Puzzle puzzle;
    private final Bounds bounds;
    private final Map<Size, SizeFacts> facts = new ConcurrentHashMap<>();
    private final Map<Size, Boolean> swept = new ConcurrentHashMap<>();
    private final Size firstWithMove;
    private final List<TestSizeGroup> treatedSeparately;
    private final List<TestSizeGroup> withMostSolutions;
    private final List<TestSizeGroup> ordinary;
    private final TestSizeGroup largest;
    private final TestSizeGroup all;

    public TestSizes(Problem problem) {
        this.problem = problem;
        puzzle = problem.puzzle();
        bounds = problem.format().bounds();
        List<Size> searched = searched();
        firstWithMove = searched.stream().filter(this::hasMove).findFirst().orElse(bounds.smallest());
        // Choose the period, so that board lengths with each remainder modulo the period are tested. On a one-row
        // board, the number of solutions may depend on the length modulo 3, for example. If each case defines its own
        // moves, odd and even lengths are tested (period 2). Other boards need no such distinction (period 1).
        int period;
        if (problem.format().moveBounds() != null) {
            period = 2;
        } else {
            period = bounds.isRow() ? period() : 1;
        }
        if (bounds.isRow()) {
            treatedSeparately = rowGroups(period);
        } else {
            treatedSeparately = bounds.isRectangle() ? thin() : List.of();
        }
        withMostSolutions = bounds.isRow() || bounds.isFixed() ? List.of() : withMostSolutions(searched);
        ordinary = ordinaryGroups();
        Size largestSize = bounds.largest();
        largest = group(
                        "largest",
                        "the largest size",
                        IntStream.range(0, period)
                                .mapToObj(shortening ->
                                        bounds.size(largestSize.rows(), largestSize.columns() - shortening)))
                .where(size -> size.cells() > largestSize.cells() - period);
        // Also test the largest size at which a solvable board has exactly one solution. That size may hold the board
        // that needs the most moves, because larger boards with several solutions may always have a short one.
        Size largestWithOneSolution = searched.stream()
                .filter(size -> solutions(size) == 1)
                .reduce((earlier, later) -> later)
                .orElse(largestSize);
        Stream<Size> drawn = Stream.of(treatedSeparately, withMostSolutions, ordinary, List.of(largest))
                .flatMap(List::stream)
                .flatMap(group -> group.samples().stream());
        all = group(
                "",
                "",
                Stream.concat(Stream.of(bounds.smallest(), firstWithMove, largestWithOneSolution), drawn)
                        .sorted(Comparator.comparingInt(Size::cells)));
    }

    private boolean hasMove(Size size) {
        Puzzle rules = problem.format().boards(size).puzzle();
        return MovePositions.of(rules, size).count() > 0;
    }

    /** Returns the facts that all cases of this size share. They are computed once for each size. */
    public SizeFacts of(Size size) {
        return facts.computeIfAbsent(size, absent -> SizeFacts.of(problem, size));
    }

    /**
     * Returns whether boards of this size can be solved greedily, by fixing one cell after another from the top left.
     */
    public boolean isSwept(Size size) {
        return swept.computeIfAbsent(size, absent -> Leftovers.isSwept(problem, of(size).boards()));
    }

    private double solutions(Size size) {
        return of(size).solutions();
    }

    /**
     * Returns the group of all board sizes. New tests for this group are generated only at a sample of the sizes,
     * starting with the smallest.
     */
    public TestSizeGroup all() {
        return all;
    }

    /**
     * Returns the board sizes to use when any size will do and speed matters. New tests are generated only on boards
     * that are quick to solve, but an existing test of any size is accepted.
     */
    public TestSizeGroup quick() {
        int largestSize = Math.max(MOST_QUICK_CELLS, bounds.smallest().cells());
        return group("", "", all.samples().stream().filter(size -> size.cells() <= largestSize));
    }

    /** Returns the smallest allowed size on which at least one move fits. */
    public Size firstWithMove() {
        return firstWithMove;
    }

    /**
     * Returns a group that holds the largest allowed board size. For one-row boards, it may also hold the next shorter
     * lengths. For example, it holds 98, 99 and 100 if the limit is 100 and the number of solutions depends on the
     * length modulo 3.
     */
    public TestSizeGroup largest() {
        return largest;
    }

    /**
     * Returns a board size to test when the largest size is too slow to solve. It is the nearest smaller size that is
     * quick, and the group is empty if no nearby size is. For example, suppose that a press toggles its whole row and
     * column. A 49x49 board then has 2^96 solutions to compare, but a 48x48 board has only one.
     */
    public TestSizeGroup largestQuick() {
        Size largestSize = bounds.largest();
        Size quick = IntStream.rangeClosed(1, LONGEST_PERIOD)
                .mapToObj(shortening ->
                        bounds.nearest(largestSize.rows() - shortening, largestSize.columns() - shortening))
                .filter(size -> !of(size).isHard())
                .findFirst()
                .orElse(largestSize);
        return exactly("nearly-largest", quick).where(size -> !size.equals(largestSize));
    }

    /**
     * Returns the groups of board sizes that programs often handle in a separate branch. For grids, an example is "long
     * boards with two rows". For single rows, an example is "short rows whose length is a multiple of 3".
     */
    public List<TestSizeGroup> treatedSeparately() {
        return treatedSeparately;
    }

    /** Returns the grid sizes whose boards can be solved in the most ways. Each size is in a group of its own. */
    public List<TestSizeGroup> withMostSolutions() {
        return withMostSolutions;
    }

    /** Returns groups of ordinary sizes, such as a medium board, a wide board and a tall board. */
    public List<TestSizeGroup> ordinary() {
        return ordinary;
    }

    /** Returns a group that contains only this size. {@code name} appears in test names, as in {@code largest-zero}. */
    public TestSizeGroup exactly(String name, Size size) {
        String description = bounds.isRow() ? Phrases.count(size.cells(), "cell") : size.toString();
        return group(name, description, Stream.of(size)).where(size::equals);
    }

    /**
     * Returns the board sizes to examine when looking for sizes with many solutions. They are the small allowed sizes
     * and the largest allowed size, sorted by number of cells.
     */
    private List<Size> searched() {
        boolean bothSidesVary = bounds.isRectangle()
                && !bounds.rows().isFixed()
                && !bounds.columns().isFixed();
        boolean countsSolutions =
                bounds.shape() == Bounds.Shape.SQUARE && problem.answers().has(Placeholder.SOLUTIONS);
        int usualSides = bothSidesVary ? RECTANGLE_SIDES_SEARCHED : SIDES_SEARCHED;
        int sides = countsSolutions ? COUNTED_SIDES_SEARCHED : usualSides;
        Stream<Size> first = first(bounds.rows(), bounds.isRectangle() ? sides : 1)
                .boxed()
                .flatMap(rows -> first(bounds.columns(), sides).mapToObj(columns -> bounds.size(rows, columns)))
                .filter(size -> bounds.allows(size) && (countsSolutions || size.cells() <= MOST_QUICK_CELLS));
        return Stream.concat(first, Stream.of(bounds.smallest(), bounds.largest()))
                .distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .toList();
    }

    private static IntStream first(Range range, int count) {
        return IntStream.rangeClosed(range.min(), range.max()).limit(count);
    }

    /**
     * Chooses board sizes with many solutions, because they catch programs that do not compare all solutions. If boards
     * are always square, it takes the few sizes with the most solutions. If boards can be rectangles, it takes the size
     * with the most solutions from each of four shapes: square, small square, wide and tall.
     */
    private List<TestSizeGroup> withMostSolutions(List<Size> searched) {
        List<Size> withSeveralSolutions = searched.stream()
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
     * Returns four groups of long, thin boards, typically 1xN, Nx1, 2xN and Nx2. The first two are as thin as the
     * problem allows. The other two are at least one cell thicker, and thick enough for a move to fit.
     */
    private List<TestSizeGroup> thin() {
        int rows = bounds.rows().min();
        int columns = bounds.columns().min();
        return List.of(
                thin(rows, true),
                thin(columns, false),
                thin(Math.max(rows + 1, firstWithMove.rows()), true),
                thin(Math.max(columns + 1, firstWithMove.columns()), false));
    }

    /**
     * Returns a group of long, thin boards. They have {@code side} rows if {@code isWide} is true, and {@code side}
     * columns if it is false.
     */
    private TestSizeGroup thin(int side, boolean isWide) {
        int longest = Math.min((isWide ? bounds.columns() : bounds.rows()).max(), bounds.mostCells() / side);
        Stream<Size> drawn = IntStream.range(0, THIN_LENGTHS)
                .mapToObj(shortening ->
                        isWide ? bounds.size(side, longest - shortening) : bounds.size(longest - shortening, side));
        String sides = Phrases.count(side, isWide ? "row" : "column");
        return group(sides.replace(' ', '-'), "a long board of " + sides, drawn)
                .where(size -> (isWide ? size.rows() : size.columns()) == side)
                .where(size -> size.cells() / side >= Math.max(side + 1, longest / 2));
    }

    private List<TestSizeGroup> ordinaryGroups() {
        Size largestSize = bounds.largest();
        int half = Math.max(3, Math.min(largestSize.rows(), largestSize.columns()) / 2);
        Size second = bounds.nearest(bounds.rows().min() + 1, bounds.columns().min() + 1);
        Size medium = bounds.nearest(
                Math.min(MEDIUM_SIDE, largestSize.rows() * 2 / 3),
                Math.min(MEDIUM_SIDE, largestSize.columns() * 2 / 3));
        Stream<Size> wide = Stream.of(bounds.nearest(half, bounds.columns().max()), bounds.nearest(4, 7));
        Stream<Size> tall = Stream.of(bounds.nearest(bounds.rows().max(), half), bounds.nearest(7, 4));
        // Test boards of exactly 16, 32 and 64 cells, to catch programs that store a board in one integer and mishandle
        // its highest bit. This is done only if each case defines its own moves, for example as a graph.
        Stream<Size> words = Stream.of(Short.SIZE, Integer.SIZE, Long.SIZE)
                .filter(any -> problem.format().moveBounds() != null)
                .map(Size.Row::of);
        return List.of(
                group("word", "a row that exactly fills an integer of 16, 32 or 64 bits", words)
                        .where(size -> size.cells() % Short.SIZE == 0 && size.cells() <= Long.SIZE),
                exactly("second-smallest", second).where(this::isInner),
                exactly("medium", medium).where(this::isInner),
                group("wide", "a wide board", wide).where(size -> size.rows() > 2 && size.rows() < size.columns()),
                group("tall", "a tall board", tall).where(size -> size.columns() > 2 && size.rows() > size.columns()));
    }

    /**
     * Sorts the lengths of a one-row board into groups that each need their own tests. Short and long rows are
     * separate, and so is each remainder modulo {@code period}. For example, a period of 3 gives six groups.
     */
    private List<TestSizeGroup> rowGroups(int period) {
        int least = bounds.columns().min() + 2;
        int longFrom = Math.max(least + SHORT_ROW, Math.min(bounds.columns().max() / 2, MOST_QUICK_CELLS - period));
        List<TestSizeGroup> classes = new ArrayList<>();
        IntStream.range(0, period).forEach(remainder -> {
            String name = period == 1 ? "" : "-mod" + remainder;
            String suffix = period == 1 ? "" : " with N mod " + period + " = " + remainder;
            classes.add(group("short" + name, "a short row" + suffix, rows(least, 3 * period))
                    .where(size ->
                            size.cells() % period == remainder && size.cells() >= least && size.cells() < longFrom));
            classes.add(group("long" + name, "a long row" + suffix, rows(longFrom, period))
                    .where(size -> size.cells() % period == remainder && size.cells() >= longFrom));
        });
        return classes;
    }

    private static Stream<Size> rows(int least, int count) {
        return IntStream.range(least, least + count).mapToObj(Size.Row::new);
    }

    /**
     * Returns the period with which one-row boards repeat their behaviour as they get longer. For example, 3 means that
     * rows of N and N + 3 cells have the same number of solutions, and the same share of unsolvable boards. Returns 1
     * if no period is found.
     */
    private int period() {
        return IntStream.rangeClosed(1, LONGEST_PERIOD)
                .filter(step -> rows(puzzle.smallest().columns(), SHORT_ROW).allMatch(row -> {
                    Size other = new Size.Row(row.columns() + step);
                    return solutions(row) == solutions(other)
                            && puzzle.randomUnsolvableRate(row) == puzzle.randomUnsolvableRate(other);
                }))
                .findFirst()
                .orElse(1);
    }

    /** Returns whether the size is neither the smallest nor the largest that the problem allows. */
    private boolean isInner(Size size) {
        return !size.equals(bounds.smallest()) && !size.equals(bounds.largest());
    }

    /**
     * Creates a group of board sizes for tests. An existing test of any size counts as a member of the group. New tests
     * are generated only at the sizes in {@code drawn}, skipping any that the problem does not allow.
     */
    private TestSizeGroup group(String name, String description, Stream<Size> drawn) {
        return new TestSizeGroup(
                name,
                description,
                size -> true,
                drawn.filter(bounds::allows).distinct().toList());
    }
}
