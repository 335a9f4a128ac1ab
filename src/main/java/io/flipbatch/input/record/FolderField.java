package io.flipbatch.input.record;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A field that must agree with the name of a folder. For example, in the folder {@code size=5}, each record's size
 * must be empty or 5.
 *
 * @param name the part of the folder's name before the equals sign
 * @param value the part of the folder's name after the equals sign
 * @param column the index of the field in each record
 */
record FolderField(String name, Span value, int column) {
    private static final int LONGEST_VALUE = 64;
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d*)?([eE][+-]?\\d{1,3})?");
    private static final Pattern TIMESTAMP =
            Pattern.compile("(?<date>\\d{4}-\\d\\d-\\d\\d)(?:[T ](?<time>[\\d:.]+)(?<offset>Z|[+-][\\d:]+)?)?");

    /**
     * Checks a record against the name of the folder that holds its file. For example, in a folder named {@code
     * size=5}, this throws if the record's size is 3. An empty size is accepted.
     */
    void check(Fields record) throws BadRecord {
        Span field = FieldValues.value(record.text(column));
        if (field.isEmpty() || field.equals(value)) {
            return;
        }
        Columns columns = record.columns();
        Role role = columns.roleOf(column);
        // A number may be written differently from the folder's name: the field 03 matches the folder "level=3". A
        // board must match exactly: the field 0011 does not match the folder "board=11".
        boolean holdsCells = role == Role.START || role == Role.TARGET || role == Role.MATRIX || role == Role.ATTEMPT;
        if (holdsCells || !meansSameAsFolder(field)) {
            String advice = columns.find(name) >= 0
                    ? "move the file, or name its own folder as the input"
                    : "say which counts with --column";
            String reason = SafeText.text(columns.names().get(column)) + " is " + SafeText.quote(field)
                    + ", but the folder says " + SafeText.quote(name + "=" + value) + "; " + advice;
            throw new BadRecord(FaultCode.OUT_OF_RANGE, role, reason);
        }
    }

    /**
     * Returns whether a field is another way to write the folder's value. For example, the folder {@code level=3} may
     * hold the field {@code 3.0}, and the folder {@code day=2024-05-01} may hold {@code 2024-05-01T00:00:00Z}.
     */
    private boolean meansSameAsFolder(Span field) {
        return Math.max(field.length(), value.length()) <= LONGEST_VALUE
                && meaning(field.toString()).equals(meaning(value.toString()));
    }

    /** Returns the number, boolean or instant that a text stands for, or the text itself if it is none of these. */
    private static Object meaning(String text) {
        if (NUMBER.matcher(text).matches()) {
            return new BigDecimal(text).stripTrailingZeros();
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        Matcher timestamp = TIMESTAMP.matcher(text);
        if (!timestamp.matches()) {
            return text;
        }
        try {
            // A date without a time is taken as midnight, and a time without an offset is taken as UTC.
            return LocalDate.parse(timestamp.group("date"))
                    .atTime(LocalTime.parse(Objects.requireNonNullElse(timestamp.group("time"), "00:00")))
                    .toInstant(ZoneOffset.of(Objects.requireNonNullElse(timestamp.group("offset"), "Z")));
        } catch (DateTimeException noTimestamp) {
            return text;
        }
    }
}
