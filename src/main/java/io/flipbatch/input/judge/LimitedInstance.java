package io.flipbatch.input.judge;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import org.jspecify.annotations.Nullable;

/** An instance of a problem in which a minimum above {@code mostMoves} counts as no solution. */
record LimitedInstance(Instance whole, int mostMoves) implements Instance {
    @Override
    public Outcome solve(long effort) {
        Outcome outcome = whole.solve(effort);
        return outcome.answer().orElse(-1) > mostMoves ? Outcome.UNSOLVABLE : outcome;
    }

    @Override
    public Puzzle puzzle() {
        return whole.puzzle();
    }

    @Override
    public Size size() {
        return whole.size();
    }

    @Override
    public Board start() {
        return whole.start();
    }

    @Override
    public boolean hasTarget() {
        return whole.hasTarget();
    }

    @Override
    public Board goal() {
        return whole.goal();
    }

    @Override
    public boolean isGoal(Board board) {
        return whole.isGoal(board);
    }

    @Override
    public @Nullable Move moveAt(int cell) {
        return whole.moveAt(cell);
    }

    @Override
    public @Nullable Move moveAt(int cell, int other) {
        return whole.moveAt(cell, other);
    }
}
