package io.flipbatch.puzzle.encoding;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.declared.Switches;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * How a file spells its boards. Thread-safe.
 *
 * @param symbols a grid's cells from dark upward, or empty for the puzzle's own
 * @param hole the symbol of a place in a grid that has no cell, or empty for none
 * @param packing how boards are stored as numbers, in which case they have no symbols
 */
public record BoardEncoding(String symbols, String hole, Packing packing) implements Serializable {
    public static final BoardEncoding USUAL = new BoardEncoding("", "");

    /** Stands for a space that is a hole, since every reader strips spaces. Only drawn boards are given it. */
    public static final String VISIBLE_SPACE = "␣";

    /** The end of a message that asks for a board's size. */
    public static final String WAYS_TO_GIVE_SIZE =
            "a size column, --column size=ROWS,COLUMNS for two columns, --size or --value size=RxC";

    /** The most cells that a row may have if it is stored as numbers. */
    public static final int LONGEST_PACKED_ROW = 8_000_000;

    private static final int RESEMBLED_LENGTH = 200;

    /**
     * Checks that the symbols can be told apart.
     *
     * @throws IllegalArgumentException with the reason, if they cannot
     */
    public BoardEncoding {
        hole = hole.equals(" ") ? VISIBLE_SPACE : hole;
        if (!packing.isNone() && !(symbols + hole).isEmpty()) {
            throw new IllegalArgumentException(
                    "--cells " + packing.cells() + " has no symbols for --symbols or --hole");
        }
        int[] all = (symbols + hole).codePoints().toArray();
        if (hole.codePoints().count() > 1 || symbols.codePoints().count() == 1) {
            throw new IllegalArgumentException("--symbols takes a character for each colour, and --hole takes one");
        }
        if (Arrays.stream(all).distinct().count() < all.length) {
            throw new IllegalArgumentException("--symbols and --hole name one character twice");
        }
        if (Arrays.stream(all).anyMatch(BoardEncoding::isPunctuation)) {
            throw new IllegalArgumentException("white space and / | , [ ] \" ' separate cells, and cannot be one");
        }
    }

    /** A spelling with a symbol for each cell. */
    public BoardEncoding(String symbols, String hole) {
        this(symbols, hole, Packing.NONE);
    }

    /** Whether a character stands between cells or round them. */
    public static boolean isPunctuation(int character) {
        return switch (character) {
            case '/', '|', ',', '[', ']', '"', '\'' -> true;
            default -> Span.isSpace(character);
        };
    }

    /**
     * Checks and reads an instance, in time linear in its text.
     *
     * @param target empty for none
     * @param given the size of a board whose text does not show it
     */
    public Instance read(Puzzle puzzle, Span start, Span target, @Nullable Size given) throws BadRecord {
        if (start.isEmpty()) {
            throw new BadRecord(FaultCode.MISSING_CELL, Role.START, "start is empty");
        }
        if (puzzle.targetRule() == Puzzle.Target.REQUIRED && target.isEmpty()) {
            throw new BadRecord(FaultCode.MISSING_CELL, Role.TARGET, "target is empty; " + puzzle + " needs one");
        }
        if (puzzle.targetRule() == Puzzle.Target.NONE && !target.isEmpty()) {
            String reason = "target is " + SafeText.quote(target) + "; " + puzzle + " takes none";
            throw new BadRecord(FaultCode.EXTRA_CELL, Role.TARGET, reason);
        }
        Instance usual = isUsualFor(puzzle) ? puzzle.packUsual(start, target) : null;
        return usual != null ? usual : readAny(puzzle, start, target, given);
    }

    private boolean isUsualFor(Puzzle puzzle) {
        return packing.isNone() && ((symbols.isEmpty() && hole.isEmpty()) || !puzzle.takesOtherSymbols());
    }

    private Instance readAny(Puzzle puzzle, Span start, Span target, @Nullable Size given) throws BadRecord {
        Board from = board(puzzle, Role.START, start, given);
        if (target.isEmpty()) {
            return puzzle.of(from, null);
        }
        Board to = board(puzzle, Role.TARGET, target, packing.isNone() ? from.size() : given);
        if (!to.size().equals(from.size())) {
            throw BoardFaults.unequalSizes(start, from.size(), target, to.size());
        }
        for (int cell = 0; !hole.isEmpty() && cell < from.size().cells(); cell++) {
            if ((from.state(cell) == Board.HOLE) != (to.state(cell) == Board.HOLE)) {
                throw new BadRecord(FaultCode.BAD_SYMBOL, Role.TARGET, "target and start do not have the same holes");
            }
        }
        return puzzle.of(from, to);
    }

