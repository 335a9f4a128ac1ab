package io.flipbatch.puzzle;

import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle in which each move is the press of a switch. A subclass says how a board is wired, and what a move does by
 * the plain rules; solving and counting follow from the wiring.
 */
public abstract class SwitchPuzzle extends Puzzle {
    private final Ending ending;

    protected SwitchPuzzle(String name, String symbols, Target target, Size smallest, Ending ending) {
        super(name, symbols, target, smallest);
        this.ending = ending;
    }

    protected SwitchPuzzle(SwitchPuzzle other) {
        super(other);
        ending = other.ending;
    }

    /**
     * The wiring of a board, whose lamps are its cells and whose switches have the numbers of its moves.
     *
     * @param holes a bit for each place, set where it has no cell; or null if there are no holes
     */
    protected abstract Wiring wire(Size size, @Nullable Bits holes);

    protected final Ending ending() {
        return ending;
    }

    @Override
    public final int[] goalColours() {
        return targetRule() == Target.REQUIRED
                ? new int[0]
                : ending.colours(symbols().length());
    }

    @Override
    public final Optional<Wiring> wiring(Size size) {
        return Optional.of(wire(size, null));
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        return board(start, target);
    }

    /** The instance that takes over this start and target, which are vectors of the wiring's modulus. */
    protected final Instance packed(Size size, long[] start, long @Nullable [] target) {
        return new SwitchInstance(this, size, wire(size, null), start, target);
    }

    private SwitchInstance board(Board start, @Nullable Board target) {
        Wiring wiring = wire(start.size(), start.hasHoles() ? start.plane(Board.HOLE) : null);
        return new SwitchInstance(this, start.size(), wiring, vector(start), target == null ? null : vector(target));
    }

    private static long[] vector(Board board) {
        return Modulus.of(board.symbols().length())
                .vector(board.size().cells(), cell -> Math.max(0, board.state(cell)));
    }

    @Override
    final Optional<Solutions> solutions(Board start, @Nullable Board goal) {
        return board(start, goal).solutions();
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        return 1 - wire(size, null).withEquations(equations -> equations.solvableShare(goalColours().length > 1));
    }
}
