package io.flipbatch.puzzle.bulbs;

import static java.util.Objects.requireNonNull;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.rules.Rules;
import io.flipbatch.text.Span;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A row of {@code 0} and {@code 1} is to be switched into a target row. */
public final class Bulbs extends Puzzle {
    public static final Bulbs PUZZLE = new Bulbs();

    public static final String SYMBOLS = "01";
    private static final BitPacker LIT = new BitPacker(SYMBOLS, '0', '1');

    private Bulbs() {
        super("bulbs", SYMBOLS, Target.REQUIRED, new Size.Row(1));
    }

    @Override
    public Instance of(Board start, @Nullable Board target) {
        return new BulbRow(start.plane(1), requireNonNull(target).plane(1));
    }

    @Override
    public @Nullable Instance packUsual(Span start, Span target) {
        Bits from = start.pack(LIT);
        Bits to = target.pack(LIT);
        return from != null && to != null && from.length() == to.length() ? new BulbRow(from, to) : null;
    }

    @Override
    public Optional<Rules> rules() {
        return Optional.of(Rules.CLASSIC);
    }

    @Override
    public double solutionCount(Size size) {
        return size.cells() % 3 == 2 ? 2 : 1;
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        return size.cells() % 3 == 2 ? 0.5 : 0;
    }

    @Override
    public Setup solvable(Size size, Random random) {
        Board board = Board.random(size, SYMBOLS, random);
        String start = board.toString();
        for (int i = 0; i < size.cells(); i++) {
            if (random.nextBoolean()) {
                new Switch(i).playOn(board);
            }
        }
        return new Setup(size, start, board.toString());
    }

    /**
     * Where N mod 3 = 2, every switch toggles exactly two of the bulbs whose index is not 2 modulo 3. So the parity
     * of those bulbs never changes, and toggling one alone leaves no solution.
     */
    @Override
    public Setup spoil(Setup solvable, Random random) {
        Board board = Board.of(solvable.size(), SYMBOLS, solvable.start());
        board.advance(3 * random.nextInt(solvable.size().cells() / 3 + 1) + random.nextInt(2));
        return solvable.withStart(board.toString());
    }
}
