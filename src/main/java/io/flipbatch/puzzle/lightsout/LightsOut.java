package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A grid of {@code O} (lit) and {@code #} (dark) is to be made dark, or equal to a target. */
public final class LightsOut extends Puzzle {
    public static final LightsOut PUZZLE = new LightsOut();

    public static final String SYMBOLS = "#O";

    private LightsOut() {
        super("lights-out", SYMBOLS, Target.OPTIONAL, new Size.Grid(1, 1));
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        if (start.hasHoles()) {
            throw new BadRecord(Cause.BAD_SYMBOL, Role.START, "start has holes, which " + name() + " does not allow");
        }
        Size.Grid size = start.size().asGrid();
        return lights(new Grid(size, start.plane(1)), target == null ? null : new Grid(size, target.plane(1)));
    }

    @Override
    public @Nullable Instance packUsual(Span start, Span target) {
        Grid from = GridPacker.pack(start);
        if (from == null || target.isEmpty()) {
            return from == null ? null : lights(from, null);
        }
        Grid to = GridPacker.pack(target);
        return to != null && to.size().equals(from.size()) ? lights(from, to) : null;
    }

    private static Lights lights(Grid from, @Nullable Grid to) {
        return new Lights(
                from, to == null ? from : new Grid(from.size(), from.cells().xor(to.cells())));
    }

    /** The number of independent ways to tap a board of this size without changing it. */
    public static int nullity(Size.Grid size) {
        return Shapes.of(size).nullity();
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        return 1 - Math.scalb(1.0, -nullity(size.asGrid()));
    }

    @Override
    public Setup solvable(Size size, Random random) {
        Board board = new Board(size, SYMBOLS, i -> 0);
        for (int i = 0; i < size.cells(); i++) {
            if (random.nextBoolean()) {
                Tap.at(i, size).playOn(board);
            }
        }
        return new Setup(size, board.toString(), "");
    }

    /**
     * A quiet pattern toggles every cell an even number of times, so by symmetry every tap toggles an even number of
     * the pattern's cells. Toggling one of them alone leaves no solution.
     */
    @Override
    public Setup spoil(Setup solvable, Random random) {
        Size.Grid size = solvable.size().asGrid();
        Shape shape = Shapes.of(size);
        Grid quiet = shape.quietPattern(random.nextInt(shape.nullity()));
        int[] cells = (quiet.size().equals(size) ? quiet : quiet.transposed())
                .cells()
                .ones()
                .toArray();
        Board board = Board.of(size, SYMBOLS, solvable.start());
        board.advance(cells[random.nextInt(cells.length)]);
        return solvable.withStart(board.toString());
    }
}
