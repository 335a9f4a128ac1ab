package io.flipbatch.puzzle;

import static java.util.Objects.requireNonNull;

import io.flipbatch.algebra.Coset;
import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Minimum;
import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board of a puzzle like Lights Out, where each switch changes a fixed set of cells. It is solved as a system of
 * linear equations. Each cell gives one equation, and each unknown says how often one switch is pressed.
 *
 * <p>The start ({@code from}) and the target ({@code to}) are stored with several cells in each {@code long}, as {@link
 * Modulus} defines. A position where the grid has no cell is stored as 0.
 */
@SuppressWarnings("ArrayRecordComponent")
record SwitchInstance(SwitchPuzzle puzzle, Size size, Wiring wiring, long[] from, long @Nullable [] to)
        implements Instance {
    @Override
    public Board start() {
        return board(from);
    }

    @Override
    public @Nullable Board target() {
        return to == null ? null : board(to);
    }

    private Board board(long[] colours) {
        Modulus modulus = wiring.modulus();
        return new Board(size, puzzle.symbols(), cell -> wiring.isHole(cell) ? Board.HOLE : modulus.get(colours, cell));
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
        if (to != null) {
            return equations.solve(modulus.difference(from, to, 1));
        }
        return switch (puzzle.ending()) {
            case DARK -> equations.solve(from);
            case LIT -> equations.solve(modulus.difference(from, wiring.uniformVector(modulus.value() - 1), 1));
            case UNIFORM -> equations.solveForAnyColour(from, wiring.uniformVector(1));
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
        boolean targetReplacesUniformGoal = isUniformGoal && to != null;
        if (wiring.holes() == null && !targetReplacesUniformGoal) {
            return OptionalDouble.empty();
        }
        boolean acceptsAnyColour = isUniformGoal && to == null;
        return OptionalDouble.of(1 - wiring.withEquations(equations -> equations.solvableShare(acceptsAnyColour)));
    }

    @Override
    public @Nullable Move moveAt(int number) {
        Move move = Instance.super.moveAt(number);
        boolean pressesHole =
                move != null && wiring.holes() != null && move.cells(size).anyMatch(wiring::isHole);
        return pressesHole ? null : move;
    }
}
