package io.flipbatch.puzzle;

import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle in which each move presses a switch, and each press changes a fixed set of cells to their next colour. The
 * order of presses does not matter, so linear algebra can solve any such puzzle and count its solutions.
 *
 * <p>A subclass describes its moves twice. Its {@link Wiring} is what the solver uses. Its {@link Move} objects play
 * one move at a time on a {@link Board}, and are used to check the solver's solutions.
 */
public abstract class SwitchPuzzle extends Puzzle {

    protected SwitchPuzzle(String name, String symbols, Target target, Size smallest, Ending ending) {
        super(name, symbols, target, smallest, ending);
    }

    protected SwitchPuzzle(SwitchPuzzle other) {
        super(other);
    }

    /**
     * Tells the solver which cells each switch changes. In the returned {@link Wiring}, lamp i must be cell i of the
     * board, and switch i must be move i of this puzzle.
     *
     * @param holes one bit for each position, which is 1 where the board has no cell; or null if no cell is missing
     */
    protected abstract Wiring createWiring(Size size, @Nullable Bits holes);

    @Override
    public final Optional<Wiring> wiring(Size size) {
        return Optional.of(createWiring(size, null));
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        return instance(start, target);
    }

    /**
     * Creates an instance without building {@link Board} objects first. Each array holds the colours of a board, with
     * several cells in each {@code long}, as {@link Modulus} defines. The arrays are not copied.
     */
    protected final Instance packed(Size size, long[] start, long @Nullable [] target) {
        return new SwitchInstance(this, size, createWiring(size, null), start, target);
    }

    private SwitchInstance instance(Board start, @Nullable Board target) {
        Wiring wiring = createWiring(start.size(), start.hasHoles() ? start.cellsInState(Board.HOLE) : null);
        return new SwitchInstance(this, start.size(), wiring, vector(start), target == null ? null : vector(target));
    }

    /** Packs the colours of a board into longs for the solver. A position that has no cell is stored as 0. */
    private static long[] vector(Board board) {
        return Modulus.of(board.symbols().length())
                .vector(board.size().cells(), cell -> Math.max(0, board.state(cell)));
    }

    @Override
    final Optional<Solutions> solutions(Board start, @Nullable Board goal) {
        return instance(start, goal).solutions();
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        boolean acceptsAnyColour = goalColours().length > 1;
        return 1 - createWiring(size, null).withEquations(equations -> equations.solvableShare(acceptsAnyColour));
    }
}
