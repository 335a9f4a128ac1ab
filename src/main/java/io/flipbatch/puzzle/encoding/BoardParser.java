package io.flipbatch.puzzle.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the cells and rows in the text of a board, and passes them to a {@link BoardBuilder}. {@link BoardEncoding}
 * uses it for any text that a puzzle's fast path does not accept.
 *
 * <p>The text is either a run of symbols, such as {@code 01/11}, or a list as JSON, Python, NumPy, MATLAB or PostgreSQL
 * prints it. The items of a list are cells, as in {@code [0, 1]}, or rows, as in {@code [[0, 1], [1, 1]]} and {@code
 * ["01", "11"]}.
 */
final class BoardParser {
    /**
     * Matches the {@code array(...)} wrapper that pandas prints around each row of a board. Removing the matches turns
     * {@code [array([0, 1], dtype=int8)]} into {@code [[0, 1]]}.
     */
    private static final Pattern ARRAY_CALL = Pattern.compile("array\\((?=\\[)|(?<=\\])(,\\s*dtype=\\w+)?\\)");

    /** Matches a cell that was printed as a floating-point number, such as {@code 1.} or {@code 1.0}. */
    private static final Pattern WHOLE_DECIMAL = Pattern.compile("\\d\\.0*");

    /**
     * The most characters to decode from a list item that should be one cell, such as "true" or "1.0". Every valid cell
     * is shorter than this.
     */
    private static final int LONGEST_ITEM = 40;

    /** Means "no closing bracket is expected", because the parser is not in a list. No byte has this value. */
    private static final int NO_LIST = Integer.MIN_VALUE;

    private final Span text;
    private final BoardBuilder board;
    private int position;

    /** The bracket that will close the innermost open list, or {@link #NO_LIST} outside any list. */
    private int closing = NO_LIST;

    private BoardParser(Span text, BoardBuilder board) {
        this.text = text;
        this.board = board;
    }

    /** Reads the text of a board, and returns a builder that holds all its cells and rows. */
    static BoardBuilder parse(Puzzle puzzle, List<Alphabet> alphabets, Role role, Span text) throws BadRecord {
        BoardBuilder board = new BoardBuilder(puzzle, alphabets, role, text);
        boolean hasArrayCalls = text.length() > 1 && (text.at(0) == 'a' || text.at(1) == 'a');
        Span withoutCalls = hasArrayCalls && text.isUtf8()
                ? Span.of(ARRAY_CALL.matcher(text.toString()).replaceAll(""))
                : text;
        BoardParser parser = new BoardParser(withoutCalls, board);
        if (parser.closingOfNext() != NO_LIST) {
            parser.readWholeList();
        } else {
            parser.readSymbols();
        }
        return board;
    }

    /**
     * Reads a board that is not in brackets, such as {@code 01/11} or {@code 1,0,1}. If there are commas, they must
     * separate single cells. So {@code 1,010} is rejected: a spreadsheet has probably treated the board as a number and
     * added a thousands separator.
     */
    private void readSymbols() throws BadRecord {
        boolean hasCommas = text.contains(',');
        while (position < text.length()) {
            int next = text.at(position);
            if (board.hasRows() && (next == '/' || next == '|')) {
                board.endRow();
                position++;
            } else if (board.hasRows() && (next == '\n' || next == '\r')) {
                // A CR followed by LF, or a slash followed by a line break, must end only one row.
                board.endRowIfBegun();
                position++;
            } else if ((board.hasRows() || hasCommas) && Span.isPadding(next)) {
                position++;
            } else if (hasCommas) {
                readUnquotedItem();
                while (peek() == ' ') {
                    position++;
                }
                position += peek() == ',' ? 1 : 0;
            } else {
                readSymbol();
            }
        }
    }

    private void readSymbol() throws BadRecord {
        int symbol = text.at(position) >= 0 ? text.at(position) : text.codePointAt(position);
        board.add(symbol);
        position += symbol < 0x80 ? 1 : Character.toString(symbol).getBytes(UTF_8).length;
    }

    /**
     * Returns the closing bracket that matches the next character, or {@link #NO_LIST} if no list starts here. A round
     * or curly bracket does not start a list if the user has chosen it as the symbol of a cell.
     */
    private int closingOfNext() {
        int closingBracket = switch (peek()) {
            case '[' -> ']';
            case '(' -> board.isSymbol('(') || board.isSymbol(')') ? NO_LIST : ')';
            case '{' -> board.isSymbol('{') || board.isSymbol('}') ? NO_LIST : '}';
            default -> NO_LIST;
        };
        // A list may not mix curly brackets with other kinds. The text {(0, 1), (1, 1)} is a Python set of coordinates,
        // and must not be read as two rows.
        boolean mixesBrackets = closing != NO_LIST && (closing == '}') != (closingBracket == '}');
        return mixesBrackets ? NO_LIST : closingBracket;
    }

