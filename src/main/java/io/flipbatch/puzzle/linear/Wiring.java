package io.flipbatch.puzzle.linear;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.memory.BoundedCache;
import io.flipbatch.puzzle.memory.MemoryBudget;
import io.flipbatch.puzzle.rules.Press;
import io.flipbatch.puzzle.rules.Rules;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides what the presses of a board do, whatever its colours.
 *
 * @param holes a bit for each place, set where it has no cell; or null if there are no holes
 */
public record Wiring(Rules rules, Size.Grid size, @Nullable Bits holes) {
    /** The most places that a board may have. Factoring takes memory by the square of this, and time by the cube. */
    public static final int MOST_CELLS = 2500;

    private static final BoundedCache<Wiring, PressSystem> SYSTEMS =
            new BoundedCache<>(16 << 20, PressSystem::new, PressSystem::bytes);

    /**
     * Hands out the wiring's system, which is factored if the cache does not have it. A system that leaves the cache
     * stays in memory while it is used, so that use is covered by a share of the budget.
     */
    public <T> T withSystem(Function<PressSystem, T> use) {
        // There is a row of two vectors for each press, and up to as much again for the kernel and its search.
        long bytes = 4L * size.cells() * modulus().wordsFor(size.cells()) * Long.BYTES;
        return MemoryBudget.holding(bytes, () -> use.apply(SYSTEMS.get(this)));
    }

    /** The share of random boards that cannot reach one given board, or if {@code uniform} any board of one colour. */
    public double unsolvableRate(boolean uniform) {
        return 1 - withSystem(system -> system.solvableShare(uniform));
    }

    public Modulus modulus() {
        return Modulus.of(rules.colours());
    }

    public boolean isCell(int place) {
        return holes == null || holes.bit(place) == 0;
    }

    /** The cells that a press at this place advances, some perhaps twice over; or null if there is no such press. */
    int @Nullable [] reach(int place) {
        int rows = size.rows();
        int columns = size.columns();
        int row = place / columns;
        int column = place % columns;
        if (!isCell(place)) {
            return null;
        }
        if (!(rules.press() instanceof Press.Pattern pattern)) {
            return IntStream.range(0, size.cells())
                    .filter(other -> isCell(other) && (other / columns == row || other % columns == column))
                    .toArray();
        }
        IntStream.Builder reached = IntStream.builder();
        for (Press.Offset offset : pattern.offsets()) {
            int toRow = Math.floorMod(row + offset.down(), rows);
            int toColumn = Math.floorMod(column + offset.right(), columns);
            boolean wrapped = toRow != row + offset.down() || toColumn != column + offset.right();
            if (!wrapped || rules.edges() == Rules.Edges.WRAP) {
                reached.add(toRow * columns + toColumn);
            } else if (rules.edges() == Rules.Edges.INSIDE) {
                return null;
            }
        }
        return reached.build().filter(this::isCell).toArray();
    }
}
