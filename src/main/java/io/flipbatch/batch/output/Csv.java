package io.flipbatch.batch.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.bits.Lanes;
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
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

    private Csv() {}

    /** A row with its line end. Strings are taken for users' text, and null for an empty cell. */
    public static byte[] row(@Nullable Object... cells) {
        StringJoiner row = new StringJoiner(",", "", "\n");
        for (Object cell : cells) {
            row.add(cell instanceof String text ? cell(text) : cell == null ? "" : plain(cell));
        }
        return row.toString().getBytes(UTF_8);
    }

    private static String plain(Object value) {
        return value instanceof Double number ? BigDecimal.valueOf(number).toPlainString() : value.toString();
    }

    /** Users' text as a cell. */
    public static String cell(String text) {
        return text.isEmpty() ? text : FORMAT.format(defused(text));
    }

    /** The text, after an apostrophe if a spreadsheet would run it. */
    public static String defused(String text) {
        String visible = text.stripLeading();
        boolean runs = text.startsWith("\t")
                || text.startsWith("\r")
                || (!visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0);
        return runs && !NEGATIVE_NUMBER.matcher(text).matches() ? "'" + text : text;
    }

    /** Whether the text is surely its own cell. It spares ordinary ids the way through {@link #cell}. */
    public static boolean isPlain(Span text) {
        // Quotes, commas, spaces and line ends all sort below the hyphen.
        return text.isEmpty()
                || (Lanes.indexBelow(text.bytes(), text.from(), text.to(), '-') == text.to()
                        && Lanes.isAscii(text.bytes(), text.from(), text.to())
                        && (text.at(0) > '@' || FORMULA_STARTS.indexOf(text.at(0)) < 0));
    }
}
