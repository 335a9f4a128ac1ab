package io.flipbatch.puzzle;

import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.UnsolvabilityProof;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.Shuffle;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one puzzle, at any size: its colours, its moves and its goal. Readers, generators and audits all work
 * through this class, so they support every puzzle in the same way. A new puzzle usually extends {@link SwitchPuzzle}.
 *
 * <p>Puzzles are immutable and thread-safe. Two puzzles are equal if they have the same {@link #identity}.
 */
public abstract class Puzzle {
    /** Says whether an instance of a puzzle must, may or must not give a target board as well as its start. */
    public enum Target {
        REQUIRED,
        OPTIONAL,
        NONE
    }

    /** The default colours in pictures: dark for off, yellow for on, and then hues that also differ in lightness. */
    private static final List<Integer> SHADES =
            List.of(0x2c3240, 0xffd54d, 0xc93434, 0x2f5fd0, 0x7fd18b, 0x7b3fb3, 0xff9d4d, 0x0f6f75, 0xffffff);

    private final String name;
    private final Span nameBytes;
    private final String symbols;
    private final Target target;
    private final Size smallest;
    private final Ending ending;

    protected Puzzle(String name, String symbols, Target target, Size smallest, Ending ending) {
        this.name = name;
        this.symbols = symbols;
        this.target = target;
        this.smallest = smallest;
        this.ending = ending;
        nameBytes = Span.of(name);
    }

    /** Creates a puzzle that copies the basic properties of another puzzle, such as its name and symbols. */
    protected Puzzle(Puzzle other) {
        name = other.name;
        symbols = other.symbols;
        target = other.target;
        smallest = other.smallest;
        ending = other.ending;
        nameBytes = other.nameBytes;
    }

    public final String name() {
        return name;
    }

    /**
     * Returns a key for comparing puzzles. Two puzzles have the same key if and only if they have the same moves and
     * the same goal. The key is normally the name. If the input supplies the moves, for example as a list of switches,
     * the key includes those moves.
     */
    public String identity() {
        return name;
    }

    /** Returns the name as UTF-8 bytes, so that it need not be encoded again for each row of results. */
    public final Span nameBytes() {
        return nameBytes;
    }

    /** Returns one upper-case symbol for each colour, in order, starting with the symbol for "off". */
    public final String symbols() {
        return symbols;
    }

    public final Target targetRule() {
        return target;
    }

    /** Returns the smallest size that the rules allow. Its type shows whether the cells form a row or a grid. */
    public final Size smallest() {
        return smallest;
    }

    /** Returns whether the cells form a grid, and not a single row. */
    public final boolean isGrid() {
        return smallest instanceof Size.Grid;
    }

    /** Returns whether the options {@code --symbols} and {@code --hole} apply to the boards of this puzzle. */
    public boolean takesOtherSymbols() {
        return false;
    }

    /**
     * Returns the most cells that a board of this puzzle may have, or {@code Integer.MAX_VALUE} if there is no limit. A
     * grid with missing cells may have a lower limit.
     */
    public int mostCells() {
        return Integer.MAX_VALUE;
    }

    /**
     * Returns the patterns in which a move of this puzzle is written. A {@code #} stands for a number, so the pattern
     * {@code r#c#} describes the move {@code r2c5} (row 2, column 5).
     */
    public List<String> notations() {
        return isGrid() ? List.of("r#c#") : List.of("#");
    }

    /** Returns the RGB value, as 0xRRGGBB, with which pictures in reports draw each colour of a cell. */
    public List<Integer> pictureColours() {
        return SHADES.subList(0, symbols.length());
    }

    /**
     * Returns the colours that the player may fill the board with to win, when no target board is given. For example,
     * in Lights Out the only such colour is "off".
     */
    public final int[] goalColours() {
        return target == Target.REQUIRED ? new int[0] : ending.colours(symbols.length());
    }

    protected final Ending ending() {
        return ending;
    }

    /**
     * Returns the ways to rotate or mirror a board without changing the answer. A target board must be turned in the
     * same way as the start. The first element is always the identity, which leaves the board as it is.
     */
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY);
    }

    /**
     * Returns the number of moves on a board of this size, including any that would not fit. {@link #moveAt} numbers
     * them from 0. By default there is one move for each cell, row by row.
     */
    public int moveCount(Size size) {
        return size.cells();
    }

    /**
     * Returns the move that has this number, or null if the move would not fit on a board of this size. The board is
     * assumed to have no missing cells.
     *
     * @param number at least 0, and less than {@link #moveCount}
     */
    public abstract @Nullable Move moveAt(Size size, int number);

    /**
     * Returns the same puzzle with the given number of colours.
     *
     * @throws BadRecord if this puzzle cannot have that number of colours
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

    /**
     * Returns the input fields that define this puzzle's moves. For example, the {@code window} puzzle needs a field
     * that says how many cells a move changes. A record must fill one of the returned fields. Most puzzles have fixed
     * moves, and return an empty list.
     */
    public List<Role> declaredMoveRoles() {
        return List.of();
    }

    /** Returns the moves that the input supplied, such as a list of switches, or null if it supplied none. */
    public @Nullable DeclaredMoves declaredMoves() {
        return null;
    }

    /** Returns whether this puzzle is still waiting for the input to supply its moves, such as a list of switches. */
    public final boolean needsDeclaredMoves() {
        return declaredMoves() == null && !declaredMoveRoles().isEmpty();
    }

    /**
     * Returns a copy of this puzzle that uses the moves given in a record, such as a list of switches.
     *
     * @throws BadRecord if this puzzle does not accept moves of that kind
     */
    public Puzzle withDeclaredMoves(DeclaredMoves moves) throws BadRecord {
        throw new BadRecord(FaultCode.EXTRA_CELL, null, name + " has other moves than these");
    }

    /**
     * Returns a copy of this puzzle with random rules. For example, in the {@code switches} puzzle, each switch is
     * connected to random lamps. A puzzle with fixed rules, such as Lights Out, returns itself.
     */
    protected Puzzle withRandomMoves(Size size, Random random) {
        return this;
    }

    /**
     * Returns the number, 0 or 1, that users write for the first switch or cell of a row. The option {@code --origin}
     * can override it.
     */
    public int firstNumber() {
        return 1;
    }

    /**
     * Returns puzzles that differ from this puzzle in one rule, for example in that moves wrap round the edges. A
     * programmer who misreads the rules may solve such a puzzle by mistake. An audit solves these puzzles to check that
     * the tests would catch that mistake.
     */
    public List<Puzzle> similarVariants() {
        return List.of();
    }

    /**
     * Returns which cells each switch changes on a board of this size with no missing cells. Returns an empty Optional
     * for Othello, which has no switches.
     */
    public Optional<Wiring> wiring(Size size) {
        return Optional.empty();
    }

    /**
     * Returns all solutions that lead from the start to the goal, or a proof that there are none. An empty Optional
     * means that this puzzle, such as Othello, does not support the method.
     */
    Optional<Solutions> solutions(Board start, @Nullable Board goal) {
        return Optional.empty();
    }

    /**
     * Returns how many different solutions a solvable board of this size has. Every solvable board has the same number.
     * If several goals are allowed, only the solutions that reach one particular goal are counted.
     */
    public final BigInteger solutionCount(Size size) {
        return wiring(size)
                .map(wiring ->
                        wiring.withEquations(equations -> equations.kernel().count()))
                .orElse(BigInteger.ONE);
    }

    /**
     * Creates the instance with this start and target. The caller has checked that both boards have the same size, and
     * that the target is present or absent as {@link #targetRule} requires.
     *
     * @throws BadRecord if the rules do not allow these boards
     */
    public abstract Instance of(Board start, @Nullable Board target) throws BadRecord;

    /**
     * Reads an instance straight from its text, if the text uses the puzzle's usual symbols and layout. This is the
     * fast path that most records take. Returns null for any other text, valid or not, and the caller then uses the
     * general parser.
     *
     * @param target the text of the target board, which is empty if there is no target
     */
    public @Nullable Instance readUsualEncoding(Span start, Span target) {
        return null;
    }

    /** Turns boards that are known to be valid, such as generated boards, into an instance that can be solved. */
    public final Instance read(Setup setup) {
        try {
            Size size = setup.size();
            Board goal = setup.target().isEmpty() ? null : Board.of(size, symbols, setup.target());
            DeclaredMoves moves = setup.declaredMoves();
            Puzzle puzzle = moves == null ? this : withDeclaredMoves(moves);
            return puzzle.of(Board.of(size, symbols, setup.start()), goal);
        } catch (BadRecord e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }

    /** Returns the probability that a uniformly random instance of this size has no solution. */
    public abstract double randomUnsolvableRate(Size size);

    /** Returns a new board, chosen uniformly at random from the boards that moves can reach from the given board. */
    protected Board scrambled(Board from, Random random) {
        Board board = new Board(from.size(), symbols, from::state);
        playEveryMove(board, number -> random.nextInt(symbols.length()));
        return board;
    }

    /** Goes through the moves that fit on the board, in order, and plays each as often as {@code times} says. */
    final void playEveryMove(Board board, IntUnaryOperator times) {
        for (int number = 0; number < moveCount(board.size()); number++) {
            Move move = moveAt(board.size(), number);
            if (move != null) {
                for (int left = times.applyAsInt(number); left > 0; left--) {
                    move.playOn(board);
                }
            }
        }
    }

    /**
     * Changes one cell of a solvable board, so that the board has no solution.
     *
     * <p>The default method asks the solver, for each cell in random order, whether a board with only that cell wrong
     * can be solved. It changes the first cell for which the answer is no. Such a cell exists unless all boards of this
     * size are solvable. Puzzles with very long rows override this slow search with a formula.
     */
    protected void makeUnsolvable(Board start, Random random) {
        Size size = start.size();
        int[] cells = IntStream.range(0, size.cells()).toArray();
        Shuffle.inPlace(cells, random);
        for (int cell : cells) {
            Board oneWrongCell = new Board(size, symbols, other -> other == cell ? 1 : 0);
            Board goal = goalColours().length > 1 ? null : oneWrongCell.filledWith(0);
            if (solutions(oneWrongCell, goal).orElse(null) instanceof UnsolvabilityProof) {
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
