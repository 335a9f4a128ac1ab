package io.flipbatch.input.table;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Recognises a second header in the middle of a table, as {@code cat a.csv b.csv} produces. {@link TableReader} skips a
 * repeated header, and fails the file if the header changes. This class is thread-safe.
 */
final class RepeatedHeaderCheck {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[" + Header.SEPARATORS + "\"]+|  +");
    private static final int MAX_EXAMINED_CHARS = 4000;

    private final List<String> headerKeys;
    private final Set<String> knownKeys = new HashSet<>();

    RepeatedHeaderCheck(Columns columns, Map<Role, String> chosenColumns) {
        headerKeys = columns.names().stream().map(Columns::comparisonKey).toList();
        knownKeys.addAll(headerKeys);
        for (Role role : Role.values()) {
            Columns.headers(role, chosenColumns).forEach(name -> knownKeys.add(Columns.comparisonKey(name)));
        }
        knownKeys.remove("");
    }

    /**
     * Returns whether a line that could not be parsed as a record is really a copy of the table's header.
     *
     * @throws java.io.UncheckedIOException if the line is a different header, because the records below it would be
     *     misread
     */
    boolean isRepeatedHeader(ParsedRecord.Rejected line, Span text) {
        Fields fields = line.fields();
        // A copy of the header is rejected for a bad value: for example, the word "start" is not a valid board. A line
        // that was rejected for another reason, such as an extra field, cannot be an exact copy.
        boolean hasBadValue = line.fault().role() != null || line.fault().kind() == FaultCode.OUT_OF_RANGE;
        IntPredicate matchesHeader = column -> key(fields.text(column)).equals(headerKeys.get(column));
        if (hasBadValue && IntStream.range(0, headerKeys.size()).allMatch(matchesHeader)) {
            return true;
        }
        long columnNames = BETWEEN_NAMES
                .splitAsStream(text.head(MAX_EXAMINED_CHARS))
                .map(Columns::comparisonKey)
                .distinct()
                .filter(knownKeys::contains)
                .count();
        // Check for a different header. One column name in the line is not enough, because a real record may have an id
        // such as "target". The line must contain two column names, or have a column name where its start board should
        // be.
        if (columnNames > 1 || knownKeys.contains(key(fields.get(Role.START)))) {
            throw new BadInput("the header changes on line " + Phrases.number(line.line()) + ", to "
                            + SafeText.quote(text) + "; solve the parts as separate files")
                    .unchecked();
        }
        return false;
    }

    private static String key(Span field) {
        return Columns.comparisonKey(field.head(MAX_EXAMINED_CHARS));
    }
}
