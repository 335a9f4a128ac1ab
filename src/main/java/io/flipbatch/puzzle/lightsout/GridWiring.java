package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The wiring of a grid: each place is a lamp and a switch, counted row by row.
 *
 * @param chased whether presses act as in the classic puzzle and there are no holes, so that the chase solves it
 */
record GridWiring(Rules rules, Size.Grid size, @Nullable Bits holes, boolean chased) implements Wiring {
    @Override
    public int colours() {
        return rules.colours();
    }

    @Override
    public int lamps() {
        return size.cells();
    }

    @Override
    public int switches() {
        return size.cells();
    }

    @Override
    public <T> T withEquations(Function<Equations, T> use) {
        return chased ? use.apply(ChasedGridCache.of(size)) : Wiring.super.withEquations(use);
    }

    private boolean isCell(int place) {
        return holes == null || holes.bit(place) == 0;
    }

    @Override
    public int @Nullable [] reach(int place) {
        int rows = size.rows();
        int columns = size.columns();
        int row = place / columns;
        int column = place % columns;
        if (!isCell(place)) {
            return null;
        }
        if (!(rules.press() instanceof PressShape.Pattern pattern)) {
            IntStream across = IntStream.range(row * columns, (row + 1) * columns);
            IntStream down =
                    IntStream.range(0, rows).filter(other -> other != row).map(other -> other * columns + column);
            return IntStream.concat(across, down).filter(this::isCell).toArray();
        }
        int[] reached = new int[pattern.offsets().size()];
        int count = 0;
        for (PressShape.Offset offset : pattern.offsets()) {
            int toRow = Math.floorMod(row + offset.down(), rows);
            int toColumn = Math.floorMod(column + offset.right(), columns);
            boolean wrapped = toRow != row + offset.down() || toColumn != column + offset.right();
            if (wrapped && rules.edges() == Rules.Edges.INSIDE) {
                return null;
            } else if ((!wrapped || rules.edges() == Rules.Edges.WRAP) && isCell(toRow * columns + toColumn)) {
                reached[count++] = toRow * columns + toColumn;
            }
        }
        return Arrays.copyOf(reached, count);
    }
}
