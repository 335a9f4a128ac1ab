package io.flipbatch.problem.read;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.puzzle.Board;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a board for {@link CaseReader}, and translates their cells to the puzzle's own symbols. A row is
 * either one word ({@code 0110}), or one word for each cell ({@code 0 1 1 0}) if the format is spaced.
 */
final class RowReader {
    /** This value in {@link #puzzleSymbolOf} marks a character that is not a valid cell. */
    private static final char NOT_A_CELL = 0;

    private final ProblemFormat format;
    private final Cursor cursor;

    /** The cells that have been read so far. Cells beyond the size of the largest valid board are dropped. */
    private final char[] board;

    private int filled;

    /** The puzzle's symbol for each character of the input file. The character is the index into this array. */
    private final char[] puzzleSymbolOf;

    /**
     * Creates a reader for the boards of one format.
     *
     * @param ignoreLetterCase whether to accept, for example, "r" for the symbol "R". This does not apply if "r" is
     *     itself a symbol
     */
    RowReader(ProblemFormat format, Cursor cursor, boolean ignoreLetterCase) {
        this.format = format;
        this.cursor = cursor;
        board = new char[format.bounds().largest().cells()];
        String symbols = format.symbols() + format.hole();
        String inPuzzle = format.puzzle().symbols() + Board.HOLE_SYMBOL;
        puzzleSymbolOf = new char[symbols.chars().reduce('z', Math::max) + 1];
        for (int c = 0; c < puzzleSymbolOf.length; c++) {
            int otherCase = Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c);
            int state = symbols.indexOf(ignoreLetterCase && symbols.indexOf(c) < 0 ? otherCase : c);
            puzzleSymbolOf[c] = state < 0 ? NOT_A_CELL : inPuzzle.charAt(state);
        }
    }

    /**
     * Reads the row that starts with this word, and appends its cells to the current board.
     *
     * @param name supplies the words that an error message uses for the row, such as "row 3"
     * @param columns the expected number of cells, or {@link CaseReader#UNKNOWN}
     * @param endsLine whether the row must be the last thing on its line
     * @return the number of cells found, even if that number is wrong
     */
    long read(Word first, Supplier<String> name, int columns, boolean endsLine) throws IOException {
        long count = 0;
        Word last = first;
        Word firstSurplusWord = null;
        int surplusStart = 0;
        for (Word word = first; word != null; word = next(count, columns, endsLine)) {
            checkGap(word, name, !word.startsLine() && (format.spaced() || count == 0));
            int cells = readCells(word, name);
            if (count <= columns && count + cells > columns) {
                firstSurplusWord = word;
                surplusStart = word.from() + word.text().offsetByCodePoints(0, (int) (columns - count));
            }
            count += cells;
            last = word;
        }
        if (count != columns && columns != CaseReader.UNKNOWN) {
            Line line = (firstSurplusWord == null ? last : firstSurplusWord).line();
            int from = firstSurplusWord == null ? last.to() : surplusStart;
            String message =
                    name.get() + " has " + Phrases.count(count, "cell") + "; expected " + Phrases.number(columns);
            Supplier<Fault> fault = () -> line.fault(FaultCode.WRONG_LENGTH, from, line.end(), message);
            cursor.fault(FaultCode.WRONG_LENGTH, count - columns, line.number(), fault);
        }
        return count;
    }

    /** Takes the next word of a row that has {@code count} cells so far. Returns null if the row has ended. */
    private @Nullable Word next(long count, int columns, boolean endsLine) throws IOException {
        if (format.spaced() && (columns == CaseReader.UNKNOWN ? cursor.lineGoesOn() : count < columns)) {
            return cursor.nextOnLine();
        }
        return endsLine ? cursor.surplus() : null;
    }

    /** Returns the cells of the board that was just read, and starts a new board. */
    String takeBoard() {
        String cells = new String(board, 0, filled);
        filled = 0;
        return cells;
    }

    /** Reports unexpected white space before a word of a row, such as an indent or a second space between cells. */
    private void checkGap(Word word, Supplier<String> name, boolean expectsSpace) {
        String text = word.line().text();
        boolean hasSpace = expectsSpace && text.charAt(word.gap()) == ' ';
        int from = word.gap() + (hasSpace ? 1 : 0);
        if (from < word.from()) {
            cursor.spacing(
                    FaultCode.BAD_SYMBOL, word, from, complaint(name, text.charAt(from), expectsSpace && !hasSpace));
        }
    }

    private int readCells(Word word, Supplier<String> name) throws IOException {
        String text = word.text();
        int count = 0;
        for (int at = 0; at < text.length(); count++) {
            int symbol = text.codePointAt(at);
            boolean expectsSpace = format.spaced() && at > 0;
            int from = word.from() + at;
            at += Character.charCount(symbol);
            if (expectsSpace || !isCell(symbol)) {
                Line line = word.line();
                int to = word.from() + at;
                Supplier<Fault> fault =
                        () -> line.fault(FaultCode.BAD_SYMBOL, from, to, complaint(name, symbol, expectsSpace));
                cursor.fault(FaultCode.BAD_SYMBOL, expectsSpace ? ~symbol : symbol, line.number(), fault);
            } else if (filled < board.length) {
                board[filled++] = puzzleSymbolOf[symbol];
            }
        }
        return count;
    }

    private String complaint(Supplier<String> name, int symbol, boolean expectsSpace) {
        return name.get() + " has " + SafeText.name(symbol) + "; expected "
                + (expectsSpace ? "one space between cells" : Phrases.either(format.symbols() + format.hole()));
    }

    private boolean isCell(int symbol) {
        return symbol < puzzleSymbolOf.length && puzzleSymbolOf[symbol] != NOT_A_CELL;
    }

    /**
     * Returns whether a line looks like a row of a board, even if it has a typing error, as {@code 01x10} does. More
     * than half of its characters, not counting white space, must be valid cells.
     */
    boolean isMostlyCells(Line line) {
        int balance = 0;
        for (int at = line.wordStart(0); at < line.text().length(); at = line.wordStart(at + 1)) {
            balance += isCell(line.text().charAt(at)) ? 1 : -1;
        }
        return balance > 0;
    }
}
