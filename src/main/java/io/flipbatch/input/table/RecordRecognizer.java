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
 * Guesses whether a line of a table was meant as a record, even if it has a typo. {@link TableReader} uses this class
 * to report two mistakes. A record placed above the header would be skipped like a title. A record between two stray
 * quotes would become part of another record's field.
 */
record RecordRecognizer(Function<Span, TableRow> splitter, FieldInterpreter interpreter, char separator) {
    private static final int MAX_EXAMINED_LINES = 100;

    /**
     * Returns whether a line above the header is a misplaced record, which must not be skipped as if it were a title.
     * The line counts as a record if it looks like a row of this table, or like a line such as {@code lights-out
     * 11/10}.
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
     * Returns whether a multi-line CSV record is probably several rows that were joined by stray quotes. That is
     * assumed if its first and last lines both look like rows, or if most of its lines do.
     *
     * <p>A line with fewer separators than the first line never counts as a row. This helps to rule out ordinary text
     * inside the quotes, such as "After one press, 001/011/001".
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
