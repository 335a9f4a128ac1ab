package io.flipbatch.puzzle;

import io.flipbatch.bits.Bits;

/** An instance that is a row of two colours, and the row that it is to become. */
public interface RowPair extends Instance {
    Bits from();

    Bits to();

    @Override
    default Size size() {
        return Size.Row.of(from().length());
    }

    @Override
    default Board start() {
        return new Board(size(), puzzle().symbols(), from()::bit);
    }

    @Override
    default boolean hasTarget() {
        return true;
    }

    @Override
    default Board goal() {
        return new Board(size(), puzzle().symbols(), to()::bit);
    }

    @Override
    default boolean isGoal(Board board) {
        return board.matches(to()::bit);
    }
}
