package io.flipbatch.input.record;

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
 * Tests whether the value in a folder name, such as {@code level=3}, agrees with the same column in the folder's files.
 * Comparing the texts is not enough, because the file may say {@code 3.0}. Likewise, the folder {@code at=2024-05-01
 * 00:00:00} may hold rows with {@code 2024-05-01T00:00:00Z}.
 */
final class PartitionValues {
    private static final int LONGEST_VALUE = 64;
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d*)?([eE][+-]?\\d{1,3})?");
    private static final Pattern TIMESTAMP =
            Pattern.compile("(?<date>\\d{4}-\\d\\d-\\d\\d)(?:[T ](?<time>[\\d:.]+)(?<offset>Z|[+-][\\d:]+)?)?");

    private PartitionValues() {}

    /** Returns whether two texts are the same number, point in time or truth value. */
    static boolean areEqual(Span first, Span second) {
        return Math.max(first.length(), second.length()) <= LONGEST_VALUE
                && meaning(first.toString()).equals(meaning(second.toString()));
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