    private void openList() {
        closing = closingOfNext();
        position++;
        skipSpace();
    }

    private void readWholeList() throws BadRecord {
        openList();
        boolean isListOfLists = closingOfNext() != NO_LIST;
        boolean isListOfRows =
                isQuote(peek()) && peekQuoted().head(2).codePoints().count() > 1;
        while (hasItem()) {
            if (isListOfLists) {
                readInnerList();
            } else if (isListOfRows) {
                readQuotedRow();
            } else if (peek() == ';' && board.takesSemicolon()) {
                board.endRow();
                position++;
                skipSpace();
            } else {
                readItem();
            }
        }
        skipSpace();
        if (position < text.length()) {
            throw board.unexpected("more after its list");
        }
    }

    private void readInnerList() throws BadRecord {
        if (closingOfNext() == NO_LIST) {
            throw board.unexpected("an item that is no list");
        }
        int outerClosing = closing;
        openList();
        while (hasItem()) {
            readItem();
        }
        closing = outerClosing;
        board.endRow();
        endItem();
    }

    /** Returns whether the open list has another item. If it has none, this method consumes the closing bracket. */
    private boolean hasItem() throws BadRecord {
        if (position == text.length()) {
            throw board.unexpected("a list that is not closed");
        }
        boolean closes = text.at(position) == closing;
        position += closes ? 1 : 0;
        return !closes;
    }

    private void readQuotedRow() throws BadRecord {
        if (!isQuote(peek())) {
            throw board.unexpected("a row without quotes");
        }
        Span row = peekQuoted();
        if (row.contains('/') || row.contains('|')) {
            throw board.unexpected("a whole board in the place of a row");
        }
        new BoardParser(row, board).readSymbols();
        board.endRow();
        position += row.length() + 2;
        endItem();
    }

    private void readItem() throws BadRecord {
        if (isQuote(peek())) {
            Span item = peekQuoted();
            addCell(item);
            position += item.length() + 2;
        } else {
            readUnquotedItem();
        }
        endItem();
    }

    private void readUnquotedItem() throws BadRecord {
        int start = position;
        while (position < text.length()
                && !BoardEncoding.isPunctuation(text.at(position))
                && text.at(position) != closing
                && (position == start || text.at(position) != ';')) {
            position++;
        }
        if (position == start + 1 && text.at(start) >= 0) {
            board.add(closing == '}' ? postgresCell(text.at(start)) : text.at(start));
        } else if (position == start) {
            throw board.unexpected(SafeText.name(peek()));
        } else {
            addCell(text.slice(start, position));
        }
    }

    /** Converts {@code t} to 1 and {@code f} to 0, because PostgreSQL prints an array of booleans as {@code {t,f}}. */
    private int postgresCell(int symbol) {
        int digit = "ft".indexOf(symbol);
        return digit < 0 || board.isSymbol(symbol) ? symbol : '0' + digit;
    }

    /** Adds the cell that one item of a list stands for: a single symbol, a number such as 1.0, or true or false. */
    private void addCell(Span item) throws BadRecord {
        String word = item.head(LONGEST_ITEM);
        if (word.codePointCount(0, word.length()) == 1
                || WHOLE_DECIMAL.matcher(word).matches()) {
            board.add(word.codePointAt(0));
        } else if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            board.add(word.equalsIgnoreCase("true") ? '1' : '0');
        } else {
            throw board.unexpected(SafeText.quote(item));
        }
    }

    /** Returns the text between the quote at the current position and its closing quote, without moving forward. */
    private Span peekQuoted() throws BadRecord {
        int end = text.indexOf(peek(), position + 1);
        if (end == text.length()) {
            throw board.unexpected("a quote that is not closed");
        }
        return text.slice(position + 1, end);
    }

    private void endItem() {
        skipSpace();
        if (peek() == ',') {
            position++;
            skipSpace();
        }
    }

    private void skipSpace() {
        while (Span.isSpace(peek())) {
            position++;
        }
    }

    /** Returns the next byte without consuming it, or -1 at the end of the text. */
    private int peek() {
        return position < text.length() ? text.at(position) & 0xFF : -1;
    }

    private static boolean isQuote(int character) {
        return character == '"' || character == '\'';
    }
}
