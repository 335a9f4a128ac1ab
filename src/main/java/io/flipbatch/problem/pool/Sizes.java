package io.flipbatch.problem.pool;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Format;
import io.flipbatch.problem.format.Range;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sizes that a problem's tests should have, as its bounds and rules give them. A group may be empty. */
public final class Sizes {
    /** Counting a size's solutions takes an elimination, so only the first sizes are searched for many. */
    private static final int SIDES_SEARCHED = 32;

    private static final int RECTANGLE_SIDES_SEARCHED = 16;
    private static final int MOST_CELLS_SEARCHED = 1024;
    private static final int MOST_SINGULAR_SQUARES = 7;
    private static final int SMALL_SIDE = 5;
    private static final int SHORT_ROW = 30;
    private static final int LONGEST_PERIOD = 6;

    private final Puzzle puzzle;
    private final Bounds bounds;
    private final Map<Size, Double> solutions = new HashMap<>();
    private final List<Size> searched;

    public Sizes(Format format) {
        puzzle = format.puzzle();
        bounds = format.bounds();
        boolean free =
                isRectangle() && !bounds.rows().isFixed() && !bounds.columns().isFixed();
        int sides = free ? RECTANGLE_SIDES_SEARCHED : SIDES_SEARCHED;
        Stream<Size> first = first(bounds.rows(), isRectangle() ? sides : 1)
                .boxed()
                .flatMap(rows -> first(bounds.columns(), sides).mapToObj(columns -> bounds.size(rows, columns)))
                .filter(size -> size.cells() <= MOST_CELLS_SEARCHED);
        searched = Stream.concat(first, Stream.of(bounds.smallest(), bounds.largest()))
                .distinct()
                .sorted(comparingInt(Size::cells))
                .toList();
    }

    private static IntStream first(Range range, int count) {
        return IntStream.rangeClosed(range.min(), range.max()).limit(count);
    }

    public boolean isRow() {
        return bounds.shape() == Bounds.Shape.ROW;
    }

    public boolean isRectangle() {
        return bounds.shape() == Bounds.Shape.RECTANGLE;
    }

    /** How many solutions reach a goal on a board of this size; 1 where the moves are not presses. */
    public double solutions(Size size) {
        return solutions.computeIfAbsent(size, absent -> puzzle.rules().isPresent() ? puzzle.solutionCount(size) : 1);
    }

    /** Every size, drawn at those of all the other groups, the smallest first. */
    public SizeGroup all() {
        List<Size> drawn = Stream.of(
                        List.of(smallest(), smallestWithPress(), largest()), plain(), thin(), singular(), rowClasses())
                .flatMap(List::stream)
                .flatMap(group -> group.drawn().stream())
                .distinct()
                .sorted(comparingInt(Size::cells))
                .toList();
        return new SizeGroup("", "", size -> true, drawn);
    }

    /** Every size, drawn only where cases are quick to make and to study. */
    public SizeGroup any() {
        List<Size> drawn = all().drawn();
        List<Size> quick = drawn.stream()
                .filter(size -> size.cells() <= MOST_CELLS_SEARCHED)
                .toList();
        return new SizeGroup("", "", size -> true, quick.isEmpty() ? drawn.subList(0, 1) : quick);
    }

    public SizeGroup smallest() {
        return exactly("smallest", bounds.smallest()).where(size -> !bounds.isFixed());
    }

    /** The first size on which a press fits, if that is not the smallest. */
    public SizeGroup smallestWithPress() {
        Size first = searched.stream()
                .filter(size -> !Places.of(puzzle, size).isEmpty())
                .findFirst()
                .orElse(bounds.smallest());
        return exactly("smallest-pressable", first).where(size -> !size.equals(bounds.smallest()));
    }

    public SizeGroup largest() {
        return exactly(bounds.isFixed() ? "" : "largest", bounds.largest());
    }

    /** Sizes with nothing special but their magnitude or proportions. */
    public List<SizeGroup> plain() {
        if (isRow()) {
            return List.of(
                    between(
                            "second-smallest",
                            bounds.columns().min() + 1,
                            bounds.columns().min() + 1),
                    between("past-a-word", Long.SIZE + 1, 2 * Long.SIZE + 2),
                    between("medium", 1001, 9999));
        }
        int rows = bounds.rows().max();
        int columns = bounds.columns().max();
        Size regular = searched.stream()
                .filter(size -> solutions(size) == 1)
                .reduce((first, second) -> second)
                .orElse(bounds.largest());
        SizeGroup oneSolution = exactly("largest-with-one-solution", regular).where(size -> !isEnd(size));
        if (!isRectangle()) {
            int least = bounds.columns().min();
            return List.of(
                    oneSolution,
                    between("second-smallest", least + 1, least + 1),
                    between("small", columns / 3, columns / 2 - 1),
                    between("medium", columns * 2 / 3, columns * 5 / 6));
        }
        return Stream.concat(
                        Stream.of(oneSolution),
                        Stream.of(
                                        lopsided("small", 3, SMALL_SIDE, 4, 8),
                                        lopsided(
                                                "long",
                                                3,
                                                Math.min(rows, columns) / 2,
                                                Math.min(rows, columns),
                                                Range.OPEN))
                                .flatMap(List::stream))
                .toList();
    }

    /** The boards that are as thin as they can be, or nearly. */
    public List<SizeGroup> thin() {
        int least = Math.min(bounds.rows().min(), bounds.columns().min());
        int longer = Math.min(bounds.rows().max(), bounds.columns().max()) / 2;
        return Stream.of(
                        lopsided("thinnest", least, least, longer, Range.OPEN),
                        lopsided("thin", least + 1, least + 1, longer, Range.OPEN),
                        List.of(exactly("second-smallest", bounds.nearest(least + 1, least + 1))
                                .where(size -> isRectangle() && !isEnd(size))))
                .flatMap(List::stream)
                .toList();
    }

