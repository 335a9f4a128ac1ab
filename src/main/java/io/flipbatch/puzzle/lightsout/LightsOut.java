package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Kernel;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.SwitchPuzzle;
import io.flipbatch.puzzle.Symmetry;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Lights Out and its variants. Two colours are spelt {@code #} (dark) and {@code O} (lit), and more as digits.
 */
public final class LightsOut extends SwitchPuzzle {
    public static final String SYMBOLS = "#O";

    /** The classic puzzle. */
    public static final LightsOut PUZZLE = new LightsOut(Rules.CLASSIC);

    private final Rules rules;
    /** Whether presses act as in the classic puzzle, whatever the goal. */
    private final boolean classic;

    public LightsOut(Rules rules) {
        super(
                "lights-out" + rules.suffix(),
                rules.colours() == 2 ? SYMBOLS : "012345678".substring(0, rules.colours()),
                Target.OPTIONAL,
                new Size.Grid(1, 1),
                rules.goal());
        this.rules = rules;
        classic = rules.withGoal(Ending.DARK).suffix().isEmpty();
    }

    @Override
    protected Wiring wire(Size size, @Nullable Bits holes) {
        return new GridWiring(rules, size.asGrid(), holes, classic && holes == null);
    }

    @Override
    public @Nullable Move moveAt(Size size, int number) {
        CellPress press = CellPress.at(rules, number, size);
        return press.fits(size) ? press : null;
    }

    @Override
    public List<Symmetry> symmetries() {
        return Arrays.stream(Symmetry.values())
                .filter(rules.press()::isUnchangedBy)
                .toList();
    }

    @Override
    public Puzzle withColours(int colours) throws BadRecord {
        if (colours < 2 || colours > Rules.MOST_COLOURS) {
            throw new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    null,
                    "a board has 2 to " + Rules.MOST_COLOURS + " colours, not " + colours);
        }
        return colours == rules.colours() ? this : new LightsOut(rules.withColours(colours));
    }

    @Override
    public boolean takesOtherSymbols() {
        return true;
    }

    @Override
    public List<Puzzle> similar() {
        return rules.withOneWordChanged().stream().<Puzzle>map(LightsOut::new).toList();
    }

    @Override
    public int mostCells() {
        return classic ? super.mostCells() : Wiring.MOST_FACTORED;
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        Size.Grid size = start.size().asGrid();
        if (size.cells() > Wiring.MOST_FACTORED && (!classic || start.hasHoles())) {
            String reason = "start is " + size + "; a board " + (classic ? "with holes" : "of " + name())
                    + " has at most " + Phrases.count(Wiring.MOST_FACTORED, "cell");
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.START, reason);
        }
        return super.of(start, target);
    }

    @Override
    public @Nullable Instance packUsual(Span start, Span target) {
        return packFlat(NestedLists.flattened(start), NestedLists.flattened(target));
    }

    private @Nullable Instance packFlat(Span start, Span target) {
        Size.Grid size = GridPacker.size(start);
        if (size == null
                || size.cells() > mostCells()
                || (!target.isEmpty() && !size.equals(GridPacker.size(target)))) {
            return null;
        }
        long[] from = GridPacker.pack(start, size, rules.colours());
        long[] to = target.isEmpty() ? null : GridPacker.pack(target, size, rules.colours());
        return from == null || (to == null && !target.isEmpty()) ? null : packed(size, from, to);
    }

    /** No press changes the parity of a quiet pattern's cells on a classic board, so one of them alone spoils it. */
    @Override
    protected void spoil(Board start, Random random) {
        if (!classic) {
            super.spoil(start, random);
            return;
        }
        Kernel kernel = ChasedGridCache.of(start.size().asGrid()).kernel();
        int[] cells = Modulus.of(2)
                .places(kernel.pattern(random.nextInt(kernel.nullity())))
                .toArray();
        start.advance(cells[random.nextInt(cells.length)]);
    }
}
