package io.flipbatch.problem.format;

import static java.util.Objects.requireNonNull;

import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.DeclaredMoves.Width;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The allowed values of K, for problems in which the input gives K and a move flips K neighbouring cells. K is called
 * the window length. An example is Oversized Pancake Flipper.
 */
public record WindowBounds(Range lengths) implements MoveBounds {
    /** Returns how many cells one move may flip on a row of this length. A move cannot be longer than the row. */
    public Range lengthsFor(int cells) {
        return lengths.intersect(new Range(1, cells));
    }

    public static int length(@Nullable DeclaredMoves moves) {
        return ((Width) requireNonNull(moves)).k();
    }

    @Override
    public int fewestCells() {
        return lengths.min();
    }

    @Override
    public List<Function<Random, DeclaredMoves>> kinds(int cells) {
        Range range = lengthsFor(cells);
        List<Function<Random, DeclaredMoves>> kinds = new ArrayList<>();
        IntStream.of(range.min(), range.max(), range.min() + 1, range.max() - 1, cells / 2, cells / 2 + 1)
                .map(range::nearest)
                .distinct()
                .forEach(k -> kinds.add(random -> new Width(k)));
        // Also test a small, a medium and a large random value of K, the number of cells that a move flips. On a row of
        // 100 cells, they come from the ranges 6-10, 26-50 and 51-100.
        IntStream.of((int) Math.sqrt(cells), cells / 2, cells)
                .map(range::nearest)
                .filter(most -> most > range.min() + 2)
                .distinct()
                .forEach(most -> kinds.add(random -> new Width(range.nearest(most - random.nextInt(most / 2)))));
        return kinds;
    }

    @Override
    public boolean allows(DeclaredMoves moves, int cells) {
        return lengthsFor(cells).contains(length(moves));
    }

    @Override
    public DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells) {
        return new Width(Math.min(length(moves), cells.length));
    }

    @Override
    public Stream<DeclaredMoves> simpler(DeclaredMoves moves) {
        int k = length(moves);
        return IntStream.iterate(k - lengths.min(), step -> step > 0, step -> step / 2)
                .mapToObj(step -> new Width(k - step));
    }

    @Override
    public double count(int cells) {
        return lengthsFor(cells).max() - lengthsFor(cells).min() + 1;
    }

    @Override
    public Stream<DeclaredMoves> every(int cells) {
        return IntStream.rangeClosed(lengthsFor(cells).min(), lengthsFor(cells).max())
                .mapToObj(Width::new);
    }

    @Override
    public boolean isLongest(DeclaredMoves moves, int cells) {
        return length(moves) >= withMostDigits(cells).min();
    }

    @Override
    public DeclaredMoves longest(int cells, Random random) {
        Range range = withMostDigits(cells);
        return new Width(random.nextInt(range.min(), range.max() + 1));
    }

    /**
     * Returns the values of K that take the most characters to write in an input file. For example, if K may be 2 to
     * 500, the result is 100 to 500.
     */
    private Range withMostDigits(int cells) {
        Range range = lengthsFor(cells);
        return range.intersect(new Range((int) Math.pow(10, (int) Math.log10(range.max())), Range.OPEN));
    }
}
