package io.flipbatch.puzzle.encoding;

import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the cells and rows that a {@link BoardParser} finds, and says what is wrong with them, and where. */
final class BoardBuilder {
    private final Puzzle puzzle;
    private final boolean isGrid;
    private final List<Alphabet> alphabets;
    private final Role role;
    private final Span text;
    private final byte[] states;
    private Alphabet alphabet;
    private boolean alphabetIsSettled;
    private int cells;
    private int rows;
    private int columns;

    BoardBuilder(Puzzle puzzle, List<Alphabet> alphabets, Role role, Span text) {
        this.puzzle = puzzle;
        this.alphabets = alphabets;
        this.role = role;
        this.text = text;
        isGrid = puzzle.isGrid();
        states = new byte[text.length()];
        alphabet = alphabets.get(0);
    }

    /** Whether the text may have rows. Lamps with no geometry may be drawn in rows too, and are read row by row. */
    boolean hasRows() {
        return isGrid || puzzle.wireRoles().contains(Role.WIRING);
    }

    /** Returns whether a character can be a cell or a hole of this board. */
    boolean isSymbol(int character) {
        return alphabets.stream().anyMatch(candidate -> candidate.state(character) != Alphabet.NONE);
    }

    /** Adds a cell. The first one that is no hole decides the alphabet of all. */
    void add(int symbol) throws BadRecord {
        int state = alphabetIsSettled ? alphabet.state(symbol) : chooseAlphabet(symbol);
        if (state == Alphabet.NONE || (state == Board.HOLE && !isGrid)) {
            throw unexpected(SafeText.name(symbol));
        }
        states[cells++] = (byte) state;
    }

    private int chooseAlphabet(int symbol) {
        for (Alphabet candidate : alphabets) {
            int state = candidate.state(symbol);
            if (state != Alphabet.NONE) {
                alphabet = candidate;
                alphabetIsSettled = state != Board.HOLE;
                return state;
            }
        }
        return Alphabet.NONE;
    }

    /** The fault of finding something else where the next cell should be. */
    BadRecord unexpected(String found) {
        String where = isGrid
                ? "row " + Phrases.number(rows + 1) + ", column " + Phrases.number(inRow() + 1)
                : "position " + Phrases.number(cells + 1);
        String expected = alphabetIsSettled && alphabets.size() > 1
                ? alphabet + ", like the cells before"
                : alphabets.stream().map(Alphabet::toString).collect(joining(", or else "));
        boolean mayBePacked = rows == 0 && puzzle.symbols().length() == 2 && Packing.looksPacked(text);
        String advice = mayBePacked ? ". If it is a number or a list of cells, say so with --cells" : "";
        return BoardFaults.badSymbol(role, text, found + " at " + where, expected, advice);
    }

    /** The length of the rows, or 0 if the text is flat. */
    int columns() {
        return columns;
    }

    /** Whether a semicolon here can only end a row, as in MATLAB. After each cell, it may just separate those. */
    boolean takesSemicolon() {
        return hasRows() && inRow() > 1 && alphabet.state(';') == Alphabet.NONE;
    }

    private int inRow() {
        return cells - rows * columns;
    }

    void endRowIfBegun() throws BadRecord {
        if (inRow() > 0) {
            endRow();
        }
    }

    void endRow() throws BadRecord {
        int length = inRow();
        rows++;
        if (length == 0 || (rows > 1 && length != columns)) {
            String reason = "row " + Phrases.number(rows) + " of " + role + " has " + Phrases.count(length, "cell");
            String expected = rows == 1 ? "" : ", but row 1 has " + Phrases.number(columns);
            String advice = length > 0 && text.contains(' ') && text.at(text.length() - 1) == '/'
                    ? ". If spaces are holes in a drawn board, use --hole ' '"
                    : "";
            throw new BadRecord(FaultCode.WRONG_LENGTH, role, reason + expected, advice);
        }
        columns = length;
    }

    Board build(Size.@Nullable Grid flatShape) throws BadRecord {
        if (cells == 0) {
            throw new BadRecord(FaultCode.MISSING_CELL, role, role + " has no cells");
        }
        if (rows > 0) {
            endRowIfBegun();
        }
        return Board.wrap(isGrid ? gridSize(flatShape) : rowSize(), puzzle.symbols(), states);
    }

    private Size rowSize() throws BadRecord {
        if (rows > 1 && !hasRows()) {
            String reason = role + " has " + Phrases.count(rows, "row") + "; " + puzzle + " is one row";
            throw new BadRecord(FaultCode.WRONG_LENGTH, role, reason);
        }
        return Size.Row.of(cells);
    }

    private Size gridSize(Size.@Nullable Grid flatShape) throws BadRecord {
        Size.Grid size = rows > 0 ? new Size.Grid(rows, columns) : flat(flatShape);
        if (Math.max(size.rows(), size.columns()) > Size.Grid.MAX_SIDE) {
            String reason = role + " is " + size + "; a grid's side is at most " + Phrases.number(Size.Grid.MAX_SIDE);
            throw new BadRecord(FaultCode.OUT_OF_RANGE, role, reason);
        }
        return size;
    }

    private Size.Grid flat(Size.@Nullable Grid shape) throws BadRecord {
        if (shape == null) {
            String reason =
                    role + " has " + Phrases.count(cells, "cell") + " and no row separator; put / between its rows";
            throw new BadRecord(FaultCode.MISSING_CELL, role, reason, ", or give " + BoardEncoding.WAYS_TO_GIVE_SIZE);
        }
        long needed = (long) shape.rows() * shape.columns();
        if (cells != needed) {
            String reason = role + " has " + Phrases.count(cells, "cell") + ", but size " + shape + " needs "
                    + Phrases.number(needed);
            throw BoardFaults.wrongLength(role, text, cells < needed, reason);
        }
        return shape;
    }
}
