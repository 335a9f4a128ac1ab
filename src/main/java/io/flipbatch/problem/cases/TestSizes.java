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

/** The sizes that a problem's tests should have, as its bounds and rules give them. A group may be empty. */
public final class TestSizes {
    /** A {@link SizeFacts#cost} of about a tenth of a second. Few cases are made of a size that costs more. */
    static final double HARD = 1L << 31;

    /**
     * Counting the solutions of a size takes an elimination, so only this many of the first sides are searched for
     * sizes with many solutions. In plain Lights Out that includes 30x30, which has 2^20.
     */
    private static final int SIDES_SEARCHED = 32;

    /** If rows and columns both vary, every pair is searched, so half as many sides already make 256 sizes. */
    private static final int RECTANGLE_SIDES_SEARCHED = 16;

    /** If the answer counts solutions, a square needs 39 rows for a count past 32 bits, and 79 rows to pass 64. */
    private static final int COUNTED_SIDES_SEARCHED = 80;

    /** A board of up to 32x32 cells is quick enough to be solved again for each mistake. */
    private static final int MOST_QUICK_CELLS = 1024;

    /** Each square with several solutions costs a few tests. Lights Out has seven up to 18x18, the bound of 14927. */
    private static final int MOST_SINGULAR_SQUARES = 7;

    /** Authors may search a board of up to 5x5 by brute force, so such a square is tested besides the large ones. */
    private static final int SMALL_SIDE = 5;

    /** A medium board has two thirds of the largest sides, but no more than this, which keeps its test small. */
    private static final int MEDIUM_SIDE = 100;

    /** On a thin board, whether there are several solutions depends on the length modulo 2 or 3. */
    private static final int THIN_LENGTHS = 3;

    /** Authors may treat a row of up to about this length apart, since it fits in an int and brute force solves it. */
    private static final int SHORT_ROW = 30;

    /** The rules of a row repeat when N grows by 2 or by 3. Rules that depend on both repeat when it grows by 6. */
    private static final int LONGEST_PERIOD = 6;

    private final Problem problem;
    private final Puzzle puzzle;
    private final Bounds bounds;
    private final Map<Size, SizeFacts> facts = new ConcurrentHashMap<>();
    private final Map<Size, Boolean> swept = new ConcurrentHashMap<>();
    private final Size firstWithMove;
    private final List<SizeClass> special;
    private final List<SizeClass> singular;
    private final List<SizeClass> plain;
    private final SizeClass largest;
    private final SizeClass all;

    public TestSizes(Problem problem) {
        this.problem = problem;
        puzzle = problem.puzzle();
        bounds = problem.format().bounds();
        List<Size> searched = searched();
        firstWithMove = searched.stream()
                .filter(size -> MovePositions.of(problem.format().boards(size).puzzle(), size)
                                .count()
                        > 0)
                .findFirst()
                .orElse(bounds.smallest());
        // Where each case has wires of its own, its size tells programs little but whether it is odd.
        int period = problem.format().wires() != null ? 2 : bounds.isRow() ? period() : 1;
        special = bounds.isRow() ? rowClasses(period) : bounds.isRectangle() ? thin() : List.of();
        singular = bounds.isRow() || bounds.isFixed() ? List.of() : singular(searched);
        plain = ordinary();
        Size most = bounds.largest();
        largest = group(
                        "largest",
                        "the largest size",
                        IntStream.range(0, period).mapToObj(less -> bounds.size(most.rows(), most.columns() - less)))
                .where(size -> size.cells() > most.cells() - period);
        // Where there is one solution every move can be needed, so the heaviest case may be here.
        Size regular = searched.stream()
                .filter(size -> solutions(size) == 1)
                .reduce((earlier, later) -> later)
                .orElse(most);
        Stream<Size> drawn = Stream.of(special, singular, plain, List.of(largest))
                .flatMap(List::stream)
                .flatMap(group -> group.drawn().stream());
        all = group(
                "",
                "",
                Stream.concat(Stream.of(bounds.smallest(), firstWithMove, regular), drawn)
                        .sorted(Comparator.comparingInt(Size::cells)));
    }

