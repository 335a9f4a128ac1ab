package io.flipbatch.batch.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
     * Finds the places in a text where a spreadsheet would see the start of a formula, such as before {@code =}. It
     * looks at the start of the text, and also after each semicolon, tab or line break. That is needed because
     * spreadsheets in some locales split {@code a;=1} into two cells.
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

    /** Returns the header row of results: the columns that flipbatch computes, and then the copied input columns. */
    static byte[] header(List<String> computed, Collection<String> copied) {
        return row(Stream.concat(computed.stream(), copied.stream()).toArray());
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
     * Returns true if the text can be written to CSV as it is, like the id {@code board_17}. This is a quick test that
     * lets ordinary ids skip the slower {@link #field}. It returns false for any non-ASCII byte, any character below
     * '-' (such as a quote, comma, space or line break), any semicolon, and a first character that could start a
     * formula.
     */
    public static boolean isPlain(Span text) {
        long specialBytes = 0;
        int at = text.from();
        // Look for bytes that may need quoting or escaping: non-ASCII bytes, bytes below '-', and ';'. Each iteration
        // tests eight bytes, and a match sets the top bit of its byte in specialBytes. The loop is a do-while so that
        // the JIT compiler does not unroll it, since most ids need only one or two iterations.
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
