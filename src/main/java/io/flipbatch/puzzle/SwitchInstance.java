package io.flipbatch.puzzle;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Coset;
import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Minimum;
import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board of a puzzle like Lights Out, where each switch changes a fixed set of cells. It is solved as a system of
 * linear equations. Each cell gives one equation, and each unknown says how often one switch is pressed.
 *
 * <p>The start and the target are stored with several cells in each {@code long}, as {@link Modulus} defines. A
 * position where the grid has no cell is stored as 0.
 */
final class SwitchInstance implements Instance {
    private final SwitchPuzzle puzzle;
    private final Size size;
    private final Wiring wiring;
    private final long[] start;
    private final long @Nullable [] target;

    SwitchInstance(SwitchPuzzle puzzle, Size size, Wiring wiring, long[] start, long @Nullable [] target) {
        this.puzzle = puzzle;
        this.size = size;
        this.wiring = wiring;
        this.start = start;
        this.target = target;
    }

    @Override
    public Puzzle puzzle() {
        return puzzle;
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public Board start() {
        return board(start);
    }

    @Override
    public @Nullable Board target() {
        return target == null ? null : board(target);
    }

    private Board board(long[] colours) {
        Modulus modulus = wiring.modulus();
        return new Board(size, puzzle.symbols(), cell -> isHole(cell) ? Board.HOLE : modulus.get(colours, cell));
    }

    private boolean isHole(int cell) {
        Bits holes = wiring.holes();
        return holes != null && holes.bit(cell) == 1;
    }

    @Override
    public Outcome solve(long effort) {
        return solve(effort, share -> {});
    }

    @Override
    public Outcome solve(long effort, DoubleConsumer progress) {
        return wiring.withEquations(equations -> solutions(equations) instanceof Coset coset
                ? outcome(coset.minimum(effort, progress))
                : Outcome.UNSOLVABLE);
    }

    @Override
    public Optional<Solutions> solutions() {
        return Optional.of(wiring.withEquations(this::solutions));
    }

    private Solutions solutions(Equations equations) {
        Modulus modulus = equations.modulus();
        if (target != null) {
            return equations.solve(modulus.difference(start, target, 1));
        }
        return switch (puzzle.ending()) {
            case DARK -> equations.solve(start);
            case LIT -> equations.solve(modulus.difference(start, wiring.uniformVector(modulus.value() - 1), 1));
            case UNIFORM -> equations.solveForAnyColour(start, wiring.uniformVector(1));
        };
    }

    private Outcome outcome(Minimum minimum) {
        if (minimum instanceof Minimum.Proven proven) {
            return new Outcome.Solved(proven.count(), () -> moves(proven.presses()));
        }
        Minimum.Unproven bounds = (Minimum.Unproven) minimum;
        return Outcome.Unproven.needing(bounds.lowerBound(), bounds.upperBound(), bounds.steps());
    }

    private Stream<Move> moves(long[] presses) {
        return wiring.modulus()
                .indexesWithRepeats(presses)
                .mapToObj(number -> requireNonNull(puzzle.moveAt(size, number)));
    }

    @Override
    public OptionalDouble specificUnsolvableRate() {
        boolean isUniformGoal = puzzle.ending() == Ending.UNIFORM;
        boolean targetReplacesUniformGoal = isUniformGoal && target != null;
        if (wiring.holes() == null && !targetReplacesUniformGoal) {
            return OptionalDouble.empty();
        }
        boolean acceptsAnyColour = isUniformGoal && target == null;
        return OptionalDouble.of(1 - wiring.withEquations(equations -> equations.solvableShare(acceptsAnyColour)));
    }

    @Override
    public @Nullable Move moveAt(int number) {
        Move move = Instance.super.moveAt(number);
        boolean pressesHole =
                move != null && wiring.holes() != null && move.cells(size).anyMatch(this::isHole);
        return pressesHole ? null : move;
    }
}
