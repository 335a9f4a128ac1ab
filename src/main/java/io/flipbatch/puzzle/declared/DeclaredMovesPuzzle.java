package io.flipbatch.puzzle.declared;

import static java.util.stream.Collectors.joining;

import io.flipbatch.algebra.WindowWiring;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.DeclaredMoves.Listed;
import io.flipbatch.puzzle.DeclaredMoves.Width;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.SwitchPuzzle;
import io.flipbatch.puzzle.Symmetry;
import io.flipbatch.puzzle.lightsout.Rules;
import io.flipbatch.puzzle.lightsout.VariantName;
import io.flipbatch.puzzle.row.RowPress;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The two puzzles in which each input record defines its own moves. Both are played on a row of cells.
 *
 * <p>In the {@code window} puzzle, the record gives a length k, and a move changes any k neighbouring cells. In the
 * {@code switches} puzzle, the record lists the cells (lamps) that each switch changes.
 *
 * <p>The constants {@link #WINDOW} and {@link #SWITCHES} have no moves yet, so call {@link #withDeclaredMoves} before
 * solving a board. Methods that need only a size, such as {@link #randomUnsolvableRate}, also work without that call.
 * They then assume that k is the length of the row, or that there are no switches.
 */
public final class DeclaredMovesPuzzle extends SwitchPuzzle {
    public static final DeclaredMovesPuzzle WINDOW = new DeclaredMovesPuzzle(true, 2, Ending.DARK);
    public static final DeclaredMovesPuzzle SWITCHES = new DeclaredMovesPuzzle(false, 2, Ending.DARK);

    private static final List<Role> WINDOW_ROLES = List.of(Role.WINDOW);
    private static final List<Role> SWITCH_ROLES = List.of(Role.WIRING, Role.EDGES, Role.MATRIX);
    private static final BitPacker ONES = new BitPacker("01", '0', '1');

    /** The most lamps that a randomly generated switch may change. A press in Lights Out also changes up to five. */
    private static final int MOST_RANDOM_LAMPS = 5;

    /** This is true for the {@code window} puzzle, and false for the {@code switches} puzzle. */
    private final boolean isWindow;

    private final @Nullable DeclaredMoves moves;

    /**
     * Caches the latest result of {@link #createWiring}, so that boards of the same size share one object and its
     * Gaussian elimination. No lock is needed: if two threads race, they create equal objects.
     */
    private @Nullable ListedWiring lastWiring;

    private DeclaredMovesPuzzle(boolean isWindow, int colours, Ending ending) {
        super(
                name(isWindow, colours, ending),
                "012345678".substring(0, colours),
                Target.OPTIONAL,
                Size.Row.of(1),
                ending);
        this.isWindow = isWindow;
        moves = null;
    }

    private DeclaredMovesPuzzle(DeclaredMovesPuzzle rules, DeclaredMoves moves) {
        super(rules);
        isWindow = rules.isWindow;
        this.moves = moves;
    }

    private static String name(boolean isWindow, int colours, Ending ending) {
        String suffix = VariantName.suffix(Rules.CLASSIC.withColours(colours).withGoal(ending));
        return (isWindow ? "window" : "switches") + suffix;
    }

    /** Returns the variant of this puzzle with the given colours and goal, such as {@code window+mod3+lit}. */
    public Puzzle variant(int colours, Ending ending) {
        return new DeclaredMovesPuzzle(isWindow, colours, ending);
    }

    @Override
    public Puzzle withColours(int colours) {
        return variant(colours, ending());
    }

    @Override
    public boolean takesOtherSymbols() {
        return true;
    }

    @Override
    public int mostCells() {
        return isWindow ? super.mostCells() : Wiring.MAX_FACTORED_SIZE;
    }

    @Override
    public List<Symmetry> symmetries() {
        return isWindow ? List.of(Symmetry.IDENTITY, Symmetry.LEFT_RIGHT) : super.symmetries();
    }

    @Override
    public List<Role> declaredMoveRoles() {
        return isWindow ? WINDOW_ROLES : SWITCH_ROLES;
    }

    @Override
    public @Nullable DeclaredMoves declaredMoves() {
        return moves;
    }

    @Override
    public Puzzle withDeclaredMoves(DeclaredMoves declared) throws BadRecord {
        boolean isRightKind = isWindow == (declared instanceof Width);
        return isRightKind ? new DeclaredMovesPuzzle(this, declared) : super.withDeclaredMoves(declared);
    }

    @Override
    protected Puzzle withRandomMoves(Size size, Random random) {
        int cells = size.cells();
        if (isWindow) {
            // Choose k, the number of neighbouring cells that a move changes. Calling random twice favours a small k,
            // which gives a harder puzzle: a row of 10 cells has 9 possible moves if k = 2, but only 2 if k = 9.
            int k = cells == 1 ? 1 : 2 + random.nextInt(1 + random.nextInt(cells - 1));
            return new DeclaredMovesPuzzle(this, new Width(k));
        }
        List<BitSet> switches = Stream.generate(BitSet::new).limit(cells).toList();
        for (BitSet lamps : switches) {
            for (int left = 1 + random.nextInt(MOST_RANDOM_LAMPS); left > 0; left--) {
                lamps.set(random.nextInt(cells));
            }
        }
        return new DeclaredMovesPuzzle(this, Listed.of(switches, 1));
    }

    /**
     * Returns a key for comparing puzzles: the puzzle's name, followed by its moves. The switches are sorted, so that
     * two puzzles that list the same switches in a different order get the same key.
     */
    @Override
    public String identity() {
        if (moves instanceof Listed list) {
            Stream<String> switches = list.countedFrom(0).written(",").sorted().distinct();
            return name() + " " + switches.map(lamps -> lamps + ";").collect(joining());
        }
        return moves == null ? name() : name() + " " + moves;
    }

    @Override
    public Instance of(Board start, @Nullable Board target) throws BadRecord {
        BadRecord fault = faultOfMoves(start.size().cells());
        if (fault != null) {
            throw fault;
        }
        return super.of(start, target);
    }

    /** Returns the reason why the declared moves do not fit a row of this length, or null if they fit. */
    private @Nullable BadRecord faultOfMoves(int cells) {
        if (moves == null) {
            return isWindow
                    ? new BadRecord(FaultCode.MISSING_CELL, Role.WINDOW, "the window's length is not given")
                    : new BadRecord(FaultCode.MISSING_CELL, Role.WIRING, "the switches are not given");
        }
        if (cells > mostCells()) {
            String reason = "start has more than the limit of " + Phrases.count(mostCells(), "lamp");
            return new BadRecord(FaultCode.OUT_OF_RANGE, Role.START, reason);
        }
        if (moves instanceof Width width && (width.k() < 1 || width.k() > cells)) {
            String reason = "window is " + width + "; it should be from 1 to the row's " + Phrases.count(cells, "cell");
            return new BadRecord(FaultCode.OUT_OF_RANGE, Role.WINDOW, reason);
        }
        if (moves instanceof Listed list && list.lastLamp() >= cells) {
            String reason = "there is no lamp " + (list.lastLamp() + list.origin()) + "; they run from " + list.origin()
                    + " to " + (cells - 1 + list.origin());
            return new BadRecord(FaultCode.OUT_OF_RANGE, Role.WIRING, reason);
        }
        return null;
    }

    @Override
    public @Nullable Instance readUsualEncoding(Span start, Span target) {
        long[] from = pack(start);
        long[] to = target.length() == start.length() ? pack(target) : null;
        boolean isTargetUsual = to != null || target.isEmpty();
        if (from == null || !isTargetUsual || faultOfMoves(start.length()) != null) {
            return null;
        }
        return packed(Size.Row.of(start.length()), from, to);
    }

    /**
     * Converts a row such as {@code 0120} to the solver's format, which stores several cells in each long. Returns null
     * if a character is not the digit of one of the puzzle's colours.
     */
    private long @Nullable [] pack(Span digits) {
        if (symbols().length() == 2) {
            Bits bits = digits.pack(ONES);
            return bits == null ? null : bits.toWords();
        }
        Modulus modulus = Modulus.of(symbols().length());
        BitsBuilder vector = new BitsBuilder(modulus.wordsFor(digits.length()) * Long.SIZE);
        return modulus.appendDigits(digits.bytes(), digits.from(), digits.length(), vector) ? vector.words() : null;
    }

    private int windowLength(Size size) {
        return moves instanceof Width width ? width.k() : size.cells();
    }

    @Override
    protected Wiring createWiring(Size size, @Nullable Bits holes) {
        if (isWindow) {
            return new WindowWiring(symbols().length(), size.cells(), windowLength(size));
        }
        ListedWiring wiring = lastWiring;
        if (wiring == null || wiring.lamps() != size.cells()) {
            Listed switches = moves instanceof Listed list ? list : Listed.of(List.of(), 1);
            wiring = new ListedWiring(symbols().length(), size.cells(), switches);
            lastWiring = wiring;
        }
        return wiring;
    }

    @Override
    public int firstNumber() {
        return moves instanceof Listed list ? list.origin() : 1;
    }

    @Override
    public int moveCount(Size size) {
        return moves instanceof Listed list ? list.switches() : size.cells();
    }

    @Override
    public @Nullable Move moveAt(Size size, int number) {
        if (isWindow) {
            int k = windowLength(size);
            return number + k <= size.cells() ? RowPress.startingAt(number, k) : null;
        }
        return moves instanceof Listed list ? new SwitchPress(list, number) : null;
    }

    /**
     * Changes one cell of a solvable start, so that the start has no solution.
     *
     * <p>Take a {@code window} puzzle with 7 cells, in which a move changes k = 3 neighbouring cells. Label the cells
     * {@code ABCABCA}. Every move changes exactly one A, one B and one C. So no move changes (sum of the B cells) -
     * (sum of the C cells), modulo the number of colours. This method changes one B or one C. The difference is then
     * wrong, and no moves can correct it.
     *
     * <p>Changing an A would not be safe if the player may finish in any single colour. There are three A cells but
     * only two B cells, so the right value of A - B depends on the final colour. The right value of B - C is always 0,
     * because those two groups are equally large. The code therefore picks a group of the most common size.
     */
    @Override
    protected void makeUnsolvable(Board start, Random random) {
        if (!isWindow) {
            super.makeUnsolvable(start, random);
            return;
        }
        int cells = start.size().cells();
        int k = windowLength(start.size());
        int longGroups = cells % k;
        int group = 2 * longGroups > k ? random.nextInt(longGroups) : longGroups + random.nextInt(k - longGroups);
        int cellsInGroup = (cells - 1 - group) / k + 1;
        start.advance(group + k * random.nextInt(cellsInGroup));
    }

    /** A move of the {@code switches} puzzle, which presses the switch with this number in the list. */
    private record SwitchPress(Listed list, int number) implements Move {
        @Override
        public String notation() {
            return Integer.toString(number + list.origin());
        }

        @Override
        public IntStream numbers(Size size) {
            return IntStream.of(number);
        }

        /** Returns no cells, because a listed switch has no position on the board that a picture could mark. */
        @Override
        public IntStream cells(Size size) {
            return IntStream.empty();
        }

        @Override
        public void playOn(Board board) {
            for (int lamp : list.lampsOf(number)) {
                board.advance(lamp);
            }
        }
    }
}
