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
 * Reads the lines that a format declares, and keeps what stands for their placeholders. One that is part of a line is
 * read by {@link #readValue}, and one that stands for whole lines by {@link #readLines}.
 */
final class CaseReader {
    /** Stands for a number that is at fault. */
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
    private @Nullable Word window;

    CaseReader(ProblemFormat format, Cursor cursor, boolean anyCase) {
        this.format = format;
        this.cursor = cursor;
        bounds = format.bounds();
        rows = new RowReader(format, cursor, anyCase);
    }

    /**
     * Reads the case with this number, which starts on this line. Null once the input has had a fault beyond white
     * space.
     */
    @Nullable
    GivenCase read(long firstLine, long number) throws IOException {
        caseNumber = (int) number;
        window = null;
        numbers.clear();
        texts.clear();
        blankInBoard = 0;
        for (Template line : format.lines()) {
            if (!readLines(line)) {
                break;
            }
        }
        checkWindow();
        if (cursor.isSound() && !ProblemFormat.holesAgree(text(Placeholder.START), text(Placeholder.TARGET))) {
            String message = "the start and the target have their holes in different places";
            cursor.fault(FaultCode.BAD_SYMBOL, new Line(firstLine, 0, ""), 0, 0, message);
        }
        return cursor.isSound() ? new GivenCase(firstLine, text(Placeholder.NAME), setup()) : null;
    }

    private Setup setup() {
        Size size = size();
        DeclaredMoves wires = links != null ? links.wires(size.cells()) : null;
        return new Setup(
                size,
                texts.computeIfAbsent(Placeholder.START, absent -> format.dark(size)),
                text(Placeholder.TARGET),
                format.wires() instanceof WindowBounds ? new DeclaredMoves.Width(number(Placeholder.WINDOW)) : wires);
    }

    /** The window may be given before the row's length, so they are compared at the end of the case. */
    private void checkWindow() throws IOException {
        int cells = number(width());
        if (window != null && cells != UNKNOWN && number(Placeholder.WINDOW) > cells) {
            String message = "the window is " + Phrases.number(number(Placeholder.WINDOW)) + ", but the row has only "
                    + Phrases.count(cells, "cell");
            cursor.fault(FaultCode.OUT_OF_RANGE, window.line(), window.from(), window.to(), message);
        }
    }

    /** The number that was read for a placeholder. The format leaves out only one that is fixed. */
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

    /** The number of a blank line between the rows of a board of the last case, or 0. */
    long blankInBoard() {
        return blankInBoard;
    }

    private String text(Placeholder placeholder) {
        return texts.getOrDefault(placeholder, "");
    }

    private Placeholder width() {
        return bounds.isRectangle() ? Placeholder.COLUMNS : Placeholder.N;
    }

    private int height() {
        return bounds.isRow() ? 1 : number(bounds.isRectangle() ? Placeholder.ROWS : Placeholder.N);
    }

    private Size size() {
        return bounds.size(height(), number(width()));
    }

    /** Reads what one line of the format stands for. False if it is missing, so that the case cannot go on. */
    private boolean readLines(Template line) throws IOException {
        if (line.isBoard()) {
            return readBoard(line.placeholders().get(0));
        }
        if (line.isLinks()) {
            links = new LinkReader((LinkBounds) requireNonNull(format.wires()), cursor, this);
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
            blankInBoard = row > 0 && first.breaks() > 1 ? first.line().number() - 1 : blankInBoard;
            readRow(first, board, row, true);
        }
        texts.put(board, rows.takeBoard());
        return true;
    }

    /** Where no line gives the number of columns, the first row does. */
    private void readRow(Word first, Placeholder board, int row, boolean endsLine) throws IOException {
        boolean givesWidth = !numbers.containsKey(width()) && !bounds.columns().isFixed();
        long count =
                rows.read(first, () -> format.rowName(board, row), givesWidth ? UNKNOWN : number(width()), endsLine);
        if (givesWidth && !bounds.columns().contains(count)) {
            String message = board.word() + " has " + Phrases.count(count, "cell") + "; expected " + bounds.columns();
            cursor.fault(FaultCode.OUT_OF_RANGE, first, message);
        }
        // The first row is also the best witness left of what a faulty size was meant to be.
        if (givesWidth || number(width()) == UNKNOWN) {
            numbers.put(width(), (int) Math.min(count, Integer.MAX_VALUE));
        }
    }

    /** Tells a missing row from a mistyped one: there is none where the next case starts, or the file's last line. */
    private boolean isAtRow() throws IOException {
        Word next = cursor.peek(0);
        List<String> until = format.framing().until();
        if (next == null || (cursor.isAt(until) && cursor.peek(until.size()) == null)) {
            return false;
        }
        boolean mayStartCase = cursor.linesCount() && format.framing().hasManyCases();
        return !mayStartCase || rows.isMostlyCells(next.line()) || !hasFormOfFirstLine(next.line());
    }

    /** Tells a row too many from the mistyped first line of a case. */
    boolean isSurplusRow(Line line) {
        return cursor.linesCount()
                && !format.lines().get(0).hasBoard()
                && rows.isMostlyCells(line)
                && !hasFormOfFirstLine(line);
    }

    /** Whether a line has the words of a case's first line, with a number where a whole word is a size. */
    private boolean hasFormOfFirstLine(Line line) {
        Predicate<Value> fits = value ->
                !value.placeholder().isSize() || !value.isWholeWord() || ProblemFormat.number(value.text()) >= 0;
        return !format.startsWithBoard() && format.lines().get(0).matches(line.words(), fits);
    }

    /** Reads a line of numbers, names, rows and fixed words. The input must have a word left. */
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
                window = part.has(Placeholder.WINDOW) ? word : window;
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
            cursor.spacing(FaultCode.BAD_NUMBER, word, 0, "white space stands before " + part.noun());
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

    /** Keeps what stands for a placeholder within a word, and returns what is wrong with it. */
    private @Nullable Complaint readValue(Placeholder placeholder, String text) {
        return switch (placeholder) {
            case NAME -> {
                texts.put(placeholder, text);
                yield format.objectionToName(text)
                        .map(why -> new Complaint(FaultCode.BAD_SYMBOL, why))
                        .orElse(null);
            }
            case ROWS, COLUMNS -> readSide(placeholder, text);
            default -> readNumber(placeholder, text);
        };
    }

    /** A rectangle is held to the bound on its cells once its second side is known. */
    private @Nullable Complaint readSide(Placeholder side, String text) {
        Complaint complaint = readNumber(side, text);
        boolean known = numbers.getOrDefault(Placeholder.ROWS, UNKNOWN) != UNKNOWN
                && numbers.getOrDefault(Placeholder.COLUMNS, UNKNOWN) != UNKNOWN;
        return known && !bounds.allows(size())
                ? new Complaint(FaultCode.OUT_OF_RANGE, bounds.refusal(size()))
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
        return value >= 0 || (text.startsWith("-") && ProblemFormat.number(text.substring(1)) > 0)
                ? new Complaint(
                        FaultCode.OUT_OF_RANGE,
                        range.refusal(name, Span.of(text).head(20)))
                : new Complaint(
                        FaultCode.BAD_NUMBER,
                        name + " is " + SafeText.quote(text) + "; expected plain digits, with no sign or leading zero");
    }
}
