package io.flipbatch.problem.format;

import static java.util.Objects.requireNonNull;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The allowed values of K, for problems in which each case gives K and a move flips K neighbouring cells. K is called
 * the window length. It must be in {@code lengths}, and must not exceed the length of the row. An example is Oversized
 * Pancake Flipper.
 */
public record WindowBounds(Range lengths) implements MoveBounds {
    /**
     * Returns the allowed window lengths on a row of this many cells. The window length is the number of neighbouring
     * cells that one move flips, so it cannot exceed the length of the row.
     */
    public Range lengthsFor(int cells) {
        return lengths.intersect(new Range(1, cells));
    }

    public static int length(@Nullable DeclaredMoves moves) {
        return ((DeclaredMoves.Width) requireNonNull(moves)).k();
    }

    @Override
    public int fewestCells() {
        return lengths.min();
    }

    @Override
    public DeclaredMoves simplest(int cells) {
        return new DeclaredMoves.Width(lengths.min());
    }

    @Override
    public List<Function<Random, DeclaredMoves>> kinds(int cells) {
        Range range = lengthsFor(cells);
        Stream<Function<Random, DeclaredMoves>> boundaryLengths = IntStream.of(
                        range.min(), range.max(), range.min() + 1, range.max() - 1, cells / 2, cells / 2 + 1)
                .map(range::nearest)
                .distinct()
                .mapToObj(k -> random -> new DeclaredMoves.Width(k));
        Stream<Function<Random, DeclaredMoves>> randomLengths = IntStream.of((int) Math.sqrt(cells), cells / 2, cells)
                .map(range::nearest)
                .filter(most -> most > range.min() + 2)
                .distinct()
                .mapToObj(most -> random -> new DeclaredMoves.Width(range.nearest(most - random.nextInt(most / 2))));
        return Stream.concat(boundaryLengths, randomLengths).toList();
    }

    @Override
    public boolean allows(DeclaredMoves moves, int cells) {
        return lengthsFor(cells).contains(length(moves));
    }

    @Override
    public DeclaredMoves restrictedTo(DeclaredMoves moves, int[] cells) {
        return new DeclaredMoves.Width(Math.min(length(moves), cells.length));
    }

    @Override
    public Stream<DeclaredMoves> simpler(DeclaredMoves moves) {
        int k = length(moves);
        return IntStream.iterate(k - lengths.min(), step -> step > 0, step -> step / 2)
                .mapToObj(step -> new DeclaredMoves.Width(k - step));
    }

    @Override
    public double count(int cells) {
        return lengthsFor(cells).max() - lengthsFor(cells).min() + 1;
    }

    @Override
    public Stream<DeclaredMoves> every(int cells) {
        return IntStream.rangeClosed(lengthsFor(cells).min(), lengthsFor(cells).max())
                .mapToObj(DeclaredMoves.Width::new);
    }

    @Override
    public boolean isLongest(DeclaredMoves moves, int cells) {
        return length(moves) >= withMostDigits(cells).min();
    }

    @Override
    public DeclaredMoves longest(int cells, Random random) {
        Range range = withMostDigits(cells);
        return new DeclaredMoves.Width(random.nextInt(range.min(), range.max() + 1));
    }

    /**
     * Returns the allowed values of K with the most digits, where a move flips K neighbouring cells. If K may be 2 to
     * 500, the result is 100 to 500.
     */
    private Range withMostDigits(int cells) {
        Range range = lengthsFor(cells);
        return range.intersect(new Range((int) Math.pow(10, (int) Math.log10(range.max())), Range.OPEN));
    }
}
