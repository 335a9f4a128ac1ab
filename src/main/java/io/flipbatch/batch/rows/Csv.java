package io.flipbatch.batch.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Formats the CSV that flipbatch writes, which follows RFC 4180 but ends lines with LF. Text from a user's data is
 * escaped, so that a spreadsheet never runs it as a formula.
 */
public final class Csv {
    private static final CSVFormat FORMAT = CSVFormat.RFC4180;
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    /**
     * Matches each position at which a spreadsheet could see a formula. That is the start of the text, or a position
     * after a semicolon, tab or line break, because spreadsheets in some locales split {@code a;=1} into two cells.
     */
    private static final Pattern BEFORE_FORMULA = Pattern.compile(
            "^(?=[\\t\\r])|(?:^|(?<=[;\\t\\r\\n]))(?=[\\p{Zs}\"]*+[" + Pattern.quote(FORMULA_STARTS) + "])");

    /** Matches a number such as {@code -1.5}, which starts like a formula but is harmless, and so is not escaped. */
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-(\\d+([.,]\\d*)?|\\.\\d+)([eE][+-]?\\d+)?");

    private Csv() {}

    /** Returns a CSV row with its line break. Strings are escaped and quoted as needed, and null is an empty field. */
    public static byte[] row(@Nullable Object... fields) {
        StringJoiner row = new StringJoiner(",", "", "\n");
        for (Object field : fields) {
            row.add(format(field));
        }
        return row.toString().getBytes(UTF_8);
    }

    private static String format(@Nullable Object value) {
        if (value instanceof String text) {
            return field(text);
        }
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).toPlainString();
        }
        return value == null ? "" : value.toString();
    }

    /** Returns a user's text as a CSV field, with formulas escaped, and with quotes if they are needed. */
    static String field(String text) {
        return text.isEmpty() ? text : FORMAT.format(escapeFormulas(text));
    }

    /**
     * Returns the text with an apostrophe before any part that a spreadsheet would run. So {@code =1} becomes {@code
     * '=1}.
     */
    public static String escapeFormulas(String text) {
        return NEGATIVE_NUMBER.matcher(text).matches()
                ? text
                : BEFORE_FORMULA.matcher(text).replaceAll("'");
    }

    /**
     * Returns true if the text certainly needs no quoting or escaping. This quick test lets ordinary ids skip the
     * slower {@link #field}. It accepts only ASCII from the hyphen upward, which excludes quotes, commas, spaces and
     * line breaks. It also refuses semicolons, and a first character that could start a formula.
     */
    public static boolean isPlain(Span text) {
        long specialBytes = 0;
        int at = text.from();
        // This loop tests eight bytes at a time. It sets the top bit of a byte that is not ASCII, is below '-' or is
        // ';'. It is a do-while loop so that the JIT compiler does not unroll it, since most ids need only one or two
        // rounds.
        do {
            int count = Math.min(Long.BYTES, text.to() - at);
            long word = ByteLanes.load(text.bytes(), at);
            specialBytes |=
                    (word | (word - ByteLanes.repeat('-')) | ((word ^ ByteLanes.repeat(';')) - ByteLanes.LOW_BITS))
                            & ByteLanes.lowBytesMask(count);
            at += count;
        } while (at < text.to());
        return (specialBytes & ByteLanes.repeat(0x80)) == 0
                && (text.isEmpty() || text.at(0) > '@' || FORMULA_STARTS.indexOf(text.at(0)) < 0);
    }
}
