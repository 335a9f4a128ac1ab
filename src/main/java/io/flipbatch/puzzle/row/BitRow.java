package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;

/** An instance of bulbs or Othello. Both have two colours, so the start and the target need one bit for each cell. */
sealed interface BitRow extends Instance permits BulbRow, PieceRow {
    /** Returns the starting row, with 1 for a lit bulb or a black piece. */
    Bits from();

    /** Returns the target row, with 1 for a lit bulb or a black piece. */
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
    default Board target() {
        return new Board(size(), puzzle().symbols(), to()::bit);
    }
}
