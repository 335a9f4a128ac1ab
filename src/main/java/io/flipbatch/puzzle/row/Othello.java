package io.flipbatch.puzzle.row;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.Symmetry;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The rules of Baekjoon 13413, Othello rearrangement. A row of pieces, written {@code W} for white and {@code B} for
 * black, must be turned into a target row with the fewest moves. A move either swaps any two pieces or flips one piece.
 * {@link PieceRow} is the solver.
 */
public final class Othello extends Puzzle {
    public static final Othello PUZZLE = new Othello();

    public static final String SYMBOLS = "WB";
    private static final BitPacker BLACK = new BitPacker(SYMBOLS, 'W', 'B');

    private Othello() {
        super("othello", SYMBOLS, Target.REQUIRED, new Size.Row(1), Ending.DARK);
    }

    @Override
    public Instance of(Board start, @Nullable Board target) {
        return new PieceRow(start.cellsInState(1), requireNonNull(target).cellsInState(1));
    }

    @Override
    public @Nullable Instance readUsualEncoding(Span start, Span target) {
        Bits from = start.pack(BLACK);
        Bits to = target.pack(BLACK);
        return from != null && to != null && from.length() == to.length() ? new PieceRow(from, to) : null;
    }

    @Override
    public List<Integer> pictureColours() {
        return List.of(0xffffff, 0x2c3240);
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY, Symmetry.LEFT_RIGHT);
    }

    @Override
    public Move moveAt(Size size, int number) {
        return new Flip(number);
    }

    @Override
    public List<String> notations() {
        return List.of("f#", "s#-#");
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        return 0;
    }

    /** Returns a completely random row, because flips can turn any row into any other row. */
    @Override
    protected Board scrambled(Board from, Random random) {
        return Board.random(from.size(), SYMBOLS, random);
    }
}