    public SizeFacts of(Size size) {
        return facts.computeIfAbsent(size, absent -> SizeFacts.of(problem, size));
    }

    /** Returns whether a greedy sweep solves the cases of this size, as {@link Leftovers} explains. */
    public boolean isSwept(Size size) {
        return swept.computeIfAbsent(size, absent -> Leftovers.isSwept(problem, of(size).boards()));
    }

    private double solutions(Size size) {
        return of(size).solutions();
    }

    /** Every size, drawn at those of all the other groups, the smallest first. */
    public SizeClass all() {
        return all;
    }

    /** Every size, drawn only where cases are quick to make and to study. */
    public SizeClass any() {
        int most = Math.max(MOST_QUICK_CELLS, bounds.smallest().cells());
        return group("", "", all.drawn().stream().filter(size -> size.cells() <= most));
    }

    /** The smallest size on which a move fits. */
    public Size firstWithMove() {
        return firstWithMove;
    }

    /** The largest size; or of a row, the longest in each class of N that the rules tell apart. */
    public SizeClass largest() {
        return largest;
    }

    /**
     * Returns the nearest size below the largest at which random boards are quick to prove, if there is one close by.
     * For example, a press that turns its row and column leaves 49x49 with 2^96 solutions, but 48x48 with one.
     */
    public SizeClass largestQuick() {
        Size most = bounds.largest();
        Size quick = IntStream.rangeClosed(1, LONGEST_PERIOD)
                .mapToObj(less -> bounds.nearest(most.rows() - less, most.columns() - less))
                .filter(size -> !of(size).isHard())
                .findFirst()
                .orElse(most);
        return exactly("nearly-largest", quick).where(size -> !size.equals(most));
    }

    /** The sizes for which authors write a branch of their own: thin boards, and classes of a row's length. */
    public List<SizeClass> special() {
        return special;
    }

    /** The grids on which a board has the most solutions. */
    public List<SizeClass> singular() {
        return singular;
    }

    /** Sizes with nothing special but their magnitude or proportions. */
    public List<SizeClass> plain() {
        return plain;
    }

    public SizeClass exactly(String name, Size size) {
        String description = bounds.isRow() ? Phrases.count(size.cells(), "cell") : size.toString();
        return group(name, description, Stream.of(size)).where(size::equals);
    }

    private List<Size> searched() {
        boolean free = bounds.isRectangle()
                && !bounds.rows().isFixed()
                && !bounds.columns().isFixed();
        boolean counts =
                bounds.shape() == Bounds.Shape.SQUARE && problem.answers().has(Placeholder.SOLUTIONS);
        int sides = counts ? COUNTED_SIDES_SEARCHED : free ? RECTANGLE_SIDES_SEARCHED : SIDES_SEARCHED;
        Stream<Size> first = first(bounds.rows(), bounds.isRectangle() ? sides : 1)
                .boxed()
                .flatMap(rows -> first(bounds.columns(), sides).mapToObj(columns -> bounds.size(rows, columns)))
                .filter(size -> bounds.allows(size) && (counts || size.cells() <= MOST_QUICK_CELLS));
        return Stream.concat(first, Stream.of(bounds.smallest(), bounds.largest()))
                .distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .toList();
    }

    private static IntStream first(Range range, int count) {
        return IntStream.rangeClosed(range.min(), range.max()).limit(count);
    }

    /** Each such square; or of rectangles, the best among the wide, the tall, the squares and the small squares. */
    private List<SizeClass> singular(List<Size> searched) {
        List<Size> several = searched.stream()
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
                ? shapes.flatMap(shape -> several.stream().filter(shape).limit(1))
                : several.stream().limit(MOST_SINGULAR_SQUARES);
        return chosen.distinct()
                .sorted(Comparator.comparingInt(Size::cells))
                .map(size -> exactly(size.toString(), size))
                .toList();
    }

