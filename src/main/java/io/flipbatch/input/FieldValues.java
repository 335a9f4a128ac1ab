package io.flipbatch.input;

import io.flipbatch.text.Span;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Undoes the ways in which spreadsheets and data frames decorate a value, such as {@code '0011} for a text, {@code NaN}
 * for an empty field and {@code 3.0} for a whole number. The code that interprets or checks a field calls this class
 * first.
 */
public final class FieldValues {
    /**
     * R, Python, spreadsheets and databases write these words for an empty field. {@link #isWordForEmpty} relies on
     * none of them being longer than four bytes.
     */
    private static final Set<String> WORDS_FOR_EMPTY =
            Set.of("na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n");

    /**
     * The longest text, in bytes, that is parsed as a number. Any {@code long} fits, even with thousands separators.
     */
    private static final int LONGEST_NUMBER = 32;
    /** Matches {@code 1,000} and {@code 1.000}, which mean one in some countries and a thousand in others. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]000");

    /** Matches a number with thousands separators, such as {@code 49,873} or {@code 1 234 567}. */
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([.,' \u00A0\u202F])\\d{3}(\\1\\d{3})*");

    private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d+([.,]\\d+)?([eE]\\+?\\d{1,2})?");

    /**
     * A lookup table that lets {@link #value} return most fields unchanged, after one quick test of the first byte. An
     * entry is false if a field that starts with this byte may need cleaning. For example, a space must be stripped,
     * the apostrophe in {@code '0011} must be removed, and N may be the start of {@code NaN}, which means empty.
     */
    private static final boolean[] IS_PLAIN_FIRST_BYTE = new boolean[256];

    static {
        for (int b = ' ' + 1; b < IS_PLAIN_FIRST_BYTE.length; b++) {
            IS_PLAIN_FIRST_BYTE[b] = "'=Nn<\\".indexOf(b) < 0;
        }
    }

    private FieldValues() {}

    /**
     * Returns the value in a field, without surrounding spaces. Both {@code '0011} and {@code ="0011"} give {@code
     * 0011}, and a word such as {@code N/A} gives an empty value.
     */
    public static Span value(Span field) {
        boolean isPlain =
                field.isEmpty() || (IS_PLAIN_FIRST_BYTE[field.at(0) & 0xFF] && field.at(field.length() - 1) > ' ');
        // Excel writes #N/A for a missing value. Many boards also start with #, so the first byte is a poor test. Test
        // the length and the slash instead, which keeps most boards out of the slower unwrap().
        boolean mayBeExcelError = field.length() == "#N/A".length() && field.at(2) == '/';
        return isPlain && !mayBeExcelError ? field : unwrap(field.strip());
    }

    private static Span unwrap(Span text) {
        if (text.isEmpty()) {
            return text;
        }
        return switch (text.at(0)) {
            case '\'' -> text.slice(1, text.length());
            case '=' -> isTextFormula(text) ? text.slice(2, text.length() - 1) : text;
            case 'N', 'n', '#', '<', '\\' -> isWordForEmpty(text) ? Span.EMPTY : text;
            default -> text;
        };
    }

    private static boolean isTextFormula(Span text) {
        return text.length() >= 3 && text.at(1) == '"' && text.at(text.length() - 1) == '"';
    }

    private static boolean isWordForEmpty(Span text) {
        return text.length() <= "null".length()
                && WORDS_FOR_EMPTY.contains(text.toString().toLowerCase(Locale.ROOT));
    }

    /** Parses a size or a count, as {@link #wholeNumber} does. Returns 0 unless the text is a positive {@code int}. */
    public static int positiveInt(Span value) {
        long number = wholeNumber(value).orElse(0);
        return number > 0 && number <= Integer.MAX_VALUE ? (int) number : 0;
    }

    /**
     * Parses a whole number such as {@code 3}, {@code 3.0}, {@code 1e+05} or {@code 49,873}, or returns empty if the
     * text is not a whole number.
     *
     * <p>Some countries use the comma as a decimal point. So {@code 1,000} also gives an empty result, because it could
     * mean 1 or 1000. {@code 49,873} is accepted, because only one of its two readings is a whole number.
     */
    public static OptionalLong wholeNumber(Span value) {
        int plain = value.digits();
        if (plain >= 0) {
            return OptionalLong.of(plain);
        }
        // The answer -1, for no solution, is common enough to skip the slow patterns below.
        if (value.length() == 2 && value.at(0) == '-' && value.at(1) == '1') {
            return OptionalLong.of(-1);
        }
        // Some locales write negative numbers with the Unicode minus sign, U+2212, in place of a hyphen.
        String text = value.head(LONGEST_NUMBER).replace('−', '-');
        if (value.length() > LONGEST_NUMBER || AMBIGUOUS.matcher(text).matches()) {
            return OptionalLong.empty();
        }
        String digits = GROUPED.matcher(text).matches() ? text.replaceAll("\\D", "") : text;
        try {
            return DECIMAL.matcher(digits).matches()
                    ? OptionalLong.of(new BigDecimal(digits.replace(',', '.')).longValueExact())
                    : OptionalLong.empty();
        } catch (ArithmeticException notWhole) {
            return OptionalLong.empty();
        }
    }
}
