package io.flipbatch.input.lines;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.input.scan.DecodedInput;
import io.flipbatch.input.scan.RawRecord;
import io.flipbatch.input.scan.RecordScanner;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code --format grids}, in which boards are written as people draw them. Each line is one row, and a blank line
 * separates two boards.
 */
public final class GridsReader implements FormatReader {
    private static final Columns COLUMNS = Columns.standard(Role.START);
    private static final int LINES_AT_ONCE = 1 << 10;

    private final RecordScanner scanner;
    private final FieldInterpreter interpreter;
    private final CommentRecognizer comments;
    private final int recordBytes;
    /** This is true if the user said that a space in a drawing is a hole, which is a place without a lamp. */
    private final boolean spacesAreHoles;
    /** This is true if the options allow a whole board on one line, without separators between its rows. */
    private final boolean mayBeFlat;

    private Iterator<RawRecord> scannedLines = Collections.emptyIterator();

    /**
     * The next line to process, or null at the end of the input. The scanner skips empty lines, so a gap in the line
     * numbers is the only sign of an empty line between two boards.
     */
    private @Nullable RawRecord row;

    public GridsReader(DecodedInput input, FieldInterpreter interpreter, BlockLimits limits) throws IOException {
        if (interpreter.defaultPuzzle() == null) {
            throw new BadInput("drawn boards do not say which puzzle they are; name it with --puzzle");
        }
        ReadOptions options = interpreter.options();
        BoardEncoding encoding = options.boardEncoding();
        spacesAreHoles = encoding.hole().equals(BoardEncoding.VISIBLE_SPACE);
        mayBeFlat = options.givenSize() != null || options.hasPackedBoards();
        scanner = new RecordScanner(input, limits);
        this.interpreter = interpreter;
        comments = new CommentRecognizer(encoding);
        recordBytes = limits.recordBytes();
        advance();
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws IOException {
        return Block.take(
                this::nextBoard, mostRecords, mostBytes, board -> board.text().length(), this::read);
    }

    private ParsedRecord read(RawRecord board) {
        Span text = board.text();
        Span withoutLastSlash = text.slice(0, text.length() - 1);
        Span start = text;
        if (spacesAreHoles && board.fault() == null && text.at(text.length() - 1) == '/' && text.isUtf8()) {
            start = withHoles(withoutLastSlash.toString());
        } else if (mayBeFlat && !withoutLastSlash.contains('/')) {
            // This board was written on one line. With the slash that nextBoard() appended, "1001/" would mean one row
            // of four cells. Remove the slash, so that --size 2x2 can read "1001" as two rows.
            start = withoutLastSlash;
        }
        return interpreter.read(board.line(), Fields.of(COLUMNS, start), board.fault(), text);
    }

    /**
     * Rewrites a drawn board in which a space means a hole (a place without a lamp). Each space becomes a visible
     * symbol. Short rows are padded with holes, because editors remove trailing spaces. The padded width is that of the
     * longest row or of {@code --size}, up to the largest allowed width.
     */
    private Span withHoles(String board) {
        String[] rows = board.split("/", Size.Grid.MAX_SIDE + 1);
        ReadOptions options = interpreter.options();
        Size.Grid stated = options.enforcesGivenSize() ? options.givenSize() : null;
        int longest = Stream.of(rows).mapToInt(GridsReader::length).max().orElse(0);
        int width = Math.min(Size.Grid.MAX_SIDE, Math.max(longest, stated == null ? 0 : stated.columns()));
        StringBuilder padded = new StringBuilder();
        for (String cells : rows) {
            padded.append(cells)
                    .append(" ".repeat(Math.max(0, width - length(cells))))
                    .append('/');
        }
        return Span.of(padded.toString().replace(" ", BoardEncoding.VISIBLE_SPACE));
    }

    private static int length(String row) {
        return row.codePointCount(0, row.length());
    }

    /**
     * Reads the lines of the next board and joins them into one string. For example, the lines {@code 10} and {@code
     * 01} become {@code 10/01/}. A board that starts with a bracket, such as {@code [[1, 0], [0, 1]]}, is joined with
     * spaces instead of slashes. Returns null at the end of the input.
     */
    private @Nullable RawRecord nextBoard() throws IOException {
        while (row != null && (isBlank(row) || isComment(row.text().strip()))) {
            advance();
        }
        if (row == null) {
            return null;
        }
        long firstLine = row.line();
        boolean isList = row.text().strip().head(1).equals("[");
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        BadRecord fault = null;
        boolean keepsSpaces = spacesAreHoles && !isList;
        long line = firstLine;
        for (; row != null && row.line() == line && !isBlank(row); line++) {
            Span cells = keepsSpaces ? row.text() : row.text().strip();
            fault = fault != null ? fault : rowFault(row, text.size());
            if (fault == null || line == firstLine) {
                text.write(cells.bytes(), cells.from(), cells.length());
                text.write(isList ? ' ' : '/');
            }
            advance();
        }
        if (keepsSpaces) {
            failIfRowOfSpaces(line);
        }
        return new RawRecord(firstLine, Span.of(text.toByteArray()), fault);
    }

    /**
     * Throws if two boards are separated only by lines that consist of spaces. This check is for drawings in which a
     * space means a missing lamp. There, a line of spaces could also be a row in the middle of one tall board.
     */
    private void failIfRowOfSpaces(long afterBoard) throws IOException {
        long line = afterBoard;
        for (; row != null && row.line() == line && isBlank(row); line++) {
            advance();
        }
        if (row != null && row.line() == line) {
            throw new BadInput(
                    "line " + Phrases.number(afterBoard) + " holds only spaces; if it ends a board, empty it,"
                            + " and if it is a row, draw the holes with a symbol for --hole");
        }
    }

    /**
     * Returns the reason why a line cannot be the next row of a board, or null if the line is fine.
     *
     * @param bytesBefore the total length of the earlier rows
     */
    private @Nullable BadRecord rowFault(RawRecord line, int bytesBefore) {
        Span text = line.text();
        if (line.fault() != null || bytesBefore + text.length() > recordBytes) {
            return RecordScanner.tooLong(recordBytes);
        }
        if (spacesAreHoles && (text.contains('\t') || text.contains(','))) {
            return unclear(line, "holds a tab or a comma, but when spaces are holes, each character must be a cell");
        }
        boolean hasRows = text.contains('/') || text.contains('|');
        return hasRows ? unclear(line, "holds / or |, but a drawn board has one row on each line") : null;
    }

    private static BadRecord unclear(RawRecord line, String reason) {
        return new BadRecord(FaultCode.BAD_SYMBOL, Role.START, "line " + Phrases.number(line.line()) + " " + reason);
    }

    /**
     * Returns whether a line is a comment. A line of three characters or fewer, such as {@code # x}, never counts as a
     * comment, because it may be the first row of a narrow board.
     */
    private boolean isComment(Span line) {
        return line.length() > "# x".length() && comments.isComment(line);
    }

    private static boolean isBlank(RawRecord row) {
        return row.fault() == null && row.text().strip().isEmpty();
    }

    /** Moves {@link #row} to the next line that is not empty. */
    private void advance() throws IOException {
        if (!scannedLines.hasNext()) {
            scannedLines = scanner.next(LINES_AT_ONCE, recordBytes / 16).iterator();
        }
        row = scannedLines.hasNext() ? scannedLines.next() : null;
    }

    @Override
    public Columns columns() {
        return interpreter.withConstants(COLUMNS);
    }
}
