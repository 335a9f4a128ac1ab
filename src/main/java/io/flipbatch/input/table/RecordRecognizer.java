package io.flipbatch.input.table;

import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.lines.LineReader;
import io.flipbatch.input.lines.LineWords;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Guesses whether a line of a table was meant as a record, even if the line has a typo. Without this guess, {@link
 * TableReader} could silently lose records in two places:
 *
 * <ul>
 * <li>above the header, where lines are normally skipped;
 * <li>between two accidental quotes, where lines become part of one long field.
 * </ul>
 */
record RecordRecognizer(Function<Span, TableRow> splitter, FieldInterpreter interpreter, char separator) {
    private static final int MAX_EXAMINED_LINES = 100;

    /**
     * Returns whether a line above the header is a misplaced record and not just a title. A record may look like a row
     * of this table, or like {@code lights-out 11/10}.
     */
    boolean isRecord(Span line) {
        Span first = LineWords.first(line);
        Fields asLine = Fields.of(LineReader.COLUMNS, first, LineWords.after(first, line));
        Fields asRow = splitter.apply(line);
        return namesPuzzleOrIsValid(asRow)
                || Stream.of(asRow, asLine, Fields.of(LineReader.COLUMNS, Span.EMPTY, first))
                        .anyMatch(this::hasBoard);
    }

    /**
     * Returns whether a CSV record of several lines is probably several rows that accidental quotes have joined. That
     * is assumed if the first and last lines both look like rows, or if most of the lines do.
     *
     * <p>To look like a row, a line needs at least as many separators as the first line. So if the first line has three
     * commas, a line of prose with one comma is not a row, even if it mentions a board.
     */
    boolean joinsSeveralRecords(Span record) {
        String text = record.toString();
        List<String> firstLines = text.lines().limit(MAX_EXAMINED_LINES).toList();
        String lastLine = text.substring(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
        long neededSeparators = Math.max(1, countSeparators(firstLines.get(0)));
        Predicate<String> isWholeRecord =
                line -> countSeparators(line) >= neededSeparators && looksLikeRecord(line.replace("\"", ""));
        return (isWholeRecord.test(lastLine) && isWholeRecord.test(firstLines.get(0)))
                || 2 * firstLines.stream().filter(isWholeRecord).count() > firstLines.size();
    }

    private long countSeparators(String line) {
        return line.chars().filter(c -> c == separator).count();
    }

    private boolean looksLikeRecord(String line) {
        Fields fields = splitter.apply(Span.of(line));
        // A line such as "101" looks like a board, but may be just one row of a board that spans several lines inside
        // quotes. A slash between rows, as in "101/010", shows that the line holds a whole board.
        return namesPuzzleOrIsValid(fields) || (hasBoard(fields) && line.contains("/"));
    }

    private boolean namesPuzzleOrIsValid(Fields fields) {
        return !fields.get(Role.START).isEmpty()
                && (interpreter.isPuzzle(fields.get(Role.PUZZLE))
                        || interpreter.read(0, fields, Span.EMPTY) instanceof ParsedRecord.Valid);
    }

    private boolean hasBoard(Fields fields) {
        Puzzle puzzle = interpreter.knownPuzzle(fields);
        return puzzle != null && interpreter.options().boardEncoding().resembles(puzzle, fields.value(Role.START));
    }
}
