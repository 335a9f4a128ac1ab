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
 * Chooses the board sizes at which a problem should be tested, from its bounds and its rules. The sizes are sorted into
 * groups, such as the largest boards and the thinnest boards, which boundary cases and known mistakes refer to. A group
 * is empty if the problem allows none of its sizes.
 */
public final class TestSizes {
    /**
     * The {@link SizeFacts#cost} of a case that takes about a tenth of a second to solve. Only a few simple cases are
     * made for a board size that costs more.
     */
    static final double HARD_COST = 1L << 31;

    /**
     * Only this many of the smallest side lengths are searched for boards with many solutions, because counting the
     * solutions of a size takes a Gaussian elimination. In plain Lights Out the search includes 30x30, which has 2^20
     * solutions.
     */
    private static final int SIDES_SEARCHED = 32;

    /** If rows and columns vary independently, every pair of sides is searched, so 16 sides already give 256 sizes. */
    private static final int RECTANGLE_SIDES_SEARCHED = 16;

    /**
     * More sides are searched if the problem asks for the number of solutions. A square Lights Out board needs 39 rows
     * for that number to overflow 32 bits, and 79 rows to overflow 64 bits.
     */
    private static final int COUNTED_SIDES_SEARCHED = 80;

    /** A board of up to 32x32 cells can be solved quickly enough to solve it again for each known mistake. */
    private static final int MOST_QUICK_CELLS = 1024;

    /**
     * At most this many square sizes with several solutions are tested, because each size adds a few tests. Lights Out
     * has seven such sizes up to 18x18, which is the largest board of Baekjoon problem 14927.
     */
    private static final int MOST_SQUARES_WITH_SEVERAL_SOLUTIONS = 7;

    /** Authors may solve boards of up to 5x5 by brute force in a separate branch, so one such square is also tested. */
    private static final int SMALL_SIDE = 5;

    /**
     * The sides of the medium board are two thirds of the largest sides, but at most this long, to keep its test small.
     */
    private static final int MEDIUM_SIDE = 100;

    /**
     * A thin board is tested at this many consecutive lengths. Whether it has several solutions depends on its length
     * modulo 2 or 3.
     */
    private static final int THIN_LENGTHS = 3;

    /**
     * Authors may treat rows of up to about this many cells separately, because such a row fits in an int and can be
     * solved by brute force.
     */
    private static final int SHORT_ROW = 30;

    /**
     * The number of solutions of a row depends on its length modulo 2, modulo 3, or both. So the behaviour of a row
     * repeats after at most 6 more cells.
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
        // Sizes that differ by the period behave alike. If each case declares its own moves, programs can conclude
        // little from the size except whether it is odd, so the period is 2.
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
        // If every board of a size has only one solution, a case can need every switch. So the largest such size may
        // have the case that needs the most moves.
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

    /** Returns whether playing the moves greedily in order solves the cases of this size. See {@link Leftovers}. */
    public boolean isSwept(Size size) {
        return swept.computeIfAbsent(size, absent -> Leftovers.isSwept(problem, of(size).boards()));
    }

    private double solutions(Size size) {
        return of(size).solutions();
    }

    /**
     * Returns the group that contains every size. Its cases are generated at the sizes of all the other groups,
     * starting with the smallest.
     */
    public TestSizeGroup all() {
        return all;
    }

    /**
     * Returns a group that contains every size, but whose cases are generated only at sizes that are quick to solve.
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
     * Returns the group of the largest size. If the behaviour of a row depends on its length modulo 3, for example, the
     * group has the three longest rows.
     */
    public TestSizeGroup largest() {
        return largest;
    }

    /**
     * Returns the nearest size below the largest at which random boards are quick to solve. The group is empty if there
     * is no such size close by. For example, if a press toggles its whole row and column, a 49x49 board has 2^96
     * solutions, but a 48x48 board has only one.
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
     * Returns the groups of sizes for which authors often write a separate branch: thin boards, or short and long rows
     * with each remainder of the length.
     */
    public List<TestSizeGroup> treatedSeparately() {
        return treatedSeparately;
    }

    /** Returns one group for each of the grid sizes at which a solvable board has the most solutions. */
    public List<TestSizeGroup> withMostSolutions() {
        return withMostSolutions;
    }

    /** Returns groups of ordinary sizes, such as a medium board, a wide board and a tall board. */
    public List<TestSizeGroup> ordinary() {
        return ordinary;
    }

    /** Returns a group that contains only this size. The name becomes part of the names of its requirements. */
    public TestSizeGroup exactly(String name, Size size) {
        String description = bounds.isRow() ? Phrases.count(size.cells(), "cell") : size.toString();
        return group(name, description, Stream.of(size)).where(size::equals);
    }

    /**
     * Returns the sizes whose solutions are counted: the smaller allowed sizes and the largest, ordered by their cells.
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
     * Chooses the sizes at which a board has the most solutions. If boards are always square, it takes the best few
     * squares. Otherwise it takes the best square, small square, wide board and tall board.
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
     * Returns four groups of long, thin boards. Two have the fewest rows or columns that the problem allows. The other
     * two are at least one cell thicker, and thick enough for a move to fit.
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

    /** Returns the long boards that have {@code side} rows if {@code isWide}, and otherwise {@code side} columns. */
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
        // If each case declares its own moves, programs often keep the row in one integer. Rows of exactly 16, 32 and
        // 64 cells test the highest bit.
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

    /** Returns a group of short rows and a group of long rows for each remainder of the length modulo the period. */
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
     * Returns the smallest number of cells that can be added to any row without changing its number of solutions or the
     * share of unsolvable rows. Returns 1 if no such number is found.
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
     * Returns a group that contains every size, and whose cases are generated at those given sizes that are allowed.
     */
    private TestSizeGroup group(String name, String description, Stream<Size> drawn) {
        return new TestSizeGroup(
                name,
                description,
                size -> true,
                drawn.filter(bounds::allows).distinct().toList());
    }
}