    /** The long rectangles that are as thin as they can be, and the next ones on which a move fits. */
    private List<SizeClass> thin() {
        int rows = bounds.rows().min();
        int columns = bounds.columns().min();
        return List.of(
                thin(rows, true),
                thin(columns, false),
                thin(Math.max(rows + 1, firstWithMove.rows()), true),
                thin(Math.max(columns + 1, firstWithMove.columns()), false));
    }

    private SizeClass thin(int side, boolean isWide) {
        int longest = Math.min((isWide ? bounds.columns() : bounds.rows()).max(), bounds.mostCells() / side);
        Stream<Size> drawn = IntStream.range(0, THIN_LENGTHS)
                .mapToObj(less -> isWide ? bounds.size(side, longest - less) : bounds.size(longest - less, side));
        String sides = Phrases.count(side, isWide ? "row" : "column");
        return group(sides.replace(' ', '-'), "a long board of " + sides, drawn)
                .where(size -> (isWide ? size.rows() : size.columns()) == side)
                .where(size -> size.cells() / side >= Math.max(side + 1, longest / 2));
    }

    private List<SizeClass> ordinary() {
        Size most = bounds.largest();
        int half = Math.max(3, Math.min(most.rows(), most.columns()) / 2);
        Size second = bounds.nearest(bounds.rows().min() + 1, bounds.columns().min() + 1);
        Size medium = bounds.nearest(
                Math.min(MEDIUM_SIDE, most.rows() * 2 / 3), Math.min(MEDIUM_SIDE, most.columns() * 2 / 3));
        Stream<Size> wide = Stream.of(bounds.nearest(half, bounds.columns().max()), bounds.nearest(4, 7));
        Stream<Size> tall = Stream.of(bounds.nearest(bounds.rows().max(), half), bounds.nearest(7, 4));
        // A program for wires may well hold a row in one word, where it fits.
        Stream<Size> words = Stream.of(Short.SIZE, Integer.SIZE, Long.SIZE)
                .filter(any -> problem.format().wires() != null)
                .map(Size.Row::of);
        return List.of(
                group("word", "a row that just fills a word", words)
                        .where(size -> size.cells() % Short.SIZE == 0 && size.cells() <= Long.SIZE),
                exactly("second-smallest", second).where(this::isInner),
                exactly("medium", medium).where(this::isInner),
                group("wide", "a wide board", wide).where(size -> size.rows() > 2 && size.rows() < size.columns()),
                group("tall", "a tall board", tall).where(size -> size.columns() > 2 && size.rows() > size.columns()));
    }

    /** Short and long rows, for each remainder of N by the period. */
    private List<SizeClass> rowClasses(int period) {
        int least = bounds.columns().min() + 2;
        int longFrom = Math.max(least + SHORT_ROW, Math.min(bounds.columns().max() / 2, MOST_QUICK_CELLS - period));
        List<SizeClass> classes = new ArrayList<>();
        IntStream.range(0, period).forEach(remainder -> {
            String name = period == 1 ? "" : "-mod" + remainder;
            String also = period == 1 ? "" : " with N mod " + period + " = " + remainder;
            classes.add(group("short" + name, "a short row" + also, rows(least, 3 * period))
                    .where(size ->
                            size.cells() % period == remainder && size.cells() >= least && size.cells() < longFrom));
            classes.add(group("long" + name, "a long row" + also, rows(longFrom, period))
                    .where(size -> size.cells() % period == remainder && size.cells() >= longFrom));
        });
        return classes;
    }

    private static Stream<Size> rows(int least, int count) {
        return IntStream.range(least, least + count).mapToObj(Size.Row::new);
    }

    /** The least step in N that keeps the number of solutions and the share of unsolvable rows. */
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

    private boolean isInner(Size size) {
        return !size.equals(bounds.smallest()) && !size.equals(bounds.largest());
    }

    private SizeClass group(String name, String description, Stream<Size> drawn) {
        return new SizeClass(
                name,
                description,
                size -> true,
                drawn.filter(bounds::allows).distinct().toList());
    }
}
