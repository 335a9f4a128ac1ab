package io.flipbatch.puzzle.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.regex.Pattern;

/**
 * Finds the cells and rows in a board's text. The text is either a run of symbols, such as {@code 01/11}, or a list
 * as JSON, Python, NumPy, MATLAB and PostgreSQL print one, in which each item is one cell or, in quotes, one row.
 */
final class BoardParser {
    /** What pandas leaves round the lists that it read from Parquet: {@code [array([0, 1], dtype=int8) ...]}. */
    private static final Pattern ARRAY_CALL = Pattern.compile("array\\((?=\\[)|(?<=\\])(,\\s*dtype=\\w+)?\\)");

    private static final Pattern WHOLE_DECIMAL = Pattern.compile("\\d\\.0*");
    private static final int LONGEST_ITEM = 40;
    private static final int NO_LIST = Integer.MIN_VALUE;

    private final Span text;
    private final BoardBuilder board;
    private int at;

    /** The bracket that will close the innermost open list. */
    private int closing = NO_LIST;

    private BoardParser(Span text, BoardBuilder board) {
        this.text = text;
        this.board = board;
    }

    static void parse(Span text, BoardBuilder board) throws BadRecord {
        boolean hasCalls = text.length() > 1 && (text.at(0) == 'a' || text.at(1) == 'a');
        Span bare = hasCalls && text.isUtf8()
                ? Span.of(ARRAY_CALL.matcher(text.toString()).replaceAll(""))
                : text;
        BoardParser parser = new BoardParser(bare, board);
        if (parser.closingOfNext() != NO_LIST) {
            parser.wholeList();
        } else {
            parser.symbols();
        }
    }

    /** Reads a run of symbols. If it has commas, they stand between single cells: {@code 1,010} is no row. */
    private void symbols() throws BadRecord {
        boolean hasCommas = text.contains(',');
        while (at < text.length()) {
            int next = text.at(at);
            if (board.hasRows() && (next == '/' || next == '|')) {
                board.endRow();
                at++;
            } else if (board.hasRows() && (next == '\n' || next == '\r')) {
                // CRLF, or a line break after a slash, is still one separator.
                board.endRowIfBegun();
                at++;
            } else if ((board.hasRows() || hasCommas) && Span.isPadding(next)) {
                at++;
            } else if (hasCommas) {
                bareItem();
                while (peek() == ' ') {
                    at++;
                }
                at += peek() == ',' ? 1 : 0;
            } else {
                symbol();
            }
        }
    }

    private void symbol() throws BadRecord {
        int symbol = text.at(at) >= 0 ? text.at(at) : text.codePointAt(at);
        board.add(symbol);
        at += width(symbol);
    }

    private static int width(int symbol) {
        return symbol < 0x80 ? 1 : Character.toString(symbol).getBytes(UTF_8).length;
    }

    /**
     * Returns the partner of the opening bracket that comes next, or {@link #NO_LIST} if no list starts here. A round
     * or curly bracket may be one of the user's own symbols, and is then a cell.
     */
    private int closingOfNext() {
        int partner = switch (peek()) {
            case '[' -> ']';
            case '(' -> board.isSymbol('(') || board.isSymbol(')') ? NO_LIST : ')';
            case '{' -> board.isSymbol('{') || board.isSymbol('}') ? NO_LIST : '}';
            default -> NO_LIST;
        };
        // Braces are never mixed with other brackets: {(0, 1), (1, 1)} is a Python set of cells, and has no rows.
        return closing == NO_LIST || (closing == '}') == (partner == '}') ? partner : NO_LIST;
    }

    private void openList() {
        closing = closingOfNext();
        at++;
        skipSpace();
    }

    private void wholeList() throws BadRecord {
        openList();
        boolean ofLists = closingOfNext() != NO_LIST;
        boolean ofRows = isQuote(peek()) && quoted().head(2).codePoints().count() > 1;
        while (hasItem()) {
            if (ofLists) {
                innerList();
            } else if (ofRows) {
                quotedRow();
            } else if (peek() == ';' && board.takesSemicolon()) {
                board.endRow();
                at++;
                skipSpace();
            } else {
                item();
            }
        }
        skipSpace();
        if (at < text.length()) {
            throw board.unexpected("more after its list");
        }
    }

    private void innerList() throws BadRecord {
        if (closingOfNext() == NO_LIST) {
            throw board.unexpected("an item that is no list");
        }
        int outerClosing = closing;
        openList();
        while (hasItem()) {
            item();
        }
        closing = outerClosing;
        board.endRow();
        endItem();
    }

    /** Whether the list goes on. Passes its closing bracket if it does not. */
    private boolean hasItem() throws BadRecord {
        if (at == text.length()) {
            throw board.unexpected("a list that is not closed");
        }
        boolean closes = text.at(at) == closing;
        at += closes ? 1 : 0;
        return !closes;
    }

    private void quotedRow() throws BadRecord {
        if (!isQuote(peek())) {
            throw board.unexpected("a row without quotes");
        }
        Span row = quoted();
        if (row.contains('/') || row.contains('|')) {
            throw board.unexpected("a whole board in the place of a row");
        }
        new BoardParser(row, board).symbols();
        board.endRow();
        at += row.length() + 2;
        endItem();
    }

    private void item() throws BadRecord {
        if (isQuote(peek())) {
            Span item = quoted();
            cell(item);
            at += item.length() + 2;
        } else {
            bareItem();
        }
        endItem();
    }

    private void bareItem() throws BadRecord {
        int start = at;
        while (at < text.length()
                && !BoardEncoding.isPunctuation(text.at(at))
                && text.at(at) != closing
                && (at == start || text.at(at) != ';')) {
            at++;
        }
        if (at == start + 1 && text.at(start) >= 0) {
            board.add(closing == '}' ? postgresCell(text.at(start)) : text.at(start));
        } else if (at == start) {
            throw board.unexpected(SafeText.name(peek()));
        } else {
            cell(text.slice(start, at));
        }
    }

    /** PostgreSQL prints an array of booleans as {@code {t,f}}. */
    private int postgresCell(int symbol) {
        boolean isBoolean = (symbol == 't' || symbol == 'f') && !board.isSymbol(symbol);
        return !isBoolean ? symbol : symbol == 't' ? '1' : '0';
    }

    private void cell(Span item) throws BadRecord {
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

    /** The text between the quote that comes next and its partner. */
    private Span quoted() throws BadRecord {
        int end = ByteLanes.indexOf(text.bytes(), text.from() + at + 1, text.to(), peek());
        if (end == text.to()) {
            throw board.unexpected("a quote that is not closed");
        }
        return new Span(text.bytes(), text.from() + at + 1, end);
    }

    private void endItem() {
        skipSpace();
        if (peek() == ',') {
            at++;
            skipSpace();
        }
    }

    private void skipSpace() {
        while (Span.isSpace(peek())) {
            at++;
        }
    }

    /** The next byte, or -1 at the end. */
    private int peek() {
        return at < text.length() ? text.at(at) & 0xFF : -1;
    }

    private static boolean isQuote(int character) {
        return character == '"' || character == '\'';
    }
}
