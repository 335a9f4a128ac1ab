package io.flipbatch.puzzle.row;

import io.flipbatch.algebra.WindowWiring;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.SwitchPuzzle;
import io.flipbatch.puzzle.Symmetry;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The rules of Baekjoon 30023, red, green and blue bulbs. A row of at least three bulbs, written {@code R}, {@code G}
 * and {@code B}, must become all one colour with the fewest presses. A press changes three neighbouring bulbs: red
 * becomes green, green becomes blue, and blue becomes red. {@link ColourRow} is the solver.
 */
public final class Rgb extends SwitchPuzzle {
    /** The number of neighbouring bulbs that one press changes. */
    static final int WIDTH = 3;

    public static final Rgb PUZZLE = new Rgb();

    public static final String SYMBOLS = "RGB";
    private static final BitPacker RED = new BitPacker(SYMBOLS, 'B', 'R');
    private static final BitPacker GREEN = new BitPacker(SYMBOLS, 'B', 'G');

    private Rgb() {
        super("rgb", SYMBOLS, Target.NONE, new Size.Row(WIDTH), Ending.UNIFORM);
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        int bulbs = start.size().cells();
        if (bulbs < WIDTH) {
            String reason = "start has " + Phrases.count(bulbs, "bulb") + "; rgb needs at least " + WIDTH;
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.START, reason);
        }
        return new ColourRow(start.cellsInState(0), start.cellsInState(1));
    }

    @Override
    public @Nullable Instance readUsualEncoding(Span start, Span target) {
        Bits reds = start.pack(RED);
        Bits greens = start.pack(GREEN);
        // pack() returns null for every invalid character except W. The ASCII code of W is the bitwise OR of R and G,
        // so W is read as a bulb that is both red and green. The call to intersects() catches this case.
        if (reds == null || greens == null || reds.intersects(greens) || start.length() < WIDTH) {
            return null;
        }
        return new ColourRow(reds, greens);
    }

    @Override
    public List<Integer> pictureColours() {
        return List.of(0xc93434, 0x1f7f42, 0x2f5fd0);
    }

    @Override
    protected Wiring createWiring(Size size, @Nullable Bits holes) {
        return new WindowWiring(SYMBOLS.length(), size.cells(), WIDTH);
    }

    @Override
    public @Nullable Move moveAt(Size size, int number) {
        return number + WIDTH <= size.cells() ? RowPress.startingAt(number, WIDTH) : null;
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY, Symmetry.LEFT_RIGHT);
    }

    /**
     * Makes a solvable row unsolvable by changing the colour of one bulb.
     *
     * <p>Take a row of 5 bulbs, with the colours a, b, c, d and e written as numbers modulo 3. Every press covers
     * exactly one of a and d, and exactly one of b and e. So no press changes {@code (a + d) - (b + e)}. This
     * difference is 0 when all bulbs have the same colour, so it is 0 in every solvable row. Changing b or e makes it
     * nonzero.
     *
     * <p>For any length, the method changes one of the bulbs 1, 4, 7 and so on. The same argument applies, because this
     * group is always as large as the group 0, 3, 6, ... or as the group 2, 5, 8, ...
     */
    @Override
    protected void makeUnsolvable(Board start, Random random) {
        int bulb = 3 * random.nextInt((start.size().cells() + 1) / 3) + 1;
        for (int times = 1 + random.nextInt(2); times > 0; times--) {
            start.advance(bulb);
        }
    }
}
