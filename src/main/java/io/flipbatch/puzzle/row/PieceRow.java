package io.flipbatch.puzzle.row;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import java.util.Iterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solves Baekjoon 13413, Othello rearrangement, in linear time. {@link Othello} states the rules. In both rows, a bit
 * is 1 for a black piece.
 *
 * <p>Count the pieces that are white but should be black, and the pieces that are black but should be white. One move
 * fixes at most one piece of each kind, so any solution needs at least as many moves as the larger count. That many
 * moves are also enough. Swap a wrong white piece with a wrong black piece for as long as both kinds remain, and then
 * flip each piece that is still wrong.
 *
 * <p>For example, to turn WBBWW into BWBWB, two white pieces and one black piece must change. One swap and one flip do
 * that, so the answer is 2.
 */
record PieceRow(Bits from, Bits to) implements BitRow {
    @Override
    public Puzzle puzzle() {
        return Othello.PUZZLE;
    }

    @Override
    public Outcome solve(long effort) {
        int wronglyWhite = to.countWithout(from);
        int wronglyBlack = from.countWithout(to);
        int minimum = Math.max(wronglyWhite, wronglyBlack);
        return new Outcome.Solved(minimum, () -> moves(minimum));
    }

    private Stream<Move> moves(int count) {
        Bits wrong = from.xor(to);
        Iterator<Integer> whites = wrong.ones().filter(i -> from.bit(i) == 0).iterator();
        Iterator<Integer> blacks = wrong.ones().filter(i -> from.bit(i) == 1).iterator();
        return IntStream.range(0, count).mapToObj(move -> fixNext(whites, blacks));
    }

    /**
     * Returns a move that swaps the next wrong white piece with the next wrong black piece. When the wrong pieces all
     * have the same colour, the move flips the next wrong piece instead.
     *
     * @param whites the positions of the white pieces that must still become black
     * @param blacks the positions of the black pieces that must still become white
     */
    private static Move fixNext(Iterator<Integer> whites, Iterator<Integer> blacks) {
        if (!whites.hasNext() || !blacks.hasNext()) {
            return new Flip(whites.hasNext() ? whites.next() : blacks.next());
        }
        int white = whites.next();
        int black = blacks.next();
        return new Swap(Math.min(white, black), Math.max(white, black));
    }

    @Override
    public @Nullable Move moveAt(int cell, int other) {
        return hasCell(cell) && hasCell(other) && cell != other ? new Swap(cell, other) : null;
    }

    private boolean hasCell(int cell) {
        return cell >= 0 && cell < from.length();
    }
}
