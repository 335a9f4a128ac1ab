package io.flipbatch.puzzle.row;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.SwitchPuzzle;
import io.flipbatch.puzzle.Symmetry;
import io.flipbatch.puzzle.lightsout.LightsOut;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The rules of Baekjoon 2138, bulbs and switches. A row of bulbs, written {@code 0} for off and {@code 1} for on, must
 * be turned into a target row with the fewest presses. Each bulb has a switch, which toggles that bulb and its
 * neighbours on both sides. {@link BulbRow} is the solver.
 */
public final class Bulbs extends SwitchPuzzle {
    public static final Bulbs PUZZLE = new Bulbs();

    public static final String SYMBOLS = "01";
    private static final BitPacker LIT = new BitPacker(SYMBOLS, '0', '1');

    private Bulbs() {
        super("bulbs", SYMBOLS, Target.REQUIRED, new Size.Row(1), Ending.DARK);
    }

    @Override
    public Instance of(Board start, @Nullable Board target) {
        return new BulbRow(start.cellsInState(1), requireNonNull(target).cellsInState(1));
    }

    @Override
    public @Nullable Instance readUsualEncoding(Span start, Span target) {
        Bits from = start.pack(LIT);
        Bits to = target.pack(LIT);
        return from != null && to != null && from.length() == to.length() ? new BulbRow(from, to) : null;
    }

    /**
     * Returns which bulbs each switch toggles. A row of bulbs behaves exactly like a Lights Out grid with one row, so
     * the Lights Out code is reused.
     */
    @Override
    protected Wiring createWiring(Size size, @Nullable Bits holes) {
        return LightsOut.PUZZLE.wiring(new Size.Grid(1, size.cells())).orElseThrow();
    }

    @Override
    public Move moveAt(Size size, int number) {
        return RowPress.around(number);
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY, Symmetry.LEFT_RIGHT);
    }

    /**
     * Returns the fraction of starting rows that have no solution. It is one half for the lengths 2, 5, 8 and so on,
     * and 0 for all other lengths (see {@link BulbRow#solve}). The inherited method gives the same result, but is
     * slower because it builds equations for each length.
     */
    @Override
    public double randomUnsolvableRate(Size size) {
        return size.cells() % 3 == 2 ? 0.5 : 0;
    }

    /**
     * Makes a solvable row unsolvable by toggling one bulb. The row's length must be 2, 5, 8 and so on.
     *
     * <p>Mark the bulbs in the pattern {@code XX.XX.XX}, and count the marked bulbs that are lit. Every switch toggles
     * exactly two marked bulbs, so presses never change whether the count is even or odd. Toggling a single marked bulb
     * does change that, and so the target can no longer be reached.
     */
    @Override
    protected void makeUnsolvable(Board start, Random random) {
        start.advance(3 * random.nextInt(start.size().cells() / 3 + 1) + random.nextInt(2));
    }
}
