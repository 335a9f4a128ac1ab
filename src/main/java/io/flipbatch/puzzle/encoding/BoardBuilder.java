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

/**
 * Collects the cells and rows that {@link BoardParser} finds in one field, and builds a {@link Board} from them. It
 * checks each symbol and the length of each row, and reports a fault together with its position.
 */
final class BoardBuilder {
    private final Puzzle puzzle;
    private final boolean isGrid;
    private final List<Alphabet> alphabets;
    private final Role role;
    private final Span text;
    private final byte[] states;
    private Alphabet alphabet;
    private boolean isAlphabetChosen;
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

    /**
     * Returns whether the text of the board may be split into rows, as in {@code 01/10}. That is true for every grid.
     * It is also true for the {@code switches} puzzle, whose board is one row: there {@code 01/10} is read as {@code
     * 0110}.
     */
    boolean hasRows() {
        return isGrid || puzzle.declaredMoveRoles().contains(Role.WIRING);
    }

    /** Returns whether this character is an accepted way to write a cell, or a missing cell, of this board. */
    boolean isSymbol(int character) {
        return Alphabet.anyHas(alphabets, character);
    }

    /**
     * Adds a cell. A board may be written in one of several sets of symbols, such as {@code #O} or {@code 01}. The
     * first cell that has a colour decides which set is used, so a mixture such as {@code #O01} is rejected.
     */
    void add(int symbol) throws BadRecord {
        int state = isAlphabetChosen ? alphabet.state(symbol) : chooseAlphabet(symbol);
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
                isAlphabetChosen = state != Board.HOLE;
                return state;
            }
        }
        return Alphabet.NONE;
    }

    /**
     * Returns an error which says that the parser expected a cell but met the text {@code found}, and at which
     * position.
     */
    BadRecord unexpected(String found) {
        String where = isGrid
                ? "row " + Phrases.number(rows + 1) + ", column " + Phrases.number(cellsInCurrentRow() + 1)
                : "position " + Phrases.number(cells + 1);
        String expected = isAlphabetChosen && alphabets.size() > 1
                ? alphabet + ", like the cells before"
                : alphabets.stream().map(Alphabet::toString).collect(joining(", or else "));
        boolean mayBePacked = rows == 0 && puzzle.symbols().length() == 2 && Packing.looksPacked(text);
        String advice = mayBePacked ? ". If it is a number or a list of cells, say so with --cells" : "";
        return BoardFaults.badSymbol(role, text, found + " at " + where, expected, advice);
    }

    /** Returns the number of cells in each row, or 0 if the text has no row separators. */
    int columns() {
        return columns;
    }

    /**
     * Returns whether a semicolon at this point ends a row, as in MATLAB's {@code [0 1; 1 0]}. A semicolon after a
     * single cell is not accepted, because {@code [0;1;1;0]} could be either four rows or one flat list of cells.
     */
    boolean takesSemicolon() {
        return hasRows() && cellsInCurrentRow() > 1 && alphabet.state(';') == Alphabet.NONE;
    }

    private int cellsInCurrentRow() {
        return cells - rows * columns;
    }

    void endRowIfBegun() throws BadRecord {
        if (cellsInCurrentRow() > 0) {
            endRow();
        }
    }

    void endRow() throws BadRecord {
        int length = cellsInCurrentRow();
        rows++;
        if (length == 0 || (rows > 1 && length != columns)) {
            String reason = "row " + Phrases.number(rows) + " of " + role + " has " + Phrases.count(length, "cell");
            String expected = rows == 1 ? "" : ", but row 1 has " + Phrases.number(columns);
            // When a board is drawn over several lines of a file, the file reader ends each line with a slash.
            boolean isDrawnWithSpaces = text.contains(' ') && text.at(text.length() - 1) == '/';
            // The user may have drawn a missing cell as a space. Spaces are skipped by default, which shortens the row.
            String advice =
                    length > 0 && isDrawnWithSpaces ? ". If spaces are holes in a drawn board, use --hole ' '" : "";
            throw new BadRecord(FaultCode.WRONG_LENGTH, role, reason + expected, advice);
        }
        columns = length;
    }

    /**
     * Returns the finished board.
     *
     * @param flatShape the size of the grid if its text has no row separators, or null if no size was given
     */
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
        Size.Grid size = rows > 0 ? new Size.Grid(rows, columns) : sizeOfFlatText(flatShape);
        if (Math.max(size.rows(), size.columns()) > Size.Grid.MAX_SIDE) {
            String reason = role + " is " + size + "; a grid's side is at most " + Phrases.number(Size.Grid.MAX_SIDE);
            throw new BadRecord(FaultCode.OUT_OF_RANGE, role, reason);
        }
        return size;
    }

    private Size.Grid sizeOfFlatText(Size.@Nullable Grid shape) throws BadRecord {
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
