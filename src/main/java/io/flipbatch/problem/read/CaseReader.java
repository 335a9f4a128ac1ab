package io.flipbatch.problem.read;

import static io.flipbatch.problem.format.Placeholder.COLUMNS;
import static io.flipbatch.problem.format.Placeholder.N;
import static io.flipbatch.problem.format.Placeholder.NAME;
import static io.flipbatch.problem.format.Placeholder.ROWS;
import static io.flipbatch.problem.format.Placeholder.START;
import static io.flipbatch.problem.format.Placeholder.TARGET;
import static io.flipbatch.problem.format.Placeholder.WINDOW;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.problem.format.Range;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.format.Template.Value;
import io.flipbatch.problem.format.WindowBounds;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads one case of a judge's input. The problem describes each line of a case with a template, such as <code>{rows}
 * {columns}</code>. This class matches the input against these templates, and stores the value that it finds for each
 * name in braces.
 */
final class CaseReader {
    /** This value replaces a number that is missing or invalid in the input, so that reading can continue. */
    static final int UNKNOWN = -1;

    private final ProblemFormat format;
    private final Bounds bounds;
    private final Cursor cursor;
    private final RowReader rows;
    private final Map<Placeholder, Integer> numbers = new EnumMap<>(Placeholder.class);
    private final Map<Placeholder, String> texts = new EnumMap<>(Placeholder.class);
    private long blankInBoard;
    private int caseNumber;
    private @Nullable LinkReader links;
    /** The input word that says how many cells one move flips. It is kept so that an error can show its position. */
    private @Nullable Word windowWord;

    CaseReader(ProblemFormat format, Cursor cursor, boolean ignoreLetterCase) {
        this.format = format;
        this.cursor = cursor;
        bounds = format.bounds();
        rows = new RowReader(format, cursor, ignoreLetterCase);
    }

    /**
     * Reads one case of the input. Returns null if this case or an earlier case has an error other than wrong white
     * space.
     */
    @Nullable
    GivenCase read(long firstLine, int number) throws IOException {
        caseNumber = number;
        windowWord = null;
        numbers.clear();
        texts.clear();
        blankInBoard = 0;
        for (Template line : format.lines()) {
            if (!readLines(line)) {
                break;
            }
        }
        checkWindow();
        if (cursor.hasOnlyWhiteSpaceFaults() && !ProblemFormat.holesAgree(text(START), text(TARGET))) {
            String message = "the start and the target have their holes in different places";
            cursor.faultOnLine(FaultCode.BAD_SYMBOL, firstLine, message);
        }
        return cursor.hasOnlyWhiteSpaceFaults() ? new GivenCase(caseNumber, firstLine, text(NAME), setup()) : null;
    }

    private Setup setup() {
        Size size = size();
        DeclaredMoves declaredMoves = null;
        if (format.moveBounds() instanceof WindowBounds) {
            declaredMoves = new DeclaredMoves.Width(number(WINDOW));
        } else if (links != null) {
            declaredMoves = links.moves(size.cells());
        }
        String start = texts.computeIfAbsent(START, absent -> format.allOff(size));
        return new Setup(size, start, text(TARGET), declaredMoves);
    }

    /**
     * Reports an error if one move would flip more neighbouring cells than the row has. This check runs at the end of
     * the case, because the input may give the length of a move before it gives the row.
     */
    private void checkWindow() throws IOException {
        int cells = number(width());
        if (windowWord != null && cells != UNKNOWN && number(WINDOW) > cells) {
            String message = "the window is " + Phrases.number(number(WINDOW)) + ", but the row has only "
                    + Phrases.count(cells, "cell");
            cursor.fault(windowWord.fault(FaultCode.OUT_OF_RANGE, message));
        }
    }

    /**
     * Returns the number that was read for a placeholder, such as 3 for <code>{rows}</code>. If the input has not given
     * the number, the result is the largest value allowed. For example, a problem whose boards always have 5 rows gets
     * 5.
     */
    int number(Placeholder placeholder) {
        return numbers.getOrDefault(placeholder, range(placeholder).max());
    }

    private Range range(Placeholder placeholder) {
        return switch (placeholder) {
            case CASE -> new Range(caseNumber, caseNumber);
            case LAMP, LINKED -> new Range(1, number(N) > 0 ? number(N) : range(N).max());
            default -> format.range(placeholder);
        };
    }

