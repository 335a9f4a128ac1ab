package io.flipbatch.batch.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** The CSV that flipbatch writes: RFC 4180 with LF, in which users' text never becomes a formula. */
public final class Csv {
    private static final CSVFormat FORMAT = CSVFormat.RFC4180;
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    /** Where a formula could start: first, or after whatever a spreadsheet in another locale takes to end a field. */
    private static final Pattern BEFORE_FORMULA = Pattern.compile(
            "^(?=[\\t\\r])|(?:^|(?<=[;\\t\\r\\n]))(?=[\\p{Zs}\"]*+[" + Pattern.quote(FORMULA_STARTS) + "])");

    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-(\\d+([.,]\\d*)?|\\.\\d+)([eE][+-]?\\d+)?");

    private Csv() {}

    /** A row with its line end. Strings are taken for users' text, and null for an empty field. */
    public static byte[] row(@Nullable Object... fields) {
        StringJoiner row = new StringJoiner(",", "", "\n");
        for (Object field : fields) {
            row.add(field instanceof String text ? field(text) : field == null ? "" : plain(field));
        }
        return row.toString().getBytes(UTF_8);
    }

    private static String plain(Object value) {
        return value instanceof Double number ? BigDecimal.valueOf(number).toPlainString() : value.toString();
    }

    /** Users' text as a field. */
    public static String field(String text) {
        return text.isEmpty() ? text : FORMAT.format(defused(text));
    }

    /** The text, with an apostrophe before any part that a spreadsheet would run. */
    public static String defused(String text) {
        return NEGATIVE_NUMBER.matcher(text).matches()
                ? text
                : BEFORE_FORMULA.matcher(text).replaceAll("'");
    }

    /**
     * Whether the text is surely its own field. It spares ordinary ids the way through {@link #field}. Quotes, commas,
     * spaces and line ends all sort below the hyphen.
     */
    public static boolean isPlain(Span text) {
        long marks = 0;
        int at = text.from();
        // Eight bytes at a time, in a loop that the compiler does not unroll: most ids take one round or two.
        do {
            int count = Math.min(Long.BYTES, text.to() - at);
            long word = ByteLanes.load(text.bytes(), at);
            marks |= (word | (word - ByteLanes.repeat('-')) | ((word ^ ByteLanes.repeat(';')) - ByteLanes.LOW_BITS))
                    & ByteLanes.first(count);
            at += count;
        } while (at < text.to());
        return (marks & ByteLanes.repeat(0x80)) == 0
                && (text.isEmpty() || text.at(0) > '@' || FORMULA_STARTS.indexOf(text.at(0)) < 0);
    }
}