    /** The wide and the tall boards whose short side is within the first two numbers, and long side the others. */
    private List<SizeGroup> lopsided(String name, int leastShort, int mostShort, int leastLong, int mostLong) {
        Range shorter = new Range(leastShort, Math.max(leastShort, mostShort));
        Range longer = new Range(Math.max(leastLong, leastShort + 1), mostLong);
        List<Size> wide = new ArrayList<>();
        List<Size> tall = new ArrayList<>();
        for (int less = 0; less < 2 && isRectangle(); less++) {
            int height = shorter.nearest(shorter.max() - less);
            wide.add(bounds.nearest(height, Math.min(mostLong, bounds.columns().max()) - less));
            tall.add(bounds.nearest(Math.min(mostLong, bounds.rows().max()) - less, height));
        }
        return List.of(
                group(
                        name + "-wide",
                        "wide" + sides(shorter, longer),
                        size -> size.rows() < size.columns()
                                && shorter.contains(size.rows())
                                && longer.contains(size.columns()),
                        wide.stream()),
                group(
                        name + "-tall",
                        "tall" + sides(longer, shorter),
                        size -> size.rows() > size.columns()
                                && longer.contains(size.rows())
                                && shorter.contains(size.columns()),
                        tall.stream()));
    }

    /**
     * Grids on which a board can have several solutions, the smallest first: each such square, or the rectangles with
     * the most solutions among the wide, the tall, the squares and the small squares.
     */
    public List<SizeGroup> singular() {
        List<Size> all = searched.stream()
                .filter(size -> !isRow() && solutions(size) > 1)
                .sorted(comparingDouble(this::solutions)
                        .thenComparingInt(Size::cells)
                        .reversed())
                .toList();
        Stream<Size> chosen = !isRectangle()
                ? all.stream().limit(MOST_SINGULAR_SQUARES)
                : Stream.<Predicate<Size>>of(
                                size -> size.rows() == size.columns(),
                                size -> size.rows() == size.columns() && size.rows() <= SMALL_SIDE,
                                size -> size.rows() < size.columns(),
                                size -> size.rows() > size.columns())
                        .flatMap(shape -> all.stream().filter(shape).limit(1));
        return chosen.distinct()
                .sorted(comparingInt(Size::cells))
                .map(size ->
                        exactly(bounds.isFixed() ? "" : isRectangle() ? size.toString() : "n" + size.columns(), size))
                .toList();
    }

    /** Short and long rows, for each remainder of N by the period in which the rules repeat themselves. */
    public List<SizeGroup> rowClasses() {
        List<SizeGroup> classes = new ArrayList<>();
        int period = period();
        Range all = bounds.columns();
        Range small = new Range(all.min() + 2, Math.max(SHORT_ROW, all.min() + 2 * period));
        Range large = new Range(Math.max(small.max() + 1, all.max() / 2), all.max());
        for (int remainder = 0; remainder < period && isRow(); remainder++) {
            int wanted = remainder;
            Predicate<Size> alike = size -> size.columns() % period == wanted;
            String name = period == 1 ? "" : "-mod" + remainder;
            String also = period == 1 ? "" : ", N mod " + period + " = " + remainder;
            classes.add(
                    row("small" + name, small, also, first(small, SHORT_ROW)).where(alike));
            classes.add(row(
                            "large" + name,
                            large,
                            also,
                            IntStream.range(0, period).map(less -> all.max() - less))
                    .where(alike));
        }
        return classes;
    }

    /** The least step in N that keeps the number of solutions and the share of unsolvable rows. */
    private int period() {
        int from = puzzle.smallest().columns();
        return IntStream.rangeClosed(1, isRow() ? LONGEST_PERIOD : 0)
                .filter(step -> IntStream.range(from, from + SHORT_ROW).allMatch(n -> {
                    Size one = new Size.Row(n);
                    Size other = new Size.Row(n + step);
                    return solutions(one) == solutions(other)
                            && puzzle.randomUnsolvableRate(one) == puzzle.randomUnsolvableRate(other);
                }))
                .findFirst()
                .orElse(1);
    }

    private SizeGroup between(String name, int least, int most) {
        Range range = new Range(least, Math.min(most, bounds.columns().max()));
        return row(name, range, "", IntStream.of((least + range.max()) / 2, range.max()))
                .where(size -> !isEnd(size));
    }

    private SizeGroup row(String name, Range range, String also, IntStream drawn) {
        String sides = range.isFixed() ? "N = " + range : "N from " + range;
        return group(
                name, sides + also, size -> range.contains(size.columns()), drawn.mapToObj(n -> bounds.size(n, n)));
    }

    private SizeGroup exactly(String name, Size size) {
        String cells = isRow() ? Words.count(size.cells(), "cell") : size.toString();
        String description = isRectangle() || bounds.isFixed() ? cells : "N = " + Words.number(size.columns());
        return group(name, description, size::equals, Stream.of(size));
    }

    private String sides(Range rows, Range columns) {
        return " (rows: " + bounds.rows().part(rows) + ", columns: "
                + bounds.columns().part(columns) + ")";
    }

    private boolean isEnd(Size size) {
        return size.equals(bounds.smallest()) || size.equals(bounds.largest());
    }

    private SizeGroup group(String name, String description, Predicate<Size> contains, Stream<Size> drawn) {
        return new SizeGroup(
                name,
                description,
                contains,
                drawn.filter(bounds::allows).filter(contains).distinct().toList());
    }
}