    /** Returns the line number of a blank line inside a board of the last case read, or 0 if there was none. */
    long blankInBoard() {
        return blankInBoard;
    }

    private String text(Placeholder placeholder) {
        return texts.getOrDefault(placeholder, "");
    }

    /** Returns the placeholder that gives a board's width in this format: {@code N} or {@code COLUMNS}. */
    private Placeholder width() {
        return bounds.isRectangle() ? COLUMNS : N;
    }

    private int height() {
        return bounds.isRow() ? 1 : number(bounds.isRectangle() ? ROWS : N);
    }

    private Size size() {
        return bounds.size(height(), number(width()));
    }

    /** Reads the lines that one template describes, such as all rows of a board. Returns false if any are missing. */
    private boolean readLines(Template line) throws IOException {
        if (line.isBoard()) {
            return readBoard(line.placeholders().get(0));
        }
        if (line.isLinks()) {
            links = new LinkReader(format.linkBounds(), cursor, this);
            return links.read();
        }
        if (line.words().isEmpty()) {
            cursor.expectBlankLine();
            return true;
        }
        return readLine(line.words());
    }

    private boolean readBoard(Placeholder board) throws IOException {
        for (int row = 0; row < height() || height() == UNKNOWN; row++) {
            Word first = isAtRow() ? cursor.startLine() : null;
            if (first == null) {
                if (row == 0 || height() != UNKNOWN) {
                    cursor.missing(rowName(board, row) + " is missing");
                }
                return false;
            }
            if (row > 0 && first.breaks() > 1) {
                blankInBoard = first.line().number() - 1;
            }
            readRow(first, board, row, true);
        }
        texts.put(board, rows.takeBoard());
        return true;
    }

    /**
     * Reads one row of a board. Some formats do not state the board's width. The length of the first row is then taken
     * as the width.
     */
    private void readRow(Word first, Placeholder board, int row, boolean endsLine) throws IOException {
        boolean givesWidth = !numbers.containsKey(width()) && !bounds.columns().isFixed();
        long count = rows.read(first, () -> rowName(board, row), givesWidth ? UNKNOWN : number(width()), endsLine);
        if (givesWidth && !bounds.columns().contains(count)) {
            String message = board.word() + " has " + Phrases.count(count, "cell") + "; expected " + bounds.columns();
            cursor.fault(FaultCode.OUT_OF_RANGE, first, message);
        }
        // If the input gave no valid width, the length of this row becomes the width that later rows must have.
        if (givesWidth || number(width()) == UNKNOWN) {
            numbers.put(width(), (int) Math.min(count, Integer.MAX_VALUE));
        }
    }

    /** Returns the words that an error message uses for a row, such as "row 3 of the target". Pass 0 for row 1. */
    private String rowName(Placeholder board, int row) {
        String name = board.word();
        return bounds.isRow() ? name : "row " + (row + 1) + (format.has(TARGET) ? " of the " + name : "");
    }

    /**
     * Returns whether the next line should be read as a row of the board. Returns false at the end of the input, and at
     * the first line of the next case. This check lets flipbatch report a short board as "row is missing", instead of
     * reporting bad symbols in the line after the board.
     */
    private boolean isAtRow() throws IOException {
        Word next = cursor.peek(0);
        List<String> until = format.framing().until();
        if (next == null || (cursor.isAt(until) && cursor.peek(until.size()) == null)) {
            return false;
        }
        boolean mayStartCase = cursor.lineBreaksMatter() && format.framing().hasManyCases();
        return !mayStartCase || rows.isMostlyCells(next.line()) || !looksLikeStartOfCase(next.line());
    }

    /**
     * Returns whether a line at the start of a case is really an extra row of the previous board. For example, {@code
     * 0110} is an extra row if the case should start with two numbers.
     */
    boolean isSurplusRow(Line line) {
        return cursor.lineBreaksMatter()
                && !format.lines().get(0).hasBoard()
                && rows.isMostlyCells(line)
                && !looksLikeStartOfCase(line);
    }

    /** Returns whether a line has the form of a case's first line, with a number wherever a size is expected. */
    private boolean looksLikeStartOfCase(Line line) {
        Predicate<Value> fits = value ->
                !value.placeholder().isSize() || !value.isWholeWord() || ProblemFormat.number(value.text()) >= 0;
        return !format.startsWithBoard() && format.lines().get(0).matches(line.words(), fits);
    }

