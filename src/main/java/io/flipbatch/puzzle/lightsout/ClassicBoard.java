package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.rules.Rules;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board of two colours with the classic press and edges, and no holes. The chase solves it, whatever its goal.
 *
 * @param target null if the puzzle's goal holds
 */
record ClassicBoard(
        LightsOut puzzle,
        Size.Grid size,
        Bits lit,
        @Nullable Bits target) implements Instance {
    @Override
    public Outcome solve(long effort) {
        return solve(effort, share -> {});
    }

    @Override
    public Outcome solve(long effort, DoubleConsumer progress) {
        if (!isUniform()) {
            return solve(changes(), effort, progress);
        }
        Bits nearer = 2 * lit.count() <= size.cells() ? lit : lit.not();
        Bits farther = nearer.not();
        Outcome first = solve(nearer, effort, share -> progress.accept(share / 2));
        return first instanceof Outcome.Solved solved && solved.minimum() <= lowerBound(farther)
                ? first
                : Outcome.either(first, solve(farther, effort, share -> progress.accept((1 + share) / 2)));
    }

    /** A press changes five cells at most. */
    private static int lowerBound(Bits changes) {
        return (changes.count() + 4) / 5;
    }

    private boolean isUniform() {
        return target == null && puzzle.goal() == Rules.Goal.UNIFORM;
    }

    /** The cells that differ from the {@link #goal}. */
    private Bits changes() {
        if (target != null) {
            return lit.xor(target);
        }
        return puzzle.goal() == Rules.Goal.LIT ? lit.not() : lit;
    }

    private Outcome solve(Bits changes, long effort, DoubleConsumer progress) {
        Shape shape = Shapes.of(size);
        Grid anyPresses = shape.anySolution(new Grid(size, changes).as(shape.size()));
        if (anyPresses == null) {
            return Outcome.UNSOLVABLE;
        }
        boolean proven = shape.nullity() == 0 || anyPresses.cells().count() == lowerBound(changes);
        Grid fewest = proven ? anyPresses : shape.lightest(anyPresses, effort, progress);
        if (fewest == null) {
            return Outcome.Unproven.needing(shape.stepsNeeded(effort));
        }
        Bits presses = fewest.as(size).cells();
        return new Outcome.Solved(presses.count(), () -> presses.ones().mapToObj(this::press));
    }

    @Override
    public Stream<int[]> solutions() {
        Shape shape = Shapes.of(size);
        return (isUniform() ? Stream.of(lit, lit.not()) : Stream.of(changes()))
                .flatMap(changes -> shape.allSolutions(new Grid(size, changes).as(shape.size())))
                .map(presses -> IntStream.range(0, size.cells())
                        .map(presses.as(size).cells()::bit)
                        .toArray());
    }

    @Override
    public Board start() {
        return new Board(size, LightsOut.SYMBOLS, lit::bit);
    }

    @Override
    public boolean hasTarget() {
        return target != null;
    }

    @Override
    public Board goal() {
        return new Board(size, LightsOut.SYMBOLS, lit.xor(changes())::bit);
    }

    @Override
    public boolean isGoal(Board board) {
        return target != null ? board.matches(target::bit) : puzzle.isGoal(board);
    }

    @Override
    public @Nullable Move moveAt(int cell) {
        return cell >= 0 && cell < size.cells() ? press(cell) : null;
    }

    private Move press(int cell) {
        return CellPress.at(Rules.CLASSIC, cell, size);
    }
}
