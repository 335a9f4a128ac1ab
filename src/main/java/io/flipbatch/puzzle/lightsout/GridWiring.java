package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Sweep;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells the solvers which cells each press changes on a Lights Out board. Each cell is both a lamp and a switch, and
 * the cells are numbered row by row.
 *
 * @param holes one bit for each cell, which is set if the cell is missing; or null if the board has no holes
 * @param isClassic true if presses act as in the classic puzzle and there are no holes, so that light chasing can solve
 *     the board
 */
record GridWiring(Rules rules, Size.Grid size, @Nullable Bits holes, boolean isClassic) implements Wiring {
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
        if (isClassic) {
            return use.apply(ChasedGridCache.of(size));
        }
        PressShape.Pattern shape = rules.shapeThatMustFit();
        return shape != null && holes == null
                ? use.apply(new Sweep(modulus(), size.rows(), size.columns(), shape.runs()))
                : Wiring.super.withEquations(use);
    }

    /**
     * Returns the cells that change colour when this cell is pressed. Returns null if the cell is missing from the
     * board, or if the rules forbid the press. Takes time proportional to the size of the press shape.
     */
    @Override
    public int @Nullable [] lampsOf(int cell) {
        int rows = size.rows();
        int columns = size.columns();
        int row = cell / columns;
        int column = cell % columns;
        if (isHole(cell)) {
            return null;
        }
        if (!(rules.press() instanceof PressShape.Pattern pattern)) {
            IntStream across = IntStream.range(row * columns, (row + 1) * columns);
            IntStream down = IntStream.range(0, rows)
                    .filter(otherRow -> otherRow != row)
                    .map(otherRow -> otherRow * columns + column);
            return IntStream.concat(across, down)
                    .filter(other -> !isHole(other))
                    .toArray();
        }
        int[] reached = new int[pattern.offsets().size()];
        int count = 0;
        for (PressShape.Offset offset : pattern.offsets()) {
            int toRow = Math.floorMod(row + offset.down(), rows);
            int toColumn = Math.floorMod(column + offset.right(), columns);
            boolean crossesEdge = toRow != row + offset.down() || toColumn != column + offset.right();
            if (crossesEdge && rules.edges() == Rules.Edges.INSIDE) {
                return null;
            }
            boolean isClipped = crossesEdge && rules.edges() == Rules.Edges.CLIP;
            if (!isClipped && !isHole(toRow * columns + toColumn)) {
                reached[count++] = toRow * columns + toColumn;
            }
        }
        return Arrays.copyOf(reached, count);
    }
}
