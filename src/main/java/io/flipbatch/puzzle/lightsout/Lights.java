package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Size;
import org.jspecify.annotations.Nullable;

/** A Lights Out instance: its starting lights, and the cells that have to change. */
record Lights(Grid lit, Grid changes) implements Instance {
    @Override
    public Size size() {
        return lit.size();
    }

    @Override
    public Outcome solve(long effort) {
        Shape shape = Shapes.of(changes.size());
        boolean turned = shape.size().rows() != changes.size().rows();
        Grid anyTaps = shape.anySolution(turned ? changes.transposed() : changes);
        if (anyTaps == null) {
            return Outcome.UNSOLVABLE;
        }
        Grid fewest = needsNoSearch(shape, anyTaps) ? anyTaps : shape.lightest(anyTaps, effort);
        if (fewest == null) {
            return Outcome.UNPROVEN;
        }
        Bits taps = (turned ? fewest.transposed() : fewest).cells();
        return new Outcome.Solved(taps.count(), () -> taps.ones().mapToObj(cell -> Tap.at(cell, size())));
    }

    /** Whether a solution is the only one, or as short as five changed cells for each tap allow. */
    private boolean needsNoSearch(Shape shape, Grid taps) {
        return shape.nullity() == 0 || taps.cells().count() == (changes.cells().count() + 4) / 5;
    }

    @Override
    public Board start() {
        return new Board(size(), LightsOut.SYMBOLS, lit.cells()::bit);
    }

    @Override
    public boolean isGoal(Board board) {
        return board.matches(i -> lit.cells().bit(i) ^ changes.cells().bit(i));
    }

    @Override
    public @Nullable Move moveAt(int cell) {
        return cell >= 0 && cell < size().cells() ? Tap.at(cell, size()) : null;
    }
}
