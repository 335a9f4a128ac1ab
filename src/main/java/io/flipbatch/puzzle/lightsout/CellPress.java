package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import java.util.stream.IntStream;

/**
 * One Lights Out move: a press of the cell at {@code row} and {@code column}, which both count from 0. It deliberately
 * shares no code with the solvers, so that playing a solution's moves is an independent check.
 */
record CellPress(Rules rules, int row, int column) implements Move {
    @Override
    public String notation() {
        return "r" + (row + 1) + "c" + (column + 1);
    }

    @Override
    public IntStream numbers(Size size) {
        return IntStream.of(row * size.columns() + column);
    }

    /**
     * Returns true if the rules allow this press. Only the {@code inside} rule forbids a press, namely one that would
     * reach past the edge of the board.
     */
    boolean fits(Size size) {
        PressShape.Pattern shape = rules.shapeThatMustFit();
        return shape == null || shape.offsets().stream().allMatch(offset -> isOnBoard(offset, size));
    }

    private boolean isOnBoard(PressShape.Offset offset, Size size) {
        int toRow = row + offset.down();
        int toColumn = column + offset.right();
        return toRow >= 0 && toRow < size.rows() && toColumn >= 0 && toColumn < size.columns();
    }

    /**
     * Changes each cell that this press reaches to its next colour, in time proportional to the number of such cells.
     *
     * @throws IllegalStateException if the pressed cell is missing from the board, or if the rules do not allow the
     *     press
     */
    @Override
    public void playOn(Board board) {
        Size size = board.size();
        int columns = size.columns();
        if (board.state(row * columns + column) == Board.HOLE || !fits(size)) {
            throw new IllegalStateException(notation() + " cannot be pressed");
        }
        if (!(rules.press() instanceof PressShape.Pattern pattern)) {
            IntStream.range(0, columns).forEach(other -> board.advance(row * columns + other));
            IntStream.range(0, size.rows())
                    .filter(other -> other != row)
                    .forEach(other -> board.advance(other * columns + column));
        } else if (rules.edges() == Rules.Edges.WRAP) {
            pattern.offsets().stream()
                    .mapToInt(offset -> Math.floorMod(row + offset.down(), size.rows()) * columns
                            + Math.floorMod(column + offset.right(), columns))
                    .distinct()
                    .forEach(board::advance);
        } else {
            for (PressShape.Offset offset : pattern.offsets()) {
                if (isOnBoard(offset, size)) {
                    board.advance((row + offset.down()) * columns + column + offset.right());
                }
            }
        }
    }
}
