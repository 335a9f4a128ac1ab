package io.flipbatch.input.table;

import io.flipbatch.input.FieldValues;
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

/** Tells whether a line of a table was meant as a record, even a mistyped one, so that it is not lost in silence. */
record RecordRecognizer(Function<Span, TableRow> splitter, FieldInterpreter reader, char separator) {
    private static final int LINES_SEEN = 100;

    /** Whether a line above the header is more than a title: a record of this table, or of a line file. */
    boolean isRecord(Span line) {
        Span first = LineWords.first(line);
        Fields asLine = Fields.of(LineReader.COLUMNS, first, LineWords.after(first, line));
        Fields asRow = splitter.apply(line);
        return namesPuzzleOrIsValid(asRow)
                || Stream.of(asRow, asLine, Fields.of(LineReader.COLUMNS, Span.EMPTY, first))
                        .anyMatch(this::hasBoard);
    }

    /**
     * Returns whether a record of several lines is probably several records that two stray quotes have joined. In that
     * case, its first and last lines, or most of its lines, look like records with at least as many fields as its first
     * line. A quoted reply that mentions boards, as in "After one press, 001/011/001", rarely has that shape.
     */
    boolean hidesRecords(Span record) {
        String text = record.toString();
        List<String> firstLines = text.lines().limit(LINES_SEEN).toList();
        String lastLine = text.substring(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
        long needed = Math.max(1, separators(firstLines.get(0)));
        Predicate<String> isWholeRecord = line -> separators(line) >= needed && looksLikeRecord(line.replace("\"", ""));
        return (isWholeRecord.test(lastLine) && isWholeRecord.test(firstLines.get(0)))
                || 2 * firstLines.stream().filter(isWholeRecord).count() > firstLines.size();
    }

    private long separators(String line) {
        return line.chars().filter(c -> c == separator).count();
    }

    private boolean looksLikeRecord(String line) {
        Fields fields = splitter.apply(Span.of(line));
        // One row of a board resembles a board too, but has no row separator.
        return namesPuzzleOrIsValid(fields) || (hasBoard(fields) && line.contains("/"));
    }

    private boolean namesPuzzleOrIsValid(Fields fields) {
        return !fields.get(Role.START).isEmpty()
                && (reader.isPuzzle(fields.get(Role.PUZZLE))
                        || reader.read(0, fields, Span.EMPTY) instanceof ParsedRecord.Valid);
    }

    private boolean hasBoard(Fields fields) {
        Puzzle puzzle = reader.knownPuzzle(fields);
        return puzzle != null
                && reader.options().spelling().resembles(puzzle, FieldValues.value(fields.get(Role.START)));
    }
}
