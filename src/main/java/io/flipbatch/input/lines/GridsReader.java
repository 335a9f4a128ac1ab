package io.flipbatch.input.lines;

import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Block;
import io.flipbatch.input.BlockLimits;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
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
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads boards as people draw them: a row on each line, and a blank line between boards. */
public final class GridsReader implements FormatReader {
    private static final Columns COLUMNS = Columns.standard(Role.START);
    private static final int LINES_AT_ONCE = 1 << 10;

    private final RecordScanner scanner;
    private final FieldInterpreter reader;
    private final Comments comments;
    private final int recordBytes;
    private final boolean spacesAreHoles;
    private final boolean mayBeFlat;
    private List<RawRecord> lines = List.of();
    private int taken;

    public GridsReader(DecodedInput input, FieldInterpreter reader, BlockLimits limits) throws BadInput {
        if (reader.defaultPuzzle() == null) {
            throw new BadInput("drawn boards do not say which puzzle they are; name it with --puzzle");
        }
        BoardEncoding spelling = reader.options().spelling();
        spacesAreHoles = spelling.hole().equals(BoardEncoding.VISIBLE_SPACE);
        mayBeFlat = reader.options().flatShape() != null || !spelling.packing().isNone();
        scanner = new RecordScanner(input, limits);
        this.reader = reader;
        comments = new Comments(spelling);
        recordBytes = limits.recordBytes();
    }

    @Override
    public Block next(int mostRecords, int mostBytes) throws BadInput {
        return Block.take(
                this::nextBoard, mostRecords, mostBytes, board -> board.text().length(), this::read);
    }

    private ParsedRecord read(RawRecord board) {
        // With a size, a single line is a flat board, and is held to that size.
        Span text = board.text();
        Span bare = text.slice(0, text.length() - 1);
        boolean isDrawn = spacesAreHoles && board.fault() == null && text.at(text.length() - 1) == '/' && text.isUtf8();
        Span start = isDrawn ? withHoles(bare.toString()) : mayBeFlat && !bare.contains('/') ? bare : text;
        return reader.read(board.line(), Fields.of(COLUMNS, start), board.fault(), text);
    }

    /** Fills each row up to the longest, or to the stated width. A board that is too large to read is not filled. */
    private Span withHoles(String board) {
        String[] rows = board.split("/", Size.Grid.MAX_SIDE + 1);
        Size.Grid stated = reader.options().shapeBinds() ? reader.options().flatShape() : null;
        int longest = Stream.of(rows).mapToInt(GridsReader::length).max().orElse(0);
        int width = Math.min(Size.Grid.MAX_SIDE, Math.max(longest, stated == null ? 0 : stated.columns()));
        return Span.of(Stream.of(rows)
                .map(row -> row + " ".repeat(Math.max(0, width - length(row))) + "/")
                .collect(joining())
                .replace(" ", BoardEncoding.VISIBLE_SPACE));
    }

    private static int length(String row) {
        return row.codePointCount(0, row.length());
    }

    /** The next run of lines, as one text with a slash after each row. A list keeps its own brackets. */
    private @Nullable RawRecord nextBoard() throws BadInput {
        RawRecord row = peek();
        while (row != null && (isBlank(row) || isComment(row.text().strip()))) {
            taken++;
            row = peek();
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
            fault = fault != null ? fault : fault(row, text.size());
            if (fault == null || line == firstLine) {
                text.write(cells.bytes(), cells.from(), cells.length());
                text.write(isList ? ' ' : '/');
            }
            taken++;
            row = peek();
        }
        if (keepsSpaces) {
            refuseRowOfSpaces(line);
        }
        return new RawRecord(firstLine, Span.of(text.toByteArray()), fault);
    }

    /** Between two rows, lines of spaces may be holes or the end of a board, so not even the records are certain. */
    private void refuseRowOfSpaces(long afterBoard) throws BadInput {
        long line = afterBoard;
        RawRecord row = peek();
        for (; row != null && row.line() == line && isBlank(row); line++) {
            taken++;
            row = peek();
        }
        if (row != null && row.line() == line) {
            throw new BadInput(
                    "line " + Phrases.number(afterBoard) + " holds only spaces; if it ends a board, empty it,"
                            + " and if it is a row, draw the holes with a symbol for --hole");
        }
    }

    private @Nullable BadRecord fault(RawRecord row, int bytesBefore) {
        if (row.fault() != null || bytesBefore + row.text().length() > recordBytes) {
            return RecordScanner.tooLong(recordBytes);
        }
        if (spacesAreHoles && (row.text().contains('\t') || row.text().contains(','))) {
            return unclear(row.line(), "holds a tab or a comma, but where spaces are holes, each character is a place");
        }
        return row.text().contains('/') || row.text().contains('|')
                ? unclear(row.line(), "holds / or |, but a drawn board has one row on each line")
                : null;
    }

    private static BadRecord unclear(long line, String why) {
        return new BadRecord(FaultCode.BAD_SYMBOL, Role.START, "line " + Phrases.number(line) + " " + why);
    }

    /** Here {@code # x} may be the first row of a narrow board. */
    private boolean isComment(Span line) {
        return line.length() > "# x".length() && comments.isComment(line);
    }

    private static boolean isBlank(RawRecord row) {
        return row.fault() == null && row.text().strip().isEmpty();
    }

    private @Nullable RawRecord peek() throws BadInput {
        if (taken == lines.size()) {
            lines = scanner.next(LINES_AT_ONCE, recordBytes / 16);
            taken = 0;
        }
        return lines.isEmpty() ? null : lines.get(taken);
    }

    @Override
    public Columns columns() {
        return reader.withConstants(COLUMNS);
    }
}
