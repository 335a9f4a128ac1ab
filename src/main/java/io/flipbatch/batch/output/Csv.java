package io.flipbatch.batch.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.util.Arrays;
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

    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

    /** The bytes that never need quotes or an apostrophe, unless they come first. */
    private static final boolean[] IS_PLAIN = new boolean[256];

    static {
        // Quotes, commas, spaces and line ends all sort below the hyphen.
        Arrays.fill(IS_PLAIN, '-', 0x80, true);
        IS_PLAIN[';'] = false;
    }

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

    /** Whether the text is surely its own field. It spares ordinary ids the way through {@link #field}. */
    public static boolean isPlain(Span text) {
        boolean plain = text.isEmpty() || text.at(0) > '@' || FORMULA_STARTS.indexOf(text.at(0)) < 0;
        for (int i = 0; i < text.length(); i++) {
            plain &= IS_PLAIN[text.at(i) & 0xFF];
        }
        return plain;
    }
}
