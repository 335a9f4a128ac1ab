package io.flipbatch.puzzle;

import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.UnsolvabilityProof;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one puzzle, at any size. Puzzles are immutable and thread-safe, and equal if their {@link #identity} is.
 */
public abstract class Puzzle {
    /** Whether an instance has a target beside its start. */
    public enum Target {
        REQUIRED,
        OPTIONAL,
        NONE
    }

    /** Dark, lit, and then hues that differ in lightness too. */
    private static final List<Integer> SHADES =
            List.of(0x2c3240, 0xffd54d, 0xc93434, 0x2f5fd0, 0x7fd18b, 0x7b3fb3, 0xff9d4d, 0x0f6f75, 0xffffff);

    private final String name;
    private final Span nameBytes;
    private final String symbols;
    private final Target target;
    private final Size smallest;

    protected Puzzle(String name, String symbols, Target target, Size smallest) {
        this.name = name;
        this.symbols = symbols;
        this.target = target;
        this.smallest = smallest;
        nameBytes = Span.of(name);
    }

    /** A puzzle that is like another in all that the constructor takes. */
    protected Puzzle(Puzzle other) {
        name = other.name;
        symbols = other.symbols;
        target = other.target;
        smallest = other.smallest;
        nameBytes = other.nameBytes;
    }

    public final String name() {
        return name;
    }

    /** Text that two puzzles share just if they have the same moves and goal. Mostly the name says it all. */
    public String identity() {
        return name;
    }

    /** The name as bytes, ready to be copied into a row. */
    public final Span nameBytes() {
        return nameBytes;
    }

    /** The symbol of each colour, from dark upward, in upper case. */
    public final String symbols() {
        return symbols;
    }

    public final Target targetRule() {
        return target;
    }

    /** The least size that the rules allow. Its type tells whether the cells form a row or a grid. */
    public final Size smallest() {
        return smallest;
    }

    /** Whether the cells form a grid, and not a row. */
    public final boolean isGrid() {
        return smallest instanceof Size.Grid;
    }

    /** Whether the user may spell its cells in symbols of their own. */
    public boolean takesOtherSymbols() {
        return false;
    }

    /** The most cells that a board without holes may have, if the rules set a limit. */
    public int mostCells() {
        return Integer.MAX_VALUE;
    }

    /** The forms that {@link Move#notation} takes, with {@code #} for each number. */
    public List<String> notations() {
        return smallest instanceof Size.Grid ? List.of("r#c#") : List.of("#");
    }

    /** How pictures show each colour, as 0xRRGGBB. */
    public List<Integer> shades() {
        return SHADES.subList(0, symbols.length());
    }

    /** The colours of which any one, all over the board, is the goal where there is no target. */
    public int[] goalColours() {
        return target == Target.REQUIRED ? new int[0] : new int[] {0};
    }

    /** The turns and mirrors that change no answer, when applied to both start and target. The identity is first. */
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY);
    }

    /**
     * The numbers of moves run up to this. Unless a puzzle has its own, a move has that of a cell, counted row by row.
     */
    public int moveCount(Size size) {
        return size.cells();
    }

    /** The move with a number below {@link #moveCount} on a board without holes, or null if it does not fit there. */
    public abstract @Nullable Move moveAt(Size size, int number);

    /**
     * The same puzzle with so many colours.
     *
     * @throws BadRecord if it cannot have them
     */
    public Puzzle withColours(int colours) throws BadRecord {
        if (colours != symbols.length()) {
            throw new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    Role.COLOURS,
                    "colours is " + colours + ", but the puzzle is " + SafeText.quote(name));
        }
        return this;
    }

    /** The roles of which a record must fill one, since the puzzle leaves its moves to each record. Most have none. */
    public List<Role> wireRoles() {
        return List.of();
    }

    /** What has been said of the moves, for a puzzle that leaves them open. */
    public @Nullable DeclaredMoves wires() {
        return null;
    }

    public final boolean lacksWires() {
        return wires() == null && !wireRoles().isEmpty();
    }

    /**
     * The same puzzle, of the same name, with these moves.
     *
     * @throws BadRecord if it cannot have them
     */
    public Puzzle wiredBy(DeclaredMoves wires) throws BadRecord {
        throw new BadRecord(FaultCode.EXTRA_CELL, null, name + " has other moves than these");
    }

    /** For {@link BoardGenerator#wired}. */
    protected Puzzle wiredAtRandom(Size size, Random random) {
        return this;
    }

    /** The number by which users name the first move of a row, unless they say otherwise. */
    public int firstNumber() {
        return 1;
    }

    /** The puzzles for the same boards whose rules differ from this one's in one word. */
    public List<Puzzle> similar() {
        return List.of();
    }

    /** What the moves do on a board of this size without holes. Empty where they are more than presses of switches. */
    public Optional<Wiring> wiring(Size size) {
        return Optional.empty();
    }

    /** As {@link Instance#solutions}. */
    Optional<Solutions> solutions(Board start, @Nullable Board goal) {
        return Optional.empty();
    }

    /** How many solutions a solver has to choose from, for one goal that can be reached on a board of this size. */
    public final BigInteger solutionCount(Size size) {
        return wiring(size)
                .map(wiring ->
                        wiring.withEquations(equations -> equations.kernel().count()))
                .orElse(BigInteger.ONE);
    }

    /**
     * The instance with this start and target. They have one size, and the target is as {@link #targetRule} demands.
     *
     * @throws BadRecord if the rules do not allow these boards
     */
    public abstract Instance of(Board start, @Nullable Board target) throws BadRecord;

    /**
     * A shortcut past {@link #of} for the usual spelling, in which most records come. Null stands for any other text,
     * valid or not.
     *
     * @param target empty for none
     */
    public @Nullable Instance packUsual(Span start, Span target) {
        return null;
    }

    /** Reads a setup that is known to be valid. */
    public final Instance read(Setup setup) {
        try {
            Size size = setup.size();
            Board goal = setup.target().isEmpty() ? null : Board.of(size, symbols, setup.target());
            DeclaredMoves wires = setup.wires();
            return (wires == null ? this : wiredBy(wires)).of(Board.of(size, symbols, setup.start()), goal);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    /** The share of uniformly random instances of this size that have no solution. */
    public abstract double randomUnsolvableRate(Size size);

    /** A new board: a uniformly random one of those to which moves can bring this one. For {@link BoardGenerator}. */
    protected Board scrambled(Board from, Random random) {
        Board board = new Board(from.size(), symbols, from::state);
        for (int number = 0; number < moveCount(from.size()); number++) {
            Move move = moveAt(from.size(), number);
            if (move != null) {
                for (int times = random.nextInt(symbols.length()); times > 0; times--) {
                    move.playOn(board);
                }
            }
        }
        return board;
    }

    /**
     * Changes one cell of a solvable start, so that it has no solution. If moves could advance each cell alone, every
     * start would be solvable; so there is one that they cannot. A puzzle whose boards can be long knows it by rule.
     */
    protected void spoil(Board start, Random random) {
        Size size = start.size();
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, size.cells()).boxed().toList());
        Collections.shuffle(cells, random);
        for (int cell : cells) {
            Board alone = new Board(size, symbols, other -> other == cell ? 1 : 0);
            Board goal = goalColours().length > 1 ? null : alone.allIn(0);
            if (solutions(alone, goal).orElse(null) instanceof UnsolvabilityProof) {
                start.advance(cell);
                return;
            }
        }
        throw new IllegalArgumentException("every " + size + " board of " + name + " is solvable");
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Puzzle puzzle && identity().equals(puzzle.identity());
    }

    @Override
    public final int hashCode() {
        return identity().hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