    /** Reads one board, which messages call by its role. */
    public Board board(Puzzle puzzle, Role role, Span text, @Nullable Size given) throws BadRecord {
        if (!packing.isNone()) {
            return unpacked(puzzle, role, text, given);
        }
        BoardBuilder board = new BoardBuilder(puzzle, alphabets(puzzle), role, text);
        BoardParser.parse(text, board);
        return board.build(given == null ? null : given.asGrid());
    }

    private Board unpacked(Puzzle puzzle, Role role, Span text, @Nullable Size given) throws BadRecord {
        String option = "--cells " + packing.cells();
        if (puzzle.symbols().length() > 2) {
            throw new BadRecord(
                    FaultCode.OUT_OF_RANGE, role, option + " holds two colours, and " + puzzle + " has more");
        }
        if (given == null) {
            throw new BadRecord(FaultCode.MISSING_CELL, role, option + " needs a size; give " + WAYS_TO_GIVE_SIZE);
        }
        Size shape = puzzle.isGrid() ? given.asGrid() : given;
        int longest = shape instanceof Size.Grid ? Size.Grid.MAX_SIDE : LONGEST_PACKED_ROW;
        if (Math.max(shape.rows(), shape.columns()) > longest) {
            String reason = "size is " + shape + "; a side is at most " + Phrases.number(longest);
            throw new BadRecord(FaultCode.OUT_OF_RANGE, Role.SIZE, reason);
        }
        Size size = puzzle.isGrid() ? shape : Size.Row.of(shape.cells());
        return Board.wrap(size, puzzle.symbols(), Unpacker.states(packing, role, text, shape));
    }

    /** Reads a board that has a digit for each cell, whatever the puzzle's symbols and colours are. */
    public Board digits(Puzzle puzzle, Role role, Span text, Size.Grid flatShape) throws BadRecord {
        if (!packing.isNone()) {
            return unpacked(puzzle, role, text, flatShape);
        }
        BoardBuilder board = new BoardBuilder(puzzle, List.of(Alphabet.digits(hole)), role, text);
        BoardParser.parse(text, board);
        return board.build(flatShape);
    }

    /** Reads rows of 0s and 1s with so many columns, as one long row. */
    Board matrix(Span text, int columns) throws BadRecord {
        if (!packing.isNone()) {
            Size.Grid shape = new Size.Grid(Unpacker.matrixRows(packing, text, columns), columns);
            if (Math.max(shape.rows(), columns) > Wiring.MOST_FACTORED) {
                throw SwitchListParser.tooMany(Role.MATRIX, "lamps or switches");
            }
            return Board.wrap(shape, "01", Unpacker.states(packing, Role.MATRIX, text, shape));
        }
        BoardBuilder board = new BoardBuilder(Switches.PUZZLE, Alphabet.of(Switches.PUZZLE, USUAL), Role.MATRIX, text);
        BoardParser.parse(text, board);
        Board cells = board.build(null);
        if (board.columns() == 0 ? cells.size().cells() % columns != 0 : board.columns() != columns) {
            throw new BadRecord(
                    FaultCode.WRONG_LENGTH,
                    Role.MATRIX,
                    "matrix needs a column for each of the " + Phrases.count(columns, "lamp"));
        }
        return cells;
    }

    /** Tells the characters that can be a cell of this puzzle. */
    public IntPredicate symbolsOf(Puzzle puzzle) {
        if (!packing.isNone()) {
            return Packing::mayHold;
        }
        List<Alphabet> alphabets = alphabets(puzzle);
        return character -> {
            for (Alphabet alphabet : alphabets) {
                if (character >= 0 && alphabet.state(character) != Alphabet.NONE) {
                    return true;
                }
            }
            return false;
        };
    }

    /** Whether a text starts like a board of this puzzle, give or take a typo in every four cells. */
    public boolean resembles(Puzzle puzzle, Span text) {
        if (!packing.isNone()) {
            return Packing.looksPacked(text);
        }
        int[] cells = text.head(RESEMBLED_LENGTH)
                .codePoints()
                .filter(c -> !isPunctuation(c) && "(){}".indexOf(c) < 0)
                .toArray();
        long right = Arrays.stream(cells).filter(symbolsOf(puzzle)).count();
        return right >= 3 && 4 * right >= 3L * cells.length;
    }

    private List<Alphabet> alphabets(Puzzle puzzle) {
        return Alphabet.of(puzzle, puzzle.takesOtherSymbols() ? this : USUAL);
    }
}
