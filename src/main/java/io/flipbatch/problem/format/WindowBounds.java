package io.flipbatch.problem.format;

import static java.util.Objects.requireNonNull;

import io.flipbatch.puzzle.DeclaredMoves;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each case has a window of a length in this range, which also fits on its row. */
public record WindowBounds(Range lengths) implements MoveBounds {
    /** The lengths that a row of so many cells may have. */
    public Range on(int cells) {
        return lengths.part(new Range(1, cells));
    }

    public static int length(@Nullable DeclaredMoves wires) {
        return ((DeclaredMoves.Width) requireNonNull(wires)).k();
    }

    @Override
    public int leastCells() {
        return lengths.min();
    }

    @Override
    public DeclaredMoves plainest(int cells) {
        return new DeclaredMoves.Width(lengths.min());
    }

    @Override
    public List<Function<Random, DeclaredMoves>> kinds(int cells) {
        Range range = on(cells);
        Stream<Function<Random, DeclaredMoves>> marked = IntStream.of(
                        range.min(), range.max(), range.min() + 1, range.max() - 1, cells / 2, cells / 2 + 1)
                .map(range::nearest)
                .distinct()
                .mapToObj(k -> random -> new DeclaredMoves.Width(k));
        Stream<Function<Random, DeclaredMoves>> drawn = IntStream.of((int) Math.sqrt(cells), cells / 2, cells)
                .map(range::nearest)
                .filter(most -> most > range.min() + 2)
                .distinct()
                .mapToObj(most -> random -> new DeclaredMoves.Width(range.nearest(most - random.nextInt(most / 2))));
        return Stream.concat(marked, drawn).toList();
    }

    @Override
    public boolean allows(DeclaredMoves wires, int cells) {
        return on(cells).contains(length(wires));
    }

    @Override
    public DeclaredMoves part(DeclaredMoves wires, int[] cells) {
        return new DeclaredMoves.Width(Math.min(length(wires), cells.length));
    }

    @Override
    public Stream<DeclaredMoves> simpler(DeclaredMoves wires) {
        int k = length(wires);
        return IntStream.iterate(k - lengths.min(), step -> step > 0, step -> step / 2)
                .mapToObj(step -> new DeclaredMoves.Width(k - step));
    }

    @Override
    public double count(int cells) {
        return on(cells).max() - on(cells).min() + 1;
    }

    @Override
    public Stream<DeclaredMoves> every(int cells) {
        return IntStream.rangeClosed(on(cells).min(), on(cells).max()).mapToObj(DeclaredMoves.Width::new);
    }

    @Override
    public boolean isLongest(DeclaredMoves wires, int cells) {
        return length(wires) >= withMostDigits(cells).min();
    }

    @Override
    public DeclaredMoves longest(int cells, Random random) {
        Range range = withMostDigits(cells);
        return new DeclaredMoves.Width(random.nextInt(range.min(), range.max() + 1));
    }

    /** Returns the lengths that have as many digits as the longest, such as 100 to 500 of 2 to 500. */
    private Range withMostDigits(int cells) {
        Range range = on(cells);
        return range.part(new Range((int) Math.pow(10, (int) Math.log10(range.max())), Range.OPEN));
    }
}
