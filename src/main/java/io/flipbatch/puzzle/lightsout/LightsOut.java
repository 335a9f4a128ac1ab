package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Kernel;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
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
 * The puzzle Lights Out, with classic or changed {@link Rules}. This class connects the rules to the solvers, and the
 * rest of flipbatch uses it as a {@link Puzzle}.
 *
 * <p>With two colours, a cell is written as {@code #} (dark) or {@code O} (lit). With more colours, a cell is a digit.
 */
public final class LightsOut extends SwitchPuzzle {
    public static final String SYMBOLS = "#O";

    /** The classic puzzle: a press toggles a cell and its four neighbours, and the goal is to turn all lights off. */
    public static final LightsOut PUZZLE = new LightsOut(Rules.CLASSIC);

    private final Rules rules;

    /** True if the colours, the press shape and the edges are those of the classic puzzle. The goal may differ. */
    private final boolean hasClassicPresses;

    public LightsOut(Rules rules) {
        super(
                "lights-out" + VariantName.suffix(rules),
                rules.colours() == 2 ? SYMBOLS : "012345678".substring(0, rules.colours()),
                Target.OPTIONAL,
                new Size.Grid(1, 1),
                rules.goal());
        this.rules = rules;
        hasClassicPresses = rules.hasClassicPresses();
    }

    @Override
    protected Wiring createWiring(Size size, @Nullable Bits holes) {
        return new GridWiring(rules, size.asGrid(), holes, hasClassicPresses && holes == null);
    }

    @Override
    public @Nullable Move moveAt(Size size, int number) {
        CellPress press = new CellPress(rules, number / size.columns(), number % size.columns());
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
        if (colours < 2 || colours > Rules.MAX_COLOURS) {
            throw new BadRecord(
                    FaultCode.OUT_OF_RANGE, null, "a board has 2 to " + Rules.MAX_COLOURS + " colours, not " + colours);
        }
        return colours == rules.colours() ? this : new LightsOut(rules.withColours(colours));
    }

    @Override
    public boolean takesOtherSymbols() {
        return true;
    }

    @Override
    public List<Puzzle> similarVariants() {
        return rules.withOneWordChanged().stream().<Puzzle>map(LightsOut::new).toList();
    }

    /**
     * Returns true if these rules have a solver that is fast enough for very large boards. That is so for the classic
     * presses with any goal, and for {@code lights-out+inside}. All other rules need Gaussian elimination, which is
     * slow. So does any board with holes, which the caller must check separately.
     */
    private boolean allowsLargeBoards() {
        return hasClassicPresses || rules.shapeThatMustFit() != null;
    }

    @Override
    public int mostCells() {
        return allowsLargeBoards() ? super.mostCells() : Wiring.MAX_FACTORED_SIZE;
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        Size.Grid size = start.size().asGrid();
        if (size.cells() > Wiring.MAX_FACTORED_SIZE && (!allowsLargeBoards() || start.hasHoles())) {
            String reason = "start is " + size + "; a board " + (allowsLargeBoards() ? "with holes" : "of " + name())
                    + " has at most " + Phrases.count(Wiring.MAX_FACTORED_SIZE, "cell");
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.START, reason);
        }
        return super.of(start, target);
    }

    /**
     * Parses a grid such as {@code #O/OO} or {@code [[0,1],[1,1]]} on a fast path, in O(length of the text). Returns
     * null for any other text, which the general parser then reads or rejects.
     */
    @Override
    public @Nullable Instance readUsualEncoding(Span start, Span target) {
        return packFlat(NestedLists.flattened(start), NestedLists.flattened(target));
    }

    private @Nullable Instance packFlat(Span start, Span target) {
        Size.Grid size = GridPacker.size(start);
        if (size == null || size.cells() > mostCells()) {
            return null;
        }
        long[] startCells = GridPacker.pack(start, size, rules.colours());
        if (startCells == null) {
            return null;
        }
        if (target.isEmpty()) {
            return packed(size, startCells, null);
        }
        long[] targetCells =
                size.equals(GridPacker.size(target)) ? GridPacker.pack(target, size, rules.colours()) : null;
        return targetCells == null ? null : packed(size, startCells, targetCells);
    }

    /**
     * Makes a solvable board unsolvable by changing one cell. Call this only for a size at which some boards are
     * unsolvable.
     *
     * <p>The classic rules have a shortcut that takes O(cells). A quiet pattern is a set of cells in which every press
     * toggles an even number of lights. So on a solvable board, an even number of these cells differ from the goal.
     * Toggling any one of the cells makes that number odd.
     */
    @Override
    protected void makeUnsolvable(Board start, Random random) {
        if (!hasClassicPresses) {
            super.makeUnsolvable(start, random);
            return;
        }
        Kernel kernel = ChasedGridCache.of(start.size().asGrid()).kernel();
        int[] cells = Modulus.of(2)
                .indexesWithRepeats(kernel.pattern(random.nextInt(kernel.nullity())))
                .toArray();
        start.advance(cells[random.nextInt(cells.length)]);
    }
}
