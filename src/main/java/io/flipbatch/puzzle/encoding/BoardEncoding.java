package io.flipbatch.puzzle.encoding;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Says how the boards of a file are written, and reads them. Its components come from the options {@code --symbols},
 * {@code --hole} and {@code --cells}. Readers of data sets call {@link #read} for each record. This class is
 * thread-safe.
 *
 * @param symbols one character for each colour, starting with "off"; or empty for the puzzle's usual symbols
 * @param hole the character for a position where a grid has no cell, or empty if there are no holes
 * @param packing the compact form of the boards, such as a bit mask, or {@link Packing#NONE} if each cell is a symbol.
 *     A compact form requires {@code symbols} and {@code hole} to be empty
 */
public record BoardEncoding(String symbols, String hole, Packing packing) implements Serializable {
    /** The default encoding: each cell is written as one of the puzzle's usual symbols, and there are no holes. */
    public static final BoardEncoding USUAL = new BoardEncoding("", "");

    /**
     * A visible stand-in for a space, for users who write missing cells as spaces ({@code --hole ' '}). Spaces at the
     * ends of a field are normally stripped, which would change the shape of the board. So when a board is drawn over
     * several lines, each space is first replaced with this character.
     */
    public static final String VISIBLE_SPACE = "␣";

    /** The end of the error message for a board whose size is unknown. It lists the ways to supply the size. */
    public static final String WAYS_TO_GIVE_SIZE =
            "a size column, --column size=ROWS,COLUMNS for two columns, --size or --value size=RxC";

    /**
     * The greatest length of a one-row board that is written in a compact form, such as a bit mask. Without a limit, a
     * tiny record with the mask 0 and the size 2,000,000,000 could use up all memory.
     */
    public static final int LONGEST_PACKED_ROW = 8_000_000;

    /** Only this many characters are examined to guess whether a text is a board, so that a huge field is quick. */
    private static final int SAMPLE_LENGTH = 200;

    /**
     * Checks that the symbols differ from each other, and from the characters that separate cells.
     *
     * @throws IllegalArgumentException with the reason, if the options are invalid or contradict each other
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

    /** Creates an encoding in which each cell is written as a symbol, and boards are not stored as numbers. */
    public BoardEncoding(String symbols, String hole) {
        this(symbols, hole, Packing.NONE);
    }

    /** Returns whether a character separates or encloses cells, and so can never be a cell's symbol. */
    public static boolean isPunctuation(int character) {
        return switch (character) {
            case '/', '|', ',', '[', ']', '"', '\'' -> true;
            default -> Span.isSpace(character);
        };
    }

    /**
     * Reads and checks an instance from the text of its boards, in time linear in the length of the text.
     *
     * @param target the text of the target board, which is empty if there is no target
     * @param givenSize the size to use if the text does not show it, as in the flat grid {@code 0110}; or null
     * @throws BadRecord if the text is not a valid instance of the puzzle
     */
    public Instance read(Puzzle puzzle, Span start, Span target, @Nullable Size givenSize) throws BadRecord {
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
        Instance usual = isUsualFor(puzzle) ? puzzle.readUsualEncoding(start, target) : null;
        return usual != null ? usual : readAny(puzzle, start, target, givenSize);
    }

    private boolean isUsualFor(Puzzle puzzle) {
        return packing.isNone() && ((symbols.isEmpty() && hole.isEmpty()) || !puzzle.takesOtherSymbols());
    }

    private Instance readAny(Puzzle puzzle, Span start, Span target, @Nullable Size givenSize) throws BadRecord {
        Board from = board(puzzle, Role.START, start, givenSize);
        if (target.isEmpty()) {
            return puzzle.of(from, null);
        }
        Board to = board(puzzle, Role.TARGET, target, packing.isNone() ? from.size() : givenSize);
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

    /** Reads a single board. Error messages call the board by its {@code role}, such as "start" or "target". */
    public Board board(Puzzle puzzle, Role role, Span text, @Nullable Size givenSize) throws BadRecord {
        if (!packing.isNone()) {
            return Unpacker.board(packing, puzzle, role, text, givenSize);
        }
        Size.Grid flatShape = givenSize == null ? null : givenSize.asGrid();
        return BoardParser.parse(puzzle, alphabets(puzzle), role, text).build(flatShape);
    }

    /**
     * Reads a grid with one digit for each cell, such as {@code 010/201}. A player's solution can be written in this
     * form, where each digit says how often that cell is pressed. The puzzle's own symbols are not used.
     */
    public Board digits(Puzzle puzzle, Role role, Span text, Size.Grid flatShape) throws BadRecord {
        return packing.isNone()
                ? BoardParser.parse(puzzle, Alphabet.digits(hole), role, text).build(flatShape)
                : Unpacker.board(packing, puzzle, role, text, flatShape);
    }

    /** Returns a test of whether a character can stand for a cell of this puzzle in this encoding. */
    public IntPredicate symbolsOf(Puzzle puzzle) {
        if (!packing.isNone()) {
            return Packing::mayHold;
        }
        List<Alphabet> alphabets = alphabets(puzzle);
        return character -> Alphabet.anyHas(alphabets, character);
    }

    /**
     * Returns whether a text looks like a board of this puzzle, even if it has a few typos. Only the beginning of the
     * text is examined, and separators are ignored. At least three of the characters must be valid symbols, and the
     * valid symbols must make up at least three quarters of the characters.
     */
    public boolean resembles(Puzzle puzzle, Span text) {
        if (!packing.isNone()) {
            return Packing.looksPacked(text);
        }
        int[] cells = text.head(SAMPLE_LENGTH)
                .codePoints()
                .filter(c -> !isPunctuation(c) && "(){}".indexOf(c) < 0)
                .toArray();
        long validCells = Arrays.stream(cells).filter(symbolsOf(puzzle)).count();
        return validCells >= 3 && 4 * validCells >= 3L * cells.length;
    }

    private List<Alphabet> alphabets(Puzzle puzzle) {
        return Alphabet.of(puzzle, puzzle.takesOtherSymbols() ? this : USUAL);
    }
}
