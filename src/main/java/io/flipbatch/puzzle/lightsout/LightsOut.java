package io.flipbatch.puzzle.lightsout;

import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.linear.PressSystem;
import io.flipbatch.puzzle.linear.Wiring;
import io.flipbatch.puzzle.rules.Rules;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lights Out and its variants. Two colours are spelt {@code #} (dark) and {@code O} (lit), and more as digits.
 *
 * <p>A board that the chase can solve becomes a {@link ClassicBoard}, and any other a {@link VariantBoard}.
 */
public final class LightsOut extends Puzzle {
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
                new Size.Grid(1, 1));
        this.rules = rules;
        classic = rules.withGoal(Rules.Goal.DARK).suffix().isEmpty();
    }

    @Override
    public Optional<Rules> rules() {
        return Optional.of(rules);
    }

    @Override
    public Puzzle withColours(int colours) throws BadRecord {
        if (colours < 2 || colours > Rules.MOST_COLOURS) {
            throw new BadRecord(
                    Cause.OUT_OF_RANGE, null, "a board has 2 to " + Rules.MOST_COLOURS + " colours, not " + colours);
        }
        return colours == rules.colours() ? this : new LightsOut(rules.withColours(colours));
    }

    @Override
    public List<Puzzle> similar() {
        return rules.withOneWordChanged().stream().<Puzzle>map(LightsOut::new).toList();
    }

    @Override
    public int mostCells() {
        return classic ? super.mostCells() : Wiring.MOST_CELLS;
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        Size.Grid size = start.size().asGrid();
        if (classic && !start.hasHoles()) {
            return new ClassicBoard(this, size, start.plane(1), target == null ? null : target.plane(1));
        }
        if (size.cells() > Wiring.MOST_CELLS) {
            String reason = "start is " + size + "; a board " + (classic ? "with holes" : "of " + name())
                    + " has at most " + Words.count(Wiring.MOST_CELLS, "cell");
            throw new BadRecord(Cause.OUT_OF_RANGE, Role.START, reason);
        }
        return VariantBoard.of(this, rules, start, target);
    }

    @Override
    public @Nullable Instance packUsual(Span start, Span target) {
        Size.Grid size = GridPacker.size(start);
        if (size == null
                || size.cells() > mostCells()
                || (!target.isEmpty() && !size.equals(GridPacker.size(target)))) {
            return null;
        }
        long[] from = GridPacker.pack(start, size, rules.colours());
        long[] to = target.isEmpty() ? null : GridPacker.pack(target, size, rules.colours());
        if (from == null || (to == null && !target.isEmpty())) {
            return null;
        }
        return classic
                ? new ClassicBoard(
                        this, size, Bits.wrap(from, size.cells()), to == null ? null : Bits.wrap(to, size.cells()))
                : new VariantBoard(this, wiring(size), from, to);
    }

    Rules.Goal goal() {
        return rules.goal();
    }

    /** Whether a board is at the goal that holds without a target. */
    boolean isGoal(Board board) {
        return Arrays.stream(rules.goalColours())
                .anyMatch(colour -> board.matches(place -> board.state(place) == Board.HOLE ? Board.HOLE : colour));
    }

    private Wiring wiring(Size size) {
        return new Wiring(rules, size.asGrid(), null);
    }

    @Override
    public double solutionCount(Size size) {
        return classic
                ? Math.scalb(1.0, Shapes.of(size.asGrid()).nullity())
                : wiring(size).withSystem(PressSystem::solutionCount);
    }

    /** A classic board can always go from dark to lit, so its goal does not change the rate. */
    @Override
    public double randomUnsolvableRate(Size size) {
        return classic ? 1 - 1 / solutionCount(size) : wiring(size).unsolvableRate(goal() == Rules.Goal.UNIFORM);
    }

    @Override
    public Setup solvable(Size size, Random random) {
        int[] goals = rules.goalColours();
        int goal = goals.length == 1 ? goals[0] : goals[random.nextInt(goals.length)];
        Board board = new Board(size, symbols(), cell -> goal);
        for (int cell = 0; cell < size.cells(); cell++) {
            CellPress press = CellPress.at(rules, cell, size);
            for (int times = press.fits(size) ? random.nextInt(rules.colours()) : 0; times > 0; times--) {
                press.playOn(board);
            }
        }
        return new Setup(size, board.toString(), "");
    }

    @Override
    public Setup spoil(Setup solvable, Random random) {
        Size.Grid size = solvable.size().asGrid();
        Board board = Board.of(size, symbols(), solvable.start());
        board.advance(classic ? cellOfQuietPattern(size, random) : cellThatNoPressesAdvance(size, random));
        return solvable.withStart(board.toString());
    }

    /**
     * A quiet pattern toggles every cell an even number of times, so by symmetry every press toggles an even number of
     * the pattern's cells. Toggling one of them alone leaves no solution.
     */
    private static int cellOfQuietPattern(Size.Grid size, Random random) {
        Shape shape = Shapes.of(size);
        int[] cells = shape.quietPattern(random.nextInt(shape.nullity()))
                .as(size)
                .cells()
                .ones()
                .toArray();
        return cells[random.nextInt(cells.length)];
    }

    /** If each cell could be advanced alone, every board would be solvable. So there is one that cannot. */
    private int cellThatNoPressesAdvance(Size.Grid size, Random random) {
        Wiring wiring = wiring(size);
        int[] shifts = goal() == Rules.Goal.UNIFORM ? rules.goalColours() : new int[] {0};
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, size.cells()).boxed().toList());
        Collections.shuffle(cells, random);
        return wiring.withSystem(system -> cells.stream()
                .filter(cell -> {
                    long[] alone = wiring.modulus().vector(size.cells(), other -> other == cell ? 1 : 0);
                    return Arrays.stream(shifts).allMatch(shift -> system.anySolution(alone, shift) == null);
                })
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("every " + size + " board of " + name() + " is solvable")));
    }
}
