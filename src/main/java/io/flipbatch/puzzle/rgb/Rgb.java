package io.flipbatch.puzzle.rgb;

import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.rules.Rules;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A row of {@code R}, {@code G} and {@code B} is to be made all one colour. */
public final class Rgb extends Puzzle {
    public static final Rgb PUZZLE = new Rgb();

    public static final String SYMBOLS = "RGB";
    private static final BitPacker RED = new BitPacker(SYMBOLS, 'B', 'R');
    private static final BitPacker GREEN = new BitPacker(SYMBOLS, 'B', 'G');

    private Rgb() {
        super("rgb", SYMBOLS, Target.NONE, new Size.Row(BulbPress.WIDTH));
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        int bulbs = start.size().cells();
        if (bulbs < BulbPress.WIDTH) {
            String reason = "start has " + Words.count(bulbs, "bulb") + "; rgb needs at least " + BulbPress.WIDTH;
            throw new BadRecord(Cause.OUT_OF_RANGE, Role.START, reason);
        }
        return new ColourRow(start.plane(0), start.plane(1));
    }

    @Override
    public @Nullable Instance packUsual(Span start, Span target) {
        Bits reds = start.pack(RED);
        Bits greens = start.pack(GREEN);
        // A W has the bits of both R and G, and passes for each.
        return reds == null || greens == null || reds.intersects(greens) || start.length() < BulbPress.WIDTH
                ? null
                : new ColourRow(reds, greens);
    }

    @Override
    public List<Integer> shades() {
        return List.of(0xc93434, 0x1f7f42, 0x2f5fd0);
    }

    /** These rules name a press by the middle one of its three bulbs, and rgb's own moves by the first. */
    @Override
    public Optional<Rules> rules() {
        return Optional.of(
                Rules.drawn("111").withColours(3).withEdges(Rules.Edges.INSIDE).withGoal(Rules.Goal.UNIFORM));
    }

    @Override
    public double solutionCount(Size size) {
        return 1;
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        return size.cells() % 3 == 0 ? 8.0 / 9 : 2.0 / 3;
    }

    @Override
    public Setup solvable(Size size, Random random) {
        int colour = random.nextInt(3);
        Board board = new Board(size, SYMBOLS, i -> colour);
        for (int i = 0; i + BulbPress.WIDTH <= size.cells(); i++) {
            for (int times = random.nextInt(3); times > 0; times--) {
                new BulbPress(i).playOn(board);
            }
        }
        return new Setup(size, board.toString(), "");
    }

    /**
     * A press adds 1 to the colour sum of each residue class of indexes modulo 3. The class of index 1 is always as
     * large as another, so in a solvable row their sums agree, and changing one of its bulbs leaves no solution.
     */
    @Override
    public Setup spoil(Setup solvable, Random random) {
        Board board = Board.of(solvable.size(), SYMBOLS, solvable.start());
        int bulb = 3 * random.nextInt((solvable.size().cells() + 1) / 3) + 1;
        for (int times = 1 + random.nextInt(2); times > 0; times--) {
            board.advance(bulb);
        }
        return solvable.withStart(board.toString());
    }
}
