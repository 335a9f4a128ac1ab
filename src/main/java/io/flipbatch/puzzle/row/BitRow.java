package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;

/**
 * A start row and a target row with one bit for each cell. It is used by the two row puzzles that have two colours:
 * bulbs (off or on) and Othello (white or black).
 */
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
