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

/** Reads the rows of boards. A row is one word, or a word for each cell if the format is spaced. */
final class RowReader {
    /** Stands for a character that is no cell. */
    private static final char NONE = 0;

    private final ProblemFormat format;
    private final Cursor cursor;

    /** The cells read since the last {@link #takeBoard}. A faulty board may have more, which are dropped. */
    private final char[] board;

    private int filled;

    /** The puzzle's own symbol for each character that can be a cell. */
    private final char[] own;

    /** With {@code anyCase}, a symbol's other letter case stands for it too, unless that is a symbol itself. */
    RowReader(ProblemFormat format, Cursor cursor, boolean anyCase) {
        this.format = format;
        this.cursor = cursor;
        board = new char[format.bounds().largest().cells()];
        String symbols = format.symbols() + format.hole();
        String inPuzzle = format.puzzle().symbols() + Board.HOLE_SYMBOL;
        own = new char[symbols.chars().reduce('z', Math::max) + 1];
        for (int c = 0; c < own.length; c++) {
            int otherCase = Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c);
            int state = symbols.indexOf(anyCase && symbols.indexOf(c) < 0 ? otherCase : c);
            own[c] = state < 0 ? NONE : inPuzzle.charAt(state);
        }
    }

    /**
     * Reads the row that starts with this word, and adds its cells, in the puzzle's own symbols, to the board.
     *
     * @param name what a message calls the row
     * @param columns how many cells are due, or {@link CaseReader#UNKNOWN}
     * @param endsLine whether nothing else should follow on its line
     * @return how many it has, right or wrong
     */
    long read(Word first, Supplier<String> name, int columns, boolean endsLine) throws IOException {
        long count = 0;
        Word last = first;
        Word faulty = null;
        int spot = 0;
        for (Word word = first; word != null; word = next(count, columns, endsLine)) {
            checkGap(word, name, !word.startsLine() && (format.spaced() || count == 0));
            int cells = readCells(word, name);
            if (count <= columns && count + cells > columns) {
                faulty = word;
                spot = word.from() + word.text().offsetByCodePoints(0, (int) (columns - count));
            }
            count += cells;
            last = word;
        }
        if (count != columns && columns != CaseReader.UNKNOWN) {
            Line line = (faulty == null ? last : faulty).line();
            int from = faulty == null ? last.to() : spot;
            String message =
                    name.get() + " has " + Phrases.count(count, "cell") + "; expected " + Phrases.number(columns);
            cursor.fault(
                    FaultCode.WRONG_LENGTH,
                    count - columns,
                    line.number(),
                    () -> line.fault(FaultCode.WRONG_LENGTH, from, line.end(), message));
        }
        return count;
    }

    private @Nullable Word next(long count, int columns, boolean endsLine) throws IOException {
        if (format.spaced() && (columns == CaseReader.UNKNOWN ? cursor.lineGoesOn() : count < columns)) {
            return cursor.nextOnLine();
        }
        return endsLine ? cursor.surplus() : null;
    }

    /** The cells of the rows that were read since the last call. */
    String takeBoard() {
        String cells = new String(board, 0, filled);
        filled = 0;
        return cells;
    }

    private void checkGap(Word word, Supplier<String> name, boolean spaceIsDue) {
        String text = word.line().text();

        boolean hasSpace = spaceIsDue && text.charAt(word.gap()) == ' ';
        int from = word.gap() + (hasSpace ? 1 : 0);
        if (from < word.from()) {
            cursor.spacing(
                    FaultCode.BAD_SYMBOL, word, from, complaint(name, text.charAt(from), spaceIsDue && !hasSpace));
        }
    }

    private int readCells(Word word, Supplier<String> name) throws IOException {
        String text = word.text();
        int count = 0;
        for (int at = 0; at < text.length(); count++) {
            int symbol = text.codePointAt(at);
            boolean spaceIsDue = format.spaced() && at > 0;
            int from = word.from() + at;
            at += Character.charCount(symbol);
            if (spaceIsDue || !isCell(symbol)) {
                Line line = word.line();
                int to = word.from() + at;
                cursor.fault(
                        FaultCode.BAD_SYMBOL,
                        spaceIsDue ? ~symbol : symbol,
                        line.number(),
                        () -> line.fault(FaultCode.BAD_SYMBOL, from, to, complaint(name, symbol, spaceIsDue)));
            } else if (filled < board.length) {
                board[filled++] = own[symbol];
            }
        }
        return count;
    }

    private String complaint(Supplier<String> name, int symbol, boolean spaceIsDue) {
        return name.get() + " has " + SafeText.name(symbol) + "; expected "
                + (spaceIsDue ? "one space between cells" : Phrases.either(format.symbols() + format.hole()));
    }

    private boolean isCell(int symbol) {
        return symbol < own.length && own[symbol] != NONE;
    }

    /** Whether a line looks like a row, whatever typing errors it has. */
    boolean isMostlyCells(Line line) {
        int balance = 0;
        for (int at = line.wordStart(0); at < line.text().length(); at = line.wordStart(at + 1)) {
            balance += isCell(line.text().charAt(at)) ? 1 : -1;
        }
        return balance > 0;
    }
}