    /**
     * Reads one line of the input, such as "3 4" for the parts <code>{rows}</code> and <code>{columns}</code>. Returns
     * false if the input has ended.
     */
    boolean readLine(List<Template> parts) throws IOException {
        if (cursor.peek(0) == null) {
            String line = parts.stream().map(Template::toString).collect(joining(" "));
            cursor.missing("the line " + SafeText.quote(line) + " is missing");
            return false;
        }
        Word last = requireNonNull(cursor.startLine());
        for (int i = 0; i < parts.size(); i++) {
            Template part = parts.get(i);
            part.placeholders().forEach(placeholder -> numbers.put(placeholder, UNKNOWN));
            Word word = i == 0 ? last : cursor.nextOnLine();
            if (word == null) {
                String message = part.noun() + " is missing";
                cursor.fault(last.line().fault(FaultCode.MISSING_DATA, last.to(), last.to(), message));
                continue;
            }
            if (part.isBoard()) {
                readRow(word, part.placeholders().get(0), 0, false);
                texts.put(part.placeholders().get(0), rows.takeBoard());
            } else {
                readWord(word, part);
            }
            last = word;
        }
        Word surplus = cursor.surplus();
        if (surplus != null) {
            String lastPart = parts.get(parts.size() - 1).noun();
            cursor.extra(surplus, "there is more on the line after " + lastPart);
        }
        return true;
    }

    /** Reads the line that ends a list, such as "0 0". Returns false if the input has ended. */
    boolean readLastLine(List<String> words) throws IOException {
        return readLine(words.stream().map(Template::literal).toList());
    }

    private void readWord(Word word, Template part) throws IOException {
        String space = word.line().text().substring(word.gap(), word.from());
        if (word.startsLine() && word.from() > 0) {
            cursor.spacing(FaultCode.BAD_NUMBER, word, 0, "there is white space before " + part.noun());
        } else if (!word.startsLine() && !space.equals(" ")) {
            cursor.spacing(FaultCode.BAD_SYMBOL, word, word.gap(), "expected one space before " + part.noun());
        }
        windowWord = part.has(WINDOW) ? word : windowWord;
        List<Value> values = part.match(word.text());
        if (values == null) {
            String message = "found " + SafeText.quote(word.text()) + "; expected " + part.noun();
            cursor.fault(word.fault(FaultCode.BAD_SYMBOL, message));
            return;
        }
        for (Value value : values) {
            Word found = word.part(value.offset(), value.text());
            if (value.placeholder() == NAME) {
                readName(found);
            } else {
                readNumber(value.placeholder(), found);
            }
        }
    }

    /** Reads the name of a case. The name must be printable, because the answer key may repeat it. */
    private void readName(Word word) throws IOException {
        String name = word.text();
        texts.put(NAME, name);
        if (name.length() > format.longestName()
                || name.chars().anyMatch(c -> Character.isISOControl(c) || c == '\uFFFD' || c == '\uFEFF')) {
            String message = "the name is " + SafeText.quote(name) + "; expected up to "
                    + Phrases.number(format.longestName()) + " characters of printable UTF-8";
            cursor.fault(word.fault(FaultCode.BAD_SYMBOL, message));
        }
    }

    private void readNumber(Placeholder placeholder, Word word) throws IOException {
        String text = word.text();
        Range range = range(placeholder);
        long value = ProblemFormat.number(text);
        if (range.contains(value)) {
            numbers.put(placeholder, (int) value);
            if (placeholder.isSize() && isKnown(ROWS) && isKnown(COLUMNS) && !bounds.allows(size())) {
                cursor.fault(word.fault(FaultCode.OUT_OF_RANGE, bounds.errorFor(size())));
            }
        } else if (value >= 0 || (text.startsWith("-") && ProblemFormat.number(text.substring(1)) > 0)) {
            String message = range.errorFor(placeholder.noun(), Span.of(text).head(20));
            cursor.fault(word.fault(FaultCode.OUT_OF_RANGE, message));
        } else {
            String message = placeholder.noun() + " is " + SafeText.quote(text)
                    + "; expected plain digits, with no sign or leading zero";
            cursor.fault(word.fault(FaultCode.BAD_NUMBER, message));
        }
    }

    private boolean isKnown(Placeholder number) {
        return numbers.getOrDefault(number, UNKNOWN) != UNKNOWN;
    }
}
