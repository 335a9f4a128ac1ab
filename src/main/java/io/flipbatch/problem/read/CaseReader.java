package io.flipbatch.problem.read;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.Bounds;
import io.flipbatch.problem.format.LinkBounds;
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
    /**
     * The word of the input that gave K, the number of neighbouring cells that one move flips. It is kept so that an
     * error message can point at it if K turns out to be longer than the row.
     */
    private @Nullable Word windowWord;

    CaseReader(ProblemFormat format, Cursor cursor, boolean ignoreLetterCase) {
        this.format = format;
        this.cursor = cursor;
        bounds = format.bounds();
        rows = new RowReader(format, cursor, ignoreLetterCase);
    }

    /**
     * Reads one case, given its number and the line on which it starts. Returns null once the input has had an error
     * other than wrong white space, whether in this case or in an earlier case.
     */
    @Nullable
    GivenCase read(long firstLine, long number) throws IOException {
        caseNumber = (int) number;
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
        if (cursor.hasOnlyWhiteSpaceFaults()
                && !ProblemFormat.holesAgree(text(Placeholder.START), text(Placeholder.TARGET))) {
            String message = "the start and the target have their holes in different places";
            cursor.fault(FaultCode.BAD_SYMBOL, new Line(firstLine, 0, ""), 0, 0, message);
        }
        return cursor.hasOnlyWhiteSpaceFaults()
                ? new GivenCase(caseNumber, firstLine, text(Placeholder.NAME), setup())
                : null;
    }

    private Setup setup() {
        Size size = size();
        DeclaredMoves declaredMoves = null;
        if (format.moveBounds() instanceof WindowBounds) {
            declaredMoves = new DeclaredMoves.Width(number(Placeholder.WINDOW));
        } else if (links != null) {
            declaredMoves = links.moves(size.cells());
        }
        String start = texts.computeIfAbsent(Placeholder.START, absent -> format.allOff(size));
        return new Setup(size, start, text(Placeholder.TARGET), declaredMoves);
    }

    /**
     * Reports an error if one move would flip more neighbouring cells than the row has. This check runs at the end of
     * the case, because the input may give the length of a move before it gives the row.
     */
    private void checkWindow() throws IOException {
        int cells = number(width());
        if (windowWord != null && cells != UNKNOWN && number(Placeholder.WINDOW) > cells) {
            String message = "the window is " + Phrases.number(number(Placeholder.WINDOW)) + ", but the row has only "
                    + Phrases.count(cells, "cell");
            cursor.fault(FaultCode.OUT_OF_RANGE, windowWord.line(), windowWord.from(), windowWord.to(), message);
        }
    }

    /**
     * Returns a number that was read for the current case, such as its number of rows. If the input did not give that
     * number, it falls back to the largest value allowed. For example, if all boards are 5 by 5 and the input gives no
     * size, it returns 5.
     */
    int number(Placeholder placeholder) {
        return numbers.getOrDefault(placeholder, range(placeholder).max());
    }

    private Range range(Placeholder placeholder) {
        return switch (placeholder) {
            case CASE -> new Range(caseNumber, caseNumber);
            case LAMP, LINKED ->
                new Range(
                        1,
                        number(width()) > 0 ? number(width()) : bounds.columns().max());
            default -> format.range(placeholder);
        };
    }

    /**
     * Returns the line number of a blank line that was found inside a board of the last case read. Returns 0 if that
     * case had no such line.
     */
    long blankInBoard() {
        return blankInBoard;
    }

    private String text(Placeholder placeholder) {
        return texts.getOrDefault(placeholder, "");
    }

    /** Returns the placeholder that gives a board's width in this format: {@code N} or {@code COLUMNS}. */
    private Placeholder width() {
        return bounds.isRectangle() ? Placeholder.COLUMNS : Placeholder.N;
    }

    private int height() {
        return bounds.isRow() ? 1 : number(bounds.isRectangle() ? Placeholder.ROWS : Placeholder.N);
    }

    private Size size() {
        return bounds.size(height(), number(width()));
    }

    /**
     * Reads the part of the input that one line of the format describes. That part can be several lines, such as all
     * rows of a board. Returns false if the part is missing, and the caller then stops reading this case.
     */
    private boolean readLines(Template line) throws IOException {
        if (line.isBoard()) {
            return readBoard(line.placeholders().get(0));
        }
        if (line.isLinks()) {
            links = new LinkReader((LinkBounds) requireNonNull(format.moveBounds()), cursor, this);
            return links.read();
        }
        if (line.words().isEmpty()) {
            cursor.expectBlankLine();
        } else if (cursor.peek(0) == null) {
            cursor.missing("the line " + SafeText.quote(line.toString()) + " is missing");
            return false;
        } else {
            readWords(line.words());
        }
        return true;
    }

    private boolean readBoard(Placeholder board) throws IOException {

        for (int row = 0; row < height() || height() == UNKNOWN; row++) {

            Word first = isAtRow() ? cursor.startLine() : null;
            if (first == null) {
                if (row == 0 || height() != UNKNOWN) {
                    cursor.missing(format.rowName(board, row) + " is missing");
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
        long count =
                rows.read(first, () -> format.rowName(board, row), givesWidth ? UNKNOWN : number(width()), endsLine);
        if (givesWidth && !bounds.columns().contains(count)) {
            String message = board.word() + " has " + Phrases.count(count, "cell") + "; expected " + bounds.columns();
            cursor.fault(FaultCode.OUT_OF_RANGE, first, message);
        }
        // If the board's width is still unknown, take this row's length as the width, so that later rows can be checked
        // against it. The width is unknown if the format does not state it, or if it was invalid, such as "x".
        if (givesWidth || number(width()) == UNKNOWN) {
            numbers.put(width(), (int) Math.min(count, Integer.MAX_VALUE));
        }
    }

    /**
     * Returns whether the next line should be read as a row of the current board. A board may have too few rows, so
     * that the next line already starts another case or ends the input. This method then returns false, so that the
     * user is told "row is missing" and not "bad symbol".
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
     * Reads one line of the input, and matches its words in order against the expected words, such as
     * <code>{rows}</code> and <code>{columns}</code>. The caller must make sure that the input has not ended.
     */
    void readWords(List<Template> expected) throws IOException {
        Word last = null;
        for (Template part : expected) {
            part.placeholders().forEach(placeholder -> numbers.put(placeholder, UNKNOWN));
            Word word = last == null ? requireNonNull(cursor.startLine()) : cursor.nextOnLine();
            if (word != null && part.isBoard()) {
                readRow(word, part.placeholders().get(0), 0, false);
                texts.put(part.placeholders().get(0), rows.takeBoard());
                last = word;
            } else if (word != null) {
                windowWord = part.has(Placeholder.WINDOW) ? word : windowWord;
                readWord(word, part);
                last = word;
            } else if (last != null) {
                cursor.fault(FaultCode.MISSING_DATA, last.line(), last.to(), last.to(), part.noun() + " is missing");
            }
        }
        Word surplus = cursor.surplus();
        if (surplus != null) {
            cursor.extra(
                    surplus,
                    "there is more on the line after "
                            + expected.get(expected.size() - 1).noun());
        }
    }

    private void readWord(Word word, Template part) throws IOException {
        if (word.startsLine() && word.from() > 0) {
            cursor.spacing(FaultCode.BAD_NUMBER, word, 0, "there is white space before " + part.noun());
        } else if (!word.startsLine()
                && !word.line().text().substring(word.gap(), word.from()).equals(" ")) {
            cursor.spacing(FaultCode.BAD_SYMBOL, word, word.gap(), "expected one space before " + part.noun());
        }
        List<Value> values = part.match(word.text());
        if (values == null) {
            String message = "found " + SafeText.quote(word.text()) + "; expected " + part.noun();
            cursor.fault(FaultCode.BAD_SYMBOL, word.line(), word.from(), word.to(), message);
            return;
        }
        for (Value value : values) {
            Complaint complaint = readValue(value.placeholder(), value.text());
            if (complaint != null) {
                int from = word.from() + value.offset();
                cursor.fault(
                        complaint.code(), word.line(), from, from + value.text().length(), complaint.message());
            }
        }
    }

    private record Complaint(FaultCode code, String message) {}

    /**
     * Stores one value of the case, such as the text "5" for its number of rows. Returns what is wrong with the text,
     * or null if it is valid.
     */
    private @Nullable Complaint readValue(Placeholder placeholder, String text) {
        return switch (placeholder) {
            case NAME -> {
                texts.put(placeholder, text);
                yield format.nameError(text)
                        .map(why -> new Complaint(FaultCode.BAD_SYMBOL, why))
                        .orElse(null);
            }
            case ROWS, COLUMNS -> readSide(placeholder, text);
            default -> readNumber(placeholder, text);
        };
    }

    /** Reads the number of rows or columns. Once both are known, it also checks the limit on the number of cells. */
    private @Nullable Complaint readSide(Placeholder side, String text) {
        Complaint complaint = readNumber(side, text);
        boolean bothSidesKnown = numbers.getOrDefault(Placeholder.ROWS, UNKNOWN) != UNKNOWN
                && numbers.getOrDefault(Placeholder.COLUMNS, UNKNOWN) != UNKNOWN;
        return bothSidesKnown && !bounds.allows(size())
                ? new Complaint(FaultCode.OUT_OF_RANGE, bounds.errorFor(size()))
                : complaint;
    }

    private @Nullable Complaint readNumber(Placeholder placeholder, String text) {
        Range range = range(placeholder);
        long value = ProblemFormat.number(text);
        if (range.contains(value)) {
            numbers.put(placeholder, (int) value);
            return null;
        }
        String name = placeholder.noun();
        boolean isNegative = text.startsWith("-") && ProblemFormat.number(text.substring(1)) > 0;
        if (value >= 0 || isNegative) {
            return new Complaint(
                    FaultCode.OUT_OF_RANGE, range.errorFor(name, Span.of(text).head(20)));
        }
        return new Complaint(
                FaultCode.BAD_NUMBER,
                name + " is " + SafeText.quote(text) + "; expected plain digits, with no sign or leading zero");
    }
}
