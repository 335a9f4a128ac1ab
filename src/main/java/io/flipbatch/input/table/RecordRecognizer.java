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

/**
 * Judges whether a line of a table was meant as a record, even if it has a typing error. {@link TableReader} uses it so
 * that no record is silently lost as a title above the header, or inside a quoted field.
 */
record RecordRecognizer(Function<Span, TableRow> splitter, FieldInterpreter interpreter, char separator) {
    private static final int MAX_EXAMINED_LINES = 100;

    /**
     * Returns whether a line above the header looks like a record, either as a row of this table or as {@code puzzle
     * start}. Any other line there is a title.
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
     * Returns whether a record of several lines is probably several records that two stray quotes have joined. In that
     * case, its first and last lines, or most of its lines, look like records with at least as many fields as its first
     * line. A quoted reply that mentions boards, as in "After one press, 001/011/001", rarely has that shape.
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
        // A single row such as "101" resembles a board too. Requiring a slash keeps a quoted board that has one row on
        // each line from being taken for several records.
        return namesPuzzleOrIsValid(fields) || (hasBoard(fields) && line.contains("/"));
    }

    private boolean namesPuzzleOrIsValid(Fields fields) {
        return !fields.get(Role.START).isEmpty()
                && (interpreter.isPuzzle(fields.get(Role.PUZZLE))
                        || interpreter.read(0, fields, Span.EMPTY) instanceof ParsedRecord.Valid);
    }

    private boolean hasBoard(Fields fields) {
        Puzzle puzzle = interpreter.knownPuzzle(fields);
        return puzzle != null
                && interpreter.options().boardEncoding().resembles(puzzle, FieldValues.value(fields.get(Role.START)));
    }
}
